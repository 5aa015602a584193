import { quote } from "../../../support/shell.js";
import type { Files } from "../../files.js";
import { ROOT } from "../../plan.js";
import type { Package } from "./packages.js";

export interface Manager {
  name: "npm" | "pnpm" | "yarn";
  /** Installs the manager itself, unless the sandbox has it. */
  obtain?: string;
  install: string;
}

const PNPM_BY_LOCK_VERSION: Partial<Record<string, string>> = { 5: "7", 6: "8" };

function unless(works: string, spec: string): string {
  return `${works} >/dev/null 2>&1 || (cd ${ROOT} && npm install --prefix opt --no-save ${quote(spec)})`;
}

export async function managerOf(files: Files, { root, packageManager = "" }: Package): Promise<Manager> {
  const [, named, version] = /^(\w+)@(\d[\w.-]*)/.exec(packageManager) ?? [];
  const has = (...names: string[]): boolean => names.some((name) => files.has(root, name));
  const hasNpmLock = has("package-lock.json", "npm-shrinkwrap.json");
  const name =
    named ?? (has("pnpm-lock.yaml", "pnpm-workspace.yaml") ? "pnpm" : has("yarn.lock") && !hasNpmLock ? "yarn" : "npm");
  if (name === "pnpm") {
    const lockVersion = /^lockfileVersion: '?(\d+)/.exec(await files.text(root, "pnpm-lock.yaml"))?.[1] ?? "";
    const obtain = unless("pnpm --version", `pnpm@${version ?? PNPM_BY_LOCK_VERSION[lockVersion] ?? "10"}`);
    return {
      name,
      obtain,
      install: `pnpm install ${has("pnpm-lock.yaml") ? "--frozen-lockfile" : "--no-frozen-lockfile"}`,
    };
  }
  if (name !== "yarn") return { name: "npm", install: hasNpmLock ? "npm ci" : "npm install" };
  const isClassic = version?.startsWith("1.") ?? !(await files.text(root, "yarn.lock")).includes("__metadata:");
  if (isClassic)
    return {
      name,
      obtain: unless("yarn --version", "yarn@1"),
      // It tries five times, and a registry that hangs is to be named within two minutes.
      install: `yarn install${has("yarn.lock") ? " --frozen-lockfile" : ""} --network-timeout 18000`,
    };
  const obtain = unless("yarn --version | grep '^[2-9]'", `@yarnpkg/cli-dist@${version ?? "4"}`);
  return { name, obtain, install: `yarn install ${has("yarn.lock") ? "--immutable" : "--no-immutable"}` };
}

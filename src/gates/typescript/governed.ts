import { posix } from "node:path";
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import { roleOf } from "../../change/roles.js";
import { upFrom } from "../../project/files.js";
import { memoize } from "../../support/memoize.js";

export const TYPESCRIPT = /\.([cm]?ts|tsx)$/;
const RUNS_COMPILER = /:\s*"[^"\n]*\b((vue-)?tsc|tsgo|svelte-check|ts-node|(next|nest|ng) build)\b/;

/** A `tsconfig.json` whose project has its own compiler, and the files below it that a change touches. */
export interface Governed {
  codebase: Codebase;
  tsconfig: string;
  paths: string[];
  /** Whether one of the project's own scripts runs the compiler. */
  isRunByScript: boolean;
}

export async function governedIn(codebase: Codebase): Promise<Governed[]> {
  const { head, files } = codebase;
  const touched = files
    .map(({ path }) => path)
    .filter(
      (path) =>
        (TYPESCRIPT.test(path) || /(^|\/)tsconfig[^/]*\.json$/.test(path)) &&
        !["fixture", "generated"].includes(roleOf(path)),
    );
  if (touched.length === 0) return [];
  const known = new Set(await head.list());
  const above = (path: string, name: string): string[] =>
    upFrom(posix.dirname(path))
      .map((folder) => posix.join(folder, name))
      .filter((candidate) => known.has(candidate));
  const manifestsOf = memoize(async (tsconfig: string) =>
    (await Promise.all(above(tsconfig, "package.json").map((path) => readText(head, path)))).join("\n"),
  );
  const groups = new Map<string, string[]>();
  for (const path of touched) {
    const [tsconfig] = above(path, "tsconfig.json");
    if (tsconfig !== undefined && /"typescript"\s*:\s*"/.test(await manifestsOf(tsconfig)))
      groups.set(tsconfig, [...(groups.get(tsconfig) ?? []), path]);
  }
  return Promise.all(
    [...groups].map(async ([tsconfig, paths]) => ({
      codebase,
      tsconfig,
      paths,
      isRunByScript: RUNS_COMPILER.test(await manifestsOf(tsconfig)),
    })),
  );
}

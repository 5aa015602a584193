import { posix } from "node:path";
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import { roleOf } from "../../change/roles.js";
import { upFrom } from "../../project/files.js";
import { memoize } from "../../support/memoize.js";

export const TYPESCRIPT = /\.([cm]?ts|tsx)$/;

/** A `tsconfig.json` whose project has its own compiler, and the files below it that a change touches. */
export interface Governed {
  codebase: Codebase;
  tsconfig: string;
  paths: string[];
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
  const hasCompiler = memoize(async (tsconfig: string) => {
    const manifests = await Promise.all(above(tsconfig, "package.json").map((path) => readText(head, path)));
    return manifests.some((text) => /"typescript"\s*:\s*"/.test(text ?? ""));
  });
  const groups = new Map<string, string[]>();
  for (const path of touched) {
    const [tsconfig] = above(path, "tsconfig.json");
    if (tsconfig !== undefined && (await hasCompiler(tsconfig)))
      groups.set(tsconfig, [...(groups.get(tsconfig) ?? []), path]);
  }
  return [...groups].map(([tsconfig, paths]) => ({ codebase, tsconfig, paths }));
}

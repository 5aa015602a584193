import { lstatSync, realpathSync } from "node:fs";
import { readdir, readFile, readlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { memoize, once } from "../support/memoize.js";
import type { Entry, Tree } from "./change.js";

/** The files below `folder` that `paths` lists. It reads nothing through a link. */
export function diskTree(folder: string, paths: () => Promise<string[]>): Tree {
  const root = once(() => realpathSync(folder));
  const isReal = memoize((parent: string): boolean => {
    try {
      return realpathSync(parent) === parent;
    } catch {
      return false;
    }
  });
  const entryAt = (path: string): Entry[] => {
    const location = join(root(), path);
    const stats = isReal(dirname(location)) ? lstatSync(location, { throwIfNoEntry: false }) : undefined;
    if (stats?.isSymbolicLink()) return [{ path, kind: "link", content: () => readlink(location, "buffer") }];
    if (!stats?.isFile()) return [];
    return [{ path, kind: stats.mode & 0o100 ? "executable" : "file", content: () => readFile(location) }];
  };
  const entries = once(async () => [...new Set(await paths())].flatMap(entryAt));
  return {
    entries,
    list: async () => (await entries()).filter(({ kind }) => kind !== "link").map(({ path }) => path),
    async read(path) {
      const [entry] = entryAt(path);
      return entry?.kind === "link" ? undefined : entry?.content();
    },
  };
}

/** Every file and link below `folder`, but for the folders that `skips` picks by their path and the names in them. */
export async function walk(
  folder: string,
  skips: (path: string, names: readonly string[]) => boolean = () => false,
  from = "",
): Promise<string[]> {
  const children = await readdir(join(folder, from), { withFileTypes: true });
  const names = children.map(({ name }) => name);
  if (from !== "" && skips(from, names)) return [];
  const found = await Promise.all(
    children.map(async (child) => {
      const path = from === "" ? child.name : `${from}/${child.name}`;
      return child.isDirectory() ? walk(folder, skips, path) : [path];
    }),
  );
  return found.flat().sort();
}

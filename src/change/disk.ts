import { lstatSync, promises, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { memoize, once } from "../support/memoize.js";
import type { Entry, Tree } from "../support/tree.js";

/** Tells what a path below `folder` is. Undefined for a folder, for nothing, and for what lies beyond a link. */
export function kindOnDisk(folder: string): (path: string) => Entry["kind"] | undefined {
  const root = once(() => realpathSync(folder));
  const isRealFolder = memoize((parent: string): boolean => {
    try {
      return realpathSync(parent) === parent && lstatSync(parent).isDirectory();
    } catch {
      return false;
    }
  });
  return (path) => {
    const location = join(root(), path);
    const stats = isRealFolder(dirname(location)) ? lstatSync(location, { throwIfNoEntry: false }) : undefined;
    if (stats?.isSymbolicLink()) return "link";
    return stats?.isFile() ? (stats.mode & 0o100 ? "executable" : "file") : undefined;
  };
}

/** The files below `folder` that `paths` lists. It reads nothing through a link. */
export function diskTree(folder: string, paths: () => Promise<string[]>): Tree {
  const kindOf = kindOnDisk(folder);
  const entryAt = (path: string): Entry[] => {
    const [kind, location] = [kindOf(path), join(folder, path)];
    // For small files this is several times faster than the thread pool.
    const read = (): Buffer => (kind === "link" ? readlinkSync(location, "buffer") : readFileSync(location));
    return kind ? [{ path, kind, content: () => Promise.resolve().then(read) }] : [];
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
  const children = await promises.readdir(join(folder, from), { withFileTypes: true });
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

import type { Entry, Tree } from "../support/tree.js";

/** A file's content: that of another tree at the same path, or its own. */
export type Replacement = Tree | Content;
type Content = string | Uint8Array;

const isContent = (source: Replacement): source is Content =>
  typeof source === "string" || source instanceof Uint8Array;

/** A tree with some files replaced. One that the replacing tree lacks is gone. */
export function overlay(tree: Tree, replacements: ReadonlyMap<string, Replacement>): Tree {
  if (replacements.size === 0) return tree;
  const trees = [...new Set([tree, ...replacements.values()])].filter((source): source is Tree => !isContent(source));
  const contents = [...replacements].filter((pair): pair is [string, Content] => isContent(pair[1]));
  const sourceOf = (path: string): Replacement => replacements.get(path) ?? tree;
  return {
    async list() {
      const lists = trees.map(async (source) => (await source.list()).filter((path) => sourceOf(path) === source));
      return [...(await Promise.all(lists)).flat(), ...contents.map(([path]) => path)].sort();
    },
    async entries() {
      const lists = await Promise.all(trees.map((source) => source.entries()));
      const programs = new Set(lists[0]?.filter(({ kind }) => kind === "executable").map(({ path }) => path));
      const own = contents.map(([path, content]): Entry => ({
        path,
        kind: programs.has(path) ? "executable" : "file",
        content: () => Promise.resolve(Buffer.from(content)),
      }));
      return [...lists.flatMap((list, index) => list.filter(({ path }) => sourceOf(path) === trees[index])), ...own];
    },
    async read(path) {
      const source = sourceOf(path);
      return isContent(source) ? Buffer.from(source) : source.read(path);
    },
  };
}

import type { Entry, Tree } from "../support/tree.js";

/** A file's content: that of another tree at the same path, or a text. */
export type Replacement = Tree | string;

/** A tree with some files replaced. One that the replacing tree lacks is gone. */
export function overlay(tree: Tree, replacements: ReadonlyMap<string, Replacement>): Tree {
  if (replacements.size === 0) return tree;
  const trees = [...new Set([tree, ...replacements.values()])].filter((source) => typeof source !== "string");
  const texts = [...replacements].filter((pair): pair is [string, string] => typeof pair[1] === "string");
  const sourceOf = (path: string): Replacement => replacements.get(path) ?? tree;
  return {
    async list() {
      const lists = trees.map(async (source) => (await source.list()).filter((path) => sourceOf(path) === source));
      return [...(await Promise.all(lists)).flat(), ...texts.map(([path]) => path)].sort();
    },
    async entries() {
      const lists = trees.map(async (source) =>
        (await source.entries()).filter(({ path }) => sourceOf(path) === source),
      );
      const own = texts.map(([path, text]): Entry => ({
        path,
        kind: "file",
        content: () => Promise.resolve(Buffer.from(text)),
      }));
      return [...(await Promise.all(lists)).flat(), ...own];
    },
    async read(path) {
      const source = sourceOf(path);
      return typeof source === "string" ? Buffer.from(source) : source.read(path);
    },
  };
}

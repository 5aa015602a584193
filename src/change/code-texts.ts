import pMap from "p-map";
import { hasSyntax } from "../languages/syntaxes.js";
import { memoize } from "../support/memoize.js";
import type { Tree } from "../support/tree.js";
import { readText } from "./line-diff.js";
import { type FileRole, roleOf } from "./roles.js";

const MAX_FILES = 5000;

type Texts = Promise<ReadonlyMap<string, string>>;

const readers = new WeakMap<Tree, (role: FileRole) => Texts>();

/** The text of each of a tree's files that has this role and a parser, by its path. Read once, whichever gates search them. */
export function codeTextsOf(tree: Tree, role: FileRole): Texts {
  const read = readers.get(tree) ?? memoize((wanted: FileRole) => readAll(tree, wanted));
  readers.set(tree, read);
  return read(role);
}

async function readAll(tree: Tree, role: FileRole): Texts {
  const paths = (await tree.list()).filter((path) => roleOf(path) === role && hasSyntax(path)).slice(0, MAX_FILES);
  return new Map(
    await pMap(paths, async (path) => [path, (await readText(tree, path)) ?? ""] as const, { concurrency: 64 }),
  );
}

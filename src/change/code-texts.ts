import pMap from "p-map";
import { conventionsOf, hasSyntax, mayHoldInlineTests } from "../languages/syntaxes.js";
import { memoize, memoizeWeakly } from "../support/memoize.js";
import type { Tree } from "../support/tree.js";
import { readText } from "./line-diff.js";
import { type FileRole, roleOf } from "./roles.js";

const MAX_FILES = 5000;

type Texts = Promise<ReadonlyMap<string, string>>;

const readerOf = memoizeWeakly((tree: Tree) => memoize((role: FileRole) => readAll(tree, role)));

/** The text of each of a tree's files that has this role and a parser, by its path. Read once, whichever gates search them. Source with tests in it has both roles. */
export function codeTextsOf(tree: Tree, role: FileRole): Texts {
  return readerOf(tree)(role);
}

async function readAll(tree: Tree, role: FileRole): Texts {
  const mayHaveRole = (path: string): boolean =>
    roleOf(path) === role || (role === "test" && roleOf(path) === "source" && !!conventionsOf(path)?.inlineTests);
  const paths = (await tree.list()).filter((path) => hasSyntax(path) && mayHaveRole(path)).slice(0, MAX_FILES);
  const texts = await pMap(paths, async (path) => [path, (await readText(tree, path)) ?? ""] as const, {
    concurrency: 64,
  });
  return new Map(texts.filter(([path, text]) => roleOf(path) === role || mayHoldInlineTests(path, text)));
}

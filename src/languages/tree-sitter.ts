// Parses any language that has a grammar in dist/assets/tree-sitter. `scripts/bundle.js` lists them.
import { createRequire } from "node:module";
import type * as TreeSitter from "web-tree-sitter";
import { assetPath } from "../support/assets.js";
import { memoize, once } from "../support/memoize.js";
import { keepingRecent } from "./recent-parses.js";

/** A plain copy of a node, so that no reader has WebAssembly memory to free. */
export interface SyntaxNode {
  /** The grammar's name for it. That of a keyword or an operator is its text. */
  type: string;
  /** The grammar's name for its place in its parent. */
  field?: string;
  from: number;
  to: number;
  parent?: SyntaxNode;
  /** Without extras. */
  children: SyntaxNode[];
}

export interface SyntaxTree {
  root: SyntaxNode;
  /** What may stand anywhere, such as comments. */
  extras: SyntaxNode[];
  /** The offset of the first text that the grammar does not allow. From there on, the tree is a guess. */
  errorAt?: number;
  depth: number;
}

export type Parse = (text: string) => SyntaxTree;

/** The library ships as a file of its own, because it looks for its WebAssembly beside itself. */
const loadLibrary = once(async () => {
  const path = assetPath("tree-sitter/web-tree-sitter.cjs");
  const library = createRequire(path)(path) as typeof TreeSitter;
  await library.Parser.init();
  return library;
});

export const loadParser = memoize(async (grammar: string): Promise<Parse> => {
  const { Language, Parser } = await loadLibrary();
  const parser = new Parser().setLanguage(await Language.load(assetPath(`tree-sitter/${grammar}.wasm`)));
  return keepingRecent((text) => {
    // Null only for a parse that is cancelled, or has no language.
    const tree = parser.parse(text) as TreeSitter.Tree;
    const cursor = tree.walk();
    try {
      return { ...copyOf(cursor), errorAt: firstError(tree.rootNode) };
    } finally {
      cursor.delete();
      tree.delete();
    }
  });
});

function firstError(root: TreeSitter.Node): number | undefined {
  let error: TreeSitter.Node | undefined;
  let next = root.hasError ? root : undefined;
  for (; next; next = next.children.find(({ hasError }) => hasError)) error = next;
  return error?.startIndex;
}

function copyOf(cursor: TreeSitter.TreeCursor): SyntaxTree {
  const copy = (parent?: SyntaxNode): SyntaxNode => ({
    type: cursor.nodeType,
    field: cursor.currentFieldName ?? undefined,
    from: cursor.startIndex,
    to: cursor.endIndex,
    parent,
    children: [],
  });
  const tree: SyntaxTree = { root: copy(), extras: [], depth: 0 };
  let [node, depth] = [tree.root, 0];
  for (;;) {
    let parent: SyntaxNode | undefined = node;
    if (cursor.gotoFirstChild()) depth += 1;
    else
      for (parent = node.parent; parent && !cursor.gotoNextSibling(); parent = parent.parent) {
        cursor.gotoParent();
        depth -= 1;
      }
    if (parent === undefined) return tree;
    node = copy(parent);
    // What the parser skipped counts as extra too, but it is code.
    const isExtra = cursor.nodeIsNamed && node.type !== "ERROR" && cursor.currentNode.isExtra;
    (isExtra ? tree.extras : parent.children).push(node);
    tree.depth = Math.max(tree.depth, depth);
  }
}

/** Visits a node and all below it in the text's order, except below a node for which `visit` returns false. */
export function walk(root: SyntaxNode, visit: (node: SyntaxNode) => unknown): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop())
    if (visit(node) !== false) for (const child of node.children.toReversed()) pending.push(child);
}

export function fieldOf(node: SyntaxNode | undefined, name: string): SyntaxNode | undefined {
  return node?.children.find(({ field }) => field === name);
}

export function childrenOf(node: SyntaxNode | undefined, wanted: string): SyntaxNode[] {
  return node?.children.filter(({ type }) => type === wanted) ?? [];
}

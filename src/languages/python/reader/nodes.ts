import { type SyntaxNode, walk } from "../../tree-sitter.js";
import type { PythonFile } from "../syntax/python-file.js";

/** `line` counts from 1, and `column` from 0. */
export function nodeAt(file: PythonFile, { line, column }: { line: number; column: number }): SyntaxNode {
  const offset = file.text.split("\n", line - 1).reduce((total, { length }) => total + length + 1, column);
  let innermost = file.tree.root;
  walk(file.tree.root, (node) => node.from <= offset && offset < node.to && (innermost = node));
  return innermost;
}

export function hasAncestor({ parent }: SyntaxNode, matches: (ancestor: SyntaxNode) => boolean): boolean {
  return parent !== undefined && (matches(parent) || hasAncestor(parent, matches));
}

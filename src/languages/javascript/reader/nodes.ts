import type TypeScript from "typescript";
import { loadCompiler } from "../compiler.js";

/** Visits a node and all below it, in order. */
export function forEachNode(root: TypeScript.Node, visit: (node: TypeScript.Node) => unknown): void {
  // A stack of our own, as a long chain of operators is deeper than the call stack.
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    visit(node);
    const children: TypeScript.Node[] = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children.reverse()) pending.push(child);
  }
}

export function nodeAt(root: TypeScript.Node, offset: number): TypeScript.Node {
  const child = root.forEachChild((node) => (node.getStart() <= offset && offset < node.end ? node : undefined));
  return child ? nodeAt(child, offset) : root;
}

export function lineOf(node: TypeScript.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

/** That of a declaration, or of what a function or class is assigned to. */
export function nameOf(node: TypeScript.Declaration | TypeScript.Expression): string | undefined {
  const name = loadCompiler().getNameOfDeclaration(node);
  return name && "text" in name ? name.text : undefined;
}

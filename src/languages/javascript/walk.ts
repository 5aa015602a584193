import type { Function as FunctionNode, Node } from "@babel/types";

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value && typeof value.type === "string";
}

/** Visits a node and all below it, in order, except below a node for which `visit` returns false. */
export function walk(root: Node, visit: (node: Node, key: string, parent?: Node) => unknown): void {
  // A stack of our own, as a long chain of operators is deeper than the call stack.
  const pending: [Node, string, Node?][] = [[root, ""]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [node] = next;
    if (visit(...next) === false) continue;
    for (const [key, value] of Object.entries(node).reverse()) {
      const children: unknown[] = Array.isArray(value) ? value.toReversed() : [value];
      for (const child of children) if (isNode(child)) pending.push([child, key, node]);
    }
  }
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Class(Private)?|Object)Method)$/.test(node.type);
}

export function isFunctionOrClass(node: Node): boolean {
  return isFunction(node) || /^Class(Declaration|Expression)$/.test(node.type);
}

export function contains(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => !(found ||= test(node)));
  return found;
}

import type { Group } from "../groups.js";
import { ParsedFile, type TokenRule } from "../parsed-file.js";
import type { Span } from "../probes/code-map.js";
import { fieldOf, type Parse, type SyntaxNode, walk } from "../tree-sitter.js";

const LAYOUT = /^[,();\s]*$/;
const TEXT = /(string|char|character|rune)_literal$/;
const QUOTED = /^\w*#*("""|["'`])([^]*)\1#*$/;
const LITERAL = /_literal$|^(true|false|nil)$/;
/** Those that hold other tokens. */
const COMPOSITE = /^(composite|func|class)_literal$/;
const GROUP = /^(?!parenthesized)\w+_(expression|invocation|element)$/;

const tokenOf: TokenRule = ({ type, children }, text) => {
  if (TEXT.test(type)) return { text: JSON.stringify(text.replace(QUOTED, "$2")), kind: "literal" };
  if (LITERAL.test(type) && !COMPOSITE.test(type)) return { text, kind: "literal" };
  if (children.length > 0 || /^(source_file|program)$/.test(type)) return "within";
  return LAYOUT.test(text) ? "none" : { text, kind: type.endsWith("identifier") ? "name" : "other" };
};

/** A parsed file of a language with braces. */
export class Source extends ParsedFile {
  constructor(text: string, parse: Parse) {
    super(text, parse(text), tokenOf);
  }

  groups(): Group[] {
    return this.groupsBy(
      ({ type, parent }) => (GROUP.test(type) || (type === ":" && parent?.type === "slice_expression")) && type,
    );
  }

  nameOf(node: SyntaxNode | undefined): string {
    return this.sourceOf(fieldOf(node, "name"));
  }

  /** The joined tokens of some neighbours. */
  keyOfAll(nodes: readonly SyntaxNode[] = []): string {
    return this.keyOf(spanOf(nodes));
  }
}

export function spanOf(nodes: readonly Span[]): Span | undefined {
  const [first, last] = [nodes[0], nodes.at(-1)];
  return first && last && { from: first.from, to: last.to };
}

/** The items between a list's brackets and commas. One in a macro's call has a node for each token. */
export function itemsOf(list: SyntaxNode | undefined): SyntaxNode[][] {
  const items: SyntaxNode[][] = [[]];
  for (const child of list?.children.slice(1, -1) ?? [])
    if (child.type === ",") items.push([]);
    else items.at(-1)?.push(child);
  return items.filter(({ length }) => length > 0);
}

export function statementsOf(block: SyntaxNode | undefined): SyntaxNode[] {
  return (block?.children ?? [])
    .flatMap((child) => (child.type === "statement_list" ? child.children : child))
    .filter(({ type }) => /^\w/.test(type));
}

export function descendantsOf(root: SyntaxNode, types: RegExp): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  walk(root, (node) => {
    if (types.test(node.type)) found.push(node);
  });
  return found;
}

/** The node, and each around it. */
export function ancestorsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  const all: SyntaxNode[] = [];
  for (let next = node; next; next = next.parent) all.push(next);
  return all;
}

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { lineFinder } from "../../../support/lines.js";
import { joined, type Outline, type Token, tokensWithin } from "../../syntax.js";

const LAYOUT = /^[,();]$/;

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") children.push(child);
  return children;
}

/** Visits a node and all below it, except below a node for which `visit` returns false. */
export function walk(root: SyntaxNode, visit: (node: SyntaxNode) => unknown): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop())
    if (visit(node) !== false) pending.push(...childrenOf(node).reverse());
}

export function isDocstring({ name, firstChild }: SyntaxNode): boolean {
  return (
    name === "ExpressionStatement" && /^(Continued)?String$/.test(firstChild?.name ?? "") && !firstChild?.nextSibling
  );
}

const blank = (text: string): string => text.replace(/./g, " ");

/** The parser loses its way in some valid Python. This puts what it knows in its place, at the same offsets. */
function simplified(text: string): string {
  return text
    .replace(
      /^([ \t]*(?:async )?with )\(([ \t]*(?:#.*)?\n(?:.*\n){0,200}?[ \t]*)\):/gm,
      (_all, start: string, items: string) => `${start}[${items.replace(/\bas (\w+|\([\w, ]*\))/g, blank)}]:`,
    )
    .replace(/(?<=\)) as (\([\w, ]*\)|\w+\.[\w.]+)(?=[:,])/g, blank)
    .replace(/\byield(?=[ \t]*(#|\)|$))/gm, "Yield")
    .replace(/^[ \t]*case .*/gm, (line) => line.replaceAll("()", "  "));
}

/** A parsed file. The parser is tolerant, so other syntax that it does not know is passed over. */
export class Source {
  readonly top: SyntaxNode;
  readonly tokens: Token[] = [];
  readonly comments: Outline["comments"] = [];
  readonly lineAt: (offset: number) => number;

  constructor(readonly text: string) {
    this.top = parser.parse(simplified(text)).topNode;
    this.lineAt = lineFinder(text);
    this.top.cursor().iterate(({ name, from, to, node }) => {
      const [own, line] = [text.slice(from, to), this.lineAt(from)];
      if (isDocstring(node)) return false;
      if (name === "Comment") this.comments.push({ text: own.slice(1), line });
      else if (name === "String" || name === "FormatString")
        this.tokens.push({
          text: JSON.stringify(own.replace(/^\w*("""|'''|"|')([^]*)\1$/, "$2")),
          from,
          line,
          kind: "literal",
        });
      else if (node.firstChild) return true;
      else if (own !== "" && !LAYOUT.test(own))
        this.tokens.push({
          text: own,
          from,
          line,
          kind: /^(Number|Boolean|None)$/.test(name) ? "literal" : name.endsWith("Name") ? "name" : "other",
        });
      return false;
    });
  }

  tokensOf(node: SyntaxNode | null | undefined): Token[] {
    return node ? tokensWithin(this.tokens, node.from, node.to) : [];
  }

  keyOf(node: SyntaxNode | null | undefined): string {
    return joined(this.tokensOf(node));
  }

  sourceOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  /** Of a call or a decorator. */
  argumentsOf(call: SyntaxNode): { positional: SyntaxNode[]; named: Map<string, SyntaxNode> } {
    const parts = childrenOf(call.getChild("ArgList")).filter(({ name }) => !/^[(),]$/.test(name));
    const isSign = (index: number): boolean => parts[index]?.name === "AssignOp";
    return {
      positional: parts.filter((_, index) => !isSign(index - 1) && !isSign(index) && !isSign(index + 1)),
      named: new Map(
        parts.flatMap((part, index) => (isSign(index - 1) ? [[this.sourceOf(parts[index - 2]), part]] : [])),
      ),
    };
  }

  /** The last name of what a call calls. */
  calleeOf(call: SyntaxNode): string {
    return call.name === "CallExpression" ? (this.tokensOf(call.firstChild).at(-1)?.text ?? "") : "";
  }
}

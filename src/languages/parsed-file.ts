import { lineFinder } from "../support/lines.js";
import type { Group } from "./groups.js";
import { joined, type Token, tokensWithin, type Unread } from "./syntax.js";
import { type SyntaxNode, type SyntaxTree, walk } from "./tree-sitter.js";

/** Readers recurse, and code that was written by hand is nowhere near as deep. */
const MAX_DEPTH = 1000;

/** The one token that a node stands for. "none" leaves it out, and "within" takes its children's. */
export type TokenRule = (node: SyntaxNode, text: string) => Pick<Token, "text" | "kind"> | "none" | "within";

type Span = Pick<SyntaxNode, "from" | "to">;

/** A file's tree-sitter tree, with its tokens. */
export class ParsedFile {
  readonly tokens: Token[] = [];
  readonly lineAt: (offset: number) => number;
  readonly isTooDeep: boolean;

  constructor(
    readonly text: string,
    readonly tree: SyntaxTree,
    tokenOf: TokenRule,
  ) {
    this.lineAt = lineFinder(text);
    this.isTooDeep = tree.depth > MAX_DEPTH;
    walk(tree.root, (node) => {
      const token = tokenOf(node, this.sourceOf(node));
      if (typeof token === "object") this.tokens.push({ ...token, from: node.from, line: this.lineAt(node.from) });
      return token === "within";
    });
  }

  /** Why the tree cannot be trusted, if it cannot. */
  get fault(): Unread | undefined {
    if (this.isTooDeep) return { unread: "it is nested too deeply" };
    const { errorAt } = this.tree;
    return errorAt === undefined ? undefined : { unread: "it does not parse", line: this.lineAt(errorAt) };
  }

  /** `kindOf` tells the nodes that are groups. The outer ones come first. */
  protected groupsBy(kindOf: (node: SyntaxNode) => string | false): Group[] {
    const groups: Group[] = [];
    walk(this.tree.root, (node) => {
      const kind = kindOf(node);
      if (kind) groups.push({ from: node.from, to: node.to, kind });
      return true;
    });
    return groups;
  }

  tokensOf(span: Span | undefined): Token[] {
    return span ? tokensWithin(this.tokens, span.from, span.to) : [];
  }

  keyOf(span: Span | undefined): string {
    return joined(this.tokensOf(span));
  }

  sourceOf(span: Span | undefined): string {
    return span ? this.text.slice(span.from, span.to) : "";
  }
}

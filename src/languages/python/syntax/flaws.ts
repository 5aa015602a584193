import { memoize } from "../../../support/memoize.js";
import type { Flaw } from "../../syntax.js";
import { childrenOf, fieldOf, type SyntaxNode } from "../../tree-sitter.js";
import type { PythonFile } from "./python-file.js";

const CAN_FAIL = /\b(assert\w*|raise|raises|fail\w*)\b/;
const CATCHES_ASSERTIONS = /\b(AssertionError|(Base)?Exception)\b|^$/;
const SUPPRESSES = /\bsuppress\(.*(AssertionError|Exception)/;
const EXPECTS_FAILURE = /\b(raises|assertRaises\w*)\(\(?([\w.]+, *)*(AssertionError|(Base)?Exception)\b/;

/** What an `except` clause names. Empty where it takes everything. */
export function caughtBy(clause: SyntaxNode, source: PythonFile): string {
  return clause.children.flatMap((child) => (child.field === "value" ? source.keyOf(child) : [])).join(" ");
}

/** Where in a file an assertion cannot fail. Each block is examined once, so a long function costs no more per line. */
export class Flaws {
  constructor(private readonly source: PythonFile) {}

  /** How a node's place within its parent keeps an assertion in it from failing. */
  of(node: SyntaxNode, parent: SyntaxNode): Flaw | undefined {
    if (node.type === "block") return this.ofBlock(node, parent);
    if (parent.type !== "block") return undefined;
    const { always, sometimes } = this.exitsOf(parent);
    return node.from > always ? "unreachable" : node.from > sometimes ? "conditional" : undefined;
  }

  /** `clause` is the statement itself, or its `elif` or `else`. */
  private ofBlock(block: SyntaxNode, clause: SyntaxNode): Flaw | undefined {
    if (clause.type === "try_statement") return this.swallows(clause) ? "swallowed" : undefined;
    if (clause.type === "with_statement") {
      const opening = this.source.text.slice(clause.from, block.from).replace(/\s*\n\s*/g, "");
      return SUPPRESSES.test(opening) ? "swallowed" : EXPECTS_FAILURE.test(opening) ? "inverted" : undefined;
    }
    const statement = clause.field === "alternative" ? clause.parent : clause;
    if (statement?.type !== "if_statement") return undefined;
    if (/^(False|0)$/.test(this.source.keyOf(fieldOf(clause, "condition")))) return "unreachable";
    return this.harmlessWaysOf(statement).every((way) => way === block) ? undefined : "conditional";
  }

  /** The ways through an `if` on which nothing can fail: its blocks, or the statement itself for want of an `else`. */
  private readonly harmlessWaysOf = memoize((statement: SyntaxNode) =>
    childrenOf(statement, "else_clause").length === 0
      ? [statement]
      : [statement, ...statement.children]
          .flatMap((each) => childrenOf(each, "block"))
          .filter((block) => !CAN_FAIL.test(this.source.keyOf(block))),
  );

  /** The offsets of a block's first `return`, and of its first `if` that only returns. */
  private readonly exitsOf = memoize(({ children }: SyntaxNode) => ({
    always: children.find(({ type }) => type === "return_statement")?.from ?? Infinity,
    sometimes:
      children.find(
        (each) => each.type === "if_statement" && this.source.keyOf(fieldOf(each, "consequence")) === "return",
      )?.from ?? Infinity,
  }));

  /** Whether a `try` has a handler that catches a failed assertion and lets it go. */
  private swallows(statement: SyntaxNode): boolean {
    return childrenOf(statement, "except_clause").some(
      (clause) =>
        CATCHES_ASSERTIONS.test(caughtBy(clause, this.source)) &&
        !CAN_FAIL.test(this.source.keyOf(childrenOf(clause, "block")[0])),
    );
  }
}

import type { Assertion, Routine } from "../../syntax.js";
import { childrenOf, fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import { assertionOf } from "./assertion.js";
import { bodyOf, type PythonFile } from "./python-file.js";

type Flaw = Assertion["flaw"];

const CAN_FAIL = /\b(assert\w*|raise|raises|fail\w*)\b/;
const CATCHES_ASSERTIONS = /\b(AssertionError|(Base)?Exception)\b|^$/;

/** Whether a `try` has a handler that catches a failed assertion and lets it go. */
function swallows(statement: SyntaxNode, source: PythonFile): boolean {
  return childrenOf(statement, "except_clause").some((clause) => {
    const caught = clause.children.filter(({ field }) => field === "value").map((value) => source.keyOf(value));
    return CATCHES_ASSERTIONS.test(caught.join(" ")) && !CAN_FAIL.test(source.keyOf(childrenOf(clause, "block")[0]));
  });
}

/** `clause` is the statement itself, or its `elif` or `else`. */
function flawOfBlock(block: SyntaxNode, clause: SyntaxNode, source: PythonFile): Flaw {
  if (clause.type === "try_statement") return swallows(clause, source) ? "swallowed" : undefined;
  if (clause.type === "with_statement")
    return /\bsuppress\(.*(AssertionError|Exception)/.test(source.text.slice(clause.from, block.from))
      ? "swallowed"
      : undefined;
  const statement = clause.field === "alternative" ? clause.parent : clause;
  if (statement?.type !== "if_statement") return undefined;
  if (/^(False|0)$/.test(source.keyOf(fieldOf(clause, "condition")))) return "unreachable";
  const others = [statement, ...statement.children]
    .flatMap((each) => childrenOf(each, "block"))
    .filter((other) => other !== block);
  const hasElse = childrenOf(statement, "else_clause").length > 0;
  return hasElse && others.every((other) => CAN_FAIL.test(source.keyOf(other))) ? undefined : "conditional";
}

/** How a node's place within its parent keeps an assertion in it from failing. */
function flawOf(node: SyntaxNode, parent: SyntaxNode, source: PythonFile): Flaw {
  if (node.type === "block") return flawOfBlock(node, parent, source);
  if (parent.type !== "block") return undefined;
  const earlier = parent.children.filter(({ from }) => from < node.from);
  if (earlier.some(({ type }) => type === "return_statement")) return "unreachable";
  const leaves = (other: SyntaxNode): boolean =>
    other.type === "if_statement" && source.keyOf(fieldOf(other, "consequence")) === "return";
  return earlier.some(leaves) ? "conditional" : undefined;
}

/** `whole` is the definition with its decorators. */
export function routineOf(definition: SyntaxNode, whole: SyntaxNode, source: PythonFile): Routine {
  const body = fieldOf(definition, "body") ?? definition;
  const assertions: Assertion[] = [];
  const calls = new Set<string>();
  const flawAt = (node: SyntaxNode): Flaw => {
    if (node.parent === undefined || node === body) return undefined;
    const outer = flawAt(node.parent);
    return outer && outer !== "conditional" ? outer : (flawOf(node, node.parent, source) ?? outer);
  };
  walk(body, (node) => {
    if (node.type === "call") calls.add(source.calleeOf(node));
    if (node.type === "raise_statement") calls.add("throw");
    const assertion = assertionOf(node, source);
    if (assertion) assertions.push({ ...assertion, flaw: assertion.flaw ?? flawAt(node) });
    // A text is one token, so the calls within it have no names.
    return node.type !== "string";
  });
  return {
    name: source.nameOf(definition),
    line: source.lineAt(whole.from),
    endLine: source.lineAt(Math.max(whole.to - 1, 0)),
    tokens: source.tokensOf(bodyOf(definition)),
    assertions,
    calls,
  };
}

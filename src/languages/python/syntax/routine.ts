import type { SyntaxNode } from "@lezer/common";
import type { Assertion, Routine } from "../../syntax.js";
import { assertionOf } from "./assertion.js";
import { childrenOf, type Source, walk } from "./source.js";

type Flaw = Assertion["flaw"];

const CAN_FAIL = /\b(assert\w*|raise|raises|fail\w*)\b/;
const CATCHES_ASSERTIONS = /\b(AssertionError|(Base)?Exception)\b|^$/;

/** Whether a `try` has a handler that catches a failed assertion and lets it go. */
function swallows(statement: SyntaxNode, source: Source): boolean {
  return statement.getChildren("except").some((keyword) => {
    const caught = keyword.nextSibling?.name === "Body" ? undefined : keyword.nextSibling;
    let body = keyword.nextSibling;
    while (body && body.name !== "Body") body = body.nextSibling;
    return CATCHES_ASSERTIONS.test(source.keyOf(caught)) && !CAN_FAIL.test(source.keyOf(body));
  });
}

/** How a node's place within its parent keeps an assertion in it from failing. */
function flawOf(node: SyntaxNode, parent: SyntaxNode, source: Source): Flaw {
  if (node.name === "Body") {
    if (node.prevSibling?.name === "try") return swallows(parent, source) ? "swallowed" : undefined;
    if (parent.name === "WithStatement")
      return /\bsuppress\(.*(AssertionError|Exception)/.test(source.text.slice(parent.from, node.from))
        ? "swallowed"
        : undefined;
    if (parent.name !== "IfStatement") return undefined;
    if (/^(False|0)$/.test(source.keyOf(node.prevSibling))) return "unreachable";
    const others = parent.getChildren("Body").filter(({ from }) => from !== node.from);
    return parent.getChild("else") && others.every((other) => CAN_FAIL.test(source.keyOf(other)))
      ? undefined
      : "conditional";
  }
  if (parent.name !== "Body") return undefined;
  const earlier = childrenOf(parent).filter(({ from }) => from < node.from);
  if (earlier.some(({ name }) => name === "ReturnStatement")) return "unreachable";
  return earlier.some((other) => other.name === "IfStatement" && source.keyOf(other.getChild("Body")) === ": return")
    ? "conditional"
    : undefined;
}

/** `whole` is the definition with its decorators. */
export function routineOf(definition: SyntaxNode, whole: SyntaxNode, source: Source): Routine {
  const body = definition.getChild("Body") ?? definition;
  const assertions: Assertion[] = [];
  const calls = new Set<string>();
  const flawAt = (node: SyntaxNode): Flaw => {
    if (node.parent === null || (node.from === body.from && node.name === body.name)) return undefined;
    const outer = flawAt(node.parent);
    return outer && outer !== "conditional" ? outer : (flawOf(node, node.parent, source) ?? outer);
  };
  walk(body, (node) => {
    if (node.name === "CallExpression") calls.add(source.calleeOf(node));
    if (node.name === "RaiseStatement") calls.add("throw");
    const assertion = assertionOf(node, source);
    if (assertion) assertions.push({ ...assertion, flaw: assertion.flaw ?? flawAt(node) });
  });
  const name = source.sourceOf(definition.getChild("VariableName"));
  const tokens = source.tokensOf(body);
  return {
    name,
    line: source.lineAt(whole.from),
    endLine: source.lineAt(Math.max(whole.to - 1, 0)),
    tokens,
    assertions,
    calls,
  };
}

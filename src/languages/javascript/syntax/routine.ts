import type { Node } from "@babel/types";
import { contains, isFunctionOrClass, walk } from "../walk.js";
import type { Assertion, Routine } from "../../syntax.js";
import { assertionOf } from "./assertion.js";
import { chainOf, lineOf, type JavaScriptFile } from "./javascript-file.js";

type Flaw = Assertion["flaw"];

const CHAIN = /^(Optional)?(Call|Member)Expression$/;

function canFail(node: Node | null | undefined, source: JavaScriptFile): boolean {
  const fails = (inner: Node): boolean =>
    inner.type === "ThrowStatement" ||
    (inner.type === "CallExpression" &&
      (assertionOf(inner, source) !== undefined ||
        (inner.arguments.length > 0 &&
          /^(done|reject|fail|\w*(check|assert|expect)\w*)$/i.test(chainOf(inner).at(-1)?.name ?? ""))));
  return !!node && contains(node, fails);
}

/** How a node's place within its parent keeps an assertion in it from failing. */
function flawOf(node: Node, key: string, parent: Node, source: JavaScriptFile): Flaw {
  if (parent.type === "TryStatement" && key === "block")
    return parent.handler && !canFail(parent.handler, source) ? "swallowed" : undefined;
  if (parent.type === "CallExpression" && key === "callee") {
    const last = chainOf(parent).at(-1);
    return last?.name === "catch" && last.args?.some((arg) => isFunctionOrClass(arg) && !canFail(arg, source))
      ? "swallowed"
      : undefined;
  }
  if (parent.type === "LogicalExpression" && key === "right") return "conditional";
  if (parent.type === "IfStatement" && key !== "test") {
    if (key === "consequent" && /^(false|0)$/.test(source.keyOf(parent.test))) return "unreachable";
    return canFail(key === "consequent" ? parent.alternate : parent.consequent, source) ? undefined : "conditional";
  }
  if (parent.type !== "BlockStatement") return undefined;
  const earlier = parent.body.filter(({ start }) => (start ?? 0) < (node.start ?? 0));
  if (earlier.some(({ type }) => type === "ReturnStatement")) return "unreachable";
  const leaves = (statement: Node): boolean =>
    statement.type === "IfStatement" && /^(\{ )?(console .* )?return( \})?$/.test(source.keyOf(statement.consequent));
  return earlier.some(leaves) ? "conditional" : undefined;
}

/** `isOther` picks what belongs to another routine, such as a subtest. */
export function routineOf(
  name: string,
  whole: Node,
  body: Node | undefined,
  source: JavaScriptFile,
  isOther?: (node: Node) => boolean,
): Routine {
  const assertions: Assertion[] = [];
  const calls = new Set<string>();
  const flaws = new Map<Node, Flaw>();
  const claimed = new Set<Node>();
  if (body)
    walk(body, (node, key, parent) => {
      if (parent && isOther?.(node)) return false;
      const outer = parent && flaws.get(parent);
      const flaw = outer && outer !== "conditional" ? outer : ((parent && flawOf(node, key, parent, source)) ?? outer);
      flaws.set(node, flaw);
      if (node.type === "CallExpression" || node.type === "NewExpression")
        calls.add(chainOf(node.callee).at(-1)?.name ?? "");
      if (node.type === "ThrowStatement" && parent?.type !== "CatchClause") calls.add("throw");
      if (!CHAIN.test(node.type)) return true;
      const isPart = parent !== undefined && claimed.has(parent) && (key === "callee" || key === "object");
      const assertion = isPart ? undefined : assertionOf(node, source);
      if (isPart || assertion) claimed.add(node);
      if (assertion) assertions.push({ ...assertion, flaw: assertion.flaw ?? flaw });
      return true;
    });
  return {
    name,
    line: lineOf(whole),
    endLine: whole.loc?.end.line ?? 1,
    tokens: source.tokensOf(body),
    assertions,
    calls,
  };
}

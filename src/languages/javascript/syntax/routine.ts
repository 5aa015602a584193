import type { Node } from "@babel/types";
import { walk } from "../walk.js";
import { type Assertion, type Flaw, flawWithin, type Routine } from "../../syntax.js";
import { assertionOf } from "./assertion.js";
import { Flaws, takesFailure } from "./flaws.js";
import { chainOf, lineOf, type JavaScriptFile } from "./javascript-file.js";

const CHAIN = /^(Optional)?(Call|Member)Expression$/;

/** `isOther` picks what belongs to another routine, such as a subtest. */
export type RoutineOf = (name: string, whole: Node, body?: Node, isOther?: (node: Node) => boolean) => Routine;

export function routinesIn(source: JavaScriptFile): RoutineOf {
  const flaws = new Flaws(source);
  return (name, whole, body, isOther) => {
    const assertions: Assertion[] = [];
    const calls = new Set<string>();
    const mutedCalls = new Map<string, Flaw>();
    const flawed = new Map<Node, Flaw>();
    const claimed = new Set<Node>();
    if (body)
      walk(body, (node, key, parent) => {
        if (parent && isOther?.(node)) return false;
        const flaw = parent && flawWithin(flawed.get(parent), () => flaws.of(node, key, parent));
        if (flaw) flawed.set(node, flaw);
        if (node.type === "CallExpression" || node.type === "NewExpression") {
          const callee = chainOf(node.callee).at(-1)?.name ?? "";
          calls.add(callee);
          if (flaw && flaw !== "conditional") mutedCalls.set(callee, flaw);
        }
        if (node.type === "ThrowStatement" && parent?.type !== "CatchClause") calls.add("throw");
        if (!CHAIN.test(node.type)) return true;
        const isPart = parent !== undefined && claimed.has(parent) && (key === "callee" || key === "object");
        const assertion = isPart ? undefined : assertionOf(node, source);
        if (isPart || assertion) claimed.add(node);
        if (assertion) assertions.push({ ...assertion, flaw: assertion.flaw ?? flaw });
        if (assertion && takesFailure(node, assertion)) flawed.set(node, "inverted");
        return true;
      });
    const [line, endLine] = [lineOf(whole), whole.loc?.end.line ?? 1];
    return { name, line, endLine, tokens: source.tokensOf(body), assertions, calls, mutedCalls };
  };
}

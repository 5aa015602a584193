import type { Node } from "@babel/types";
import { type Assertion, boundOf, numberOf } from "../../syntax.js";
import { importedAssertionsOf } from "./imported-assertions.js";
import { chainOf, lineOf, type Link, type JavaScriptFile } from "./javascript-file.js";

type Claim = Pick<Assertion, "strength" | "bound" | "truth"> & { actual?: Node; expected?: Node; isTrivial?: boolean };

/** What tap, tape and AVA give a test, by the names that people give it: `t`, and `st` or `s2t` in a subtest. */
export const CONTEXT = /^(s\d?)?t{1,2}\d?$/;
const ASSERT_METHOD =
  /^((not)?(deep)?(strict)?equals?|is|same|ok|true|false|truthy|falsy|(not)?throws(Async)?|rejects|doesNot\w+|match|fail|snapshot|ifError)$/i;
const PARTIAL = /contain|match$|matchObject|include|property|members|keys|oneOf|satisf|(start|end)s?With/i;
const WEAK =
  /^(toBe(Defined|Truthy|Falsy|InstanceOf|TypeOf)|toHaveBeenCalled|toBeCalled|ok|exists?|an?|instanceOf|truthy|doesNot(Throw|Reject)|notThrows(Async)?|not\w*Equal)$/i;
const THROWS = /throw|rejects/i;
const COMPARISONS: [RegExp, string][] = [
  [/GreaterThanOrEqual|least$|gte$/i, ">="],
  [/LessThanOrEqual|most$|lte$/i, "<="],
  [/GreaterThan|above$|^gt$/i, ">"],
  [/LessThan|below$|^lt$/i, "<"],
];

/** What a condition that must be true says. */
function claimOfCondition(node: Node | undefined, source: JavaScriptFile): Claim {
  if (node?.type === "LogicalExpression") {
    const [left, right] = [claimOfCondition(node.left, source), claimOfCondition(node.right, source)];
    return node.operator === "&&"
      ? { ...left, isTrivial: left.isTrivial && right.isTrivial }
      : { actual: left.actual, strength: "partial", isTrivial: left.isTrivial === true || right.isTrivial };
  }
  // One of several values.
  if (
    node?.type === "CallExpression" &&
    node.callee.type === "MemberExpression" &&
    node.callee.object.type === "ArrayExpression" &&
    source.keyOf(node.callee.property) === "includes"
  )
    return { actual: node.arguments[0], expected: node.callee.object, strength: "partial" };
  if (node?.type === "UnaryExpression" && node.operator === "!") {
    const isSpecific = /^(Call|Binary|Logical)Expression$/.test(node.argument.type);
    return { actual: node.argument, strength: isSpecific ? "partial" : "weak", truth: false };
  }
  if (node?.type !== "BinaryExpression") {
    const isFalse = /^(false|0)$/.test(source.keyOf(node));
    return {
      actual: node,
      strength: node?.type === "CallExpression" ? "partial" : "weak",
      truth: true,
      isTrivial: source.isConstant(node) && !isFalse,
    };
  }
  const { operator, left, right } = node;
  if (/^===?$/.test(operator)) return equality(left, right, source);
  const bound = /^[<>]=?$/.test(operator) ? boundOf(operator, source.keyOf(right)) : undefined;
  return { actual: left, expected: right, strength: /^[<>]|^in$/.test(operator) ? "partial" : "weak", bound };
}

function equality(actual: Node | undefined, expected: Node | undefined, source: JavaScriptFile): Claim {
  if (actual?.type === "UnaryExpression" && actual.operator === "typeof")
    return { actual: actual.argument, expected, strength: "weak" };
  const wanted = source.keyOf(expected);
  if (wanted === "true" && /^(Binary|Logical)Expression$/.test(actual?.type ?? ""))
    return claimOfCondition(actual, source);
  const strength = /^expect \. any/.test(wanted) ? "weak" : /\bexpect \. \w/.test(wanted) ? "partial" : "exact";
  // Two calls may be compared to show that they agree.
  const isSame = source.keyOf(actual) === wanted && !source.sourceOf(actual as Node).includes("(");
  // `expect(true).toBe(false)` marks a place that must not be reached, where `1 + 1` is there to pass.
  const isSum = actual?.type === "BinaryExpression" && source.isConstant(actual) && source.isConstant(expected);
  return { actual, expected, strength, isTrivial: isSame || isSum };
}

function claimOfMatcher(
  matcher: string,
  isNegated: boolean,
  [actual, expected, extra]: (Node | undefined)[],
  source: JavaScriptFile,
): Claim {
  const operator = COMPARISONS.find(([pattern]) => pattern.test(matcher))?.[1];
  if (isNegated)
    return { actual, expected, strength: /called|contain|match|include/i.test(matcher) ? "partial" : "weak" };
  if (operator) {
    const isTrivial =
      operator === ">=" && source.keyOf(expected) === "0" && /\. (length|size)$/.test(source.keyOf(actual));
    return { actual, expected, strength: "partial", bound: boundOf(operator, source.keyOf(expected)), isTrivial };
  }
  if (/closeTo$/i.test(matcher)) {
    const amount = numberOf(source.keyOf(extra)) ?? 2;
    return {
      actual,
      expected,
      strength: "partial",
      bound: { kind: "within", slack: matcher === "toBeCloseTo" ? -amount : amount },
    };
  }
  if (THROWS.test(matcher) && !WEAK.test(matcher)) return { actual, expected, strength: expected ? "partial" : "weak" };
  const truth = /(truthy|^ok)$/i.test(matcher) ? true : /falsy$/i.test(matcher) ? false : undefined;
  if (WEAK.test(matcher)) return { actual, strength: "weak", truth, isTrivial: source.isConstant(actual) };
  if (PARTIAL.test(matcher)) return { actual, expected, strength: "partial" };
  return actual ? equality(actual, expected, source) : { strength: "exact" };
}

function claimOf(chain: Link[], source: JavaScriptFile): Claim | undefined {
  const [first, second] = chain as [Link, ...Link[]];
  const last = chain.at(-1) as Link;
  const names = chain.map(({ name }) => name);
  const args = last.args ?? [];
  if (/^expect(TypeOf)?$/.test(first.name) && (first.args ?? /^(soft|poll|element)$/.test(second?.name ?? ""))) {
    const actual = (first.args ?? second?.args)?.[0];
    // With no matcher, or one that is never called, nothing is checked.
    if (chain.length === 1 || (last.args === undefined && /^to[A-Z]/.test(last.name)))
      return { actual, strength: "weak", isTrivial: true };
    return claimOfMatcher(last.name, names.includes("not"), [actual, ...args], source);
  }
  if (names.includes("should") && last.name !== "should")
    return claimOfMatcher(last.name, names.includes("not"), [undefined, ...args], source);
  if (last.args === undefined) return undefined;
  if (last.name === "expect" && chain.length > 1) return { strength: "exact" };
  const isRequired = first.name === "require" && /^"(node:)?assert\b/.test(source.keyOf(first.args?.[0]));
  const isAssert = chain.length <= 3 && (isRequired ? chain.length > 1 : names.slice(0, 2).includes("assert"));
  const isBare =
    (chain.length <= 2 && importedAssertionsOf(source).has(first.name)) ||
    (chain.length === 1 && /^(ok|throws|rejects|\w*(strict|deep)Equal|equal)$/i.test(first.name));
  const isOnContext = CONTEXT.test(first.name) && chain.length === 2 && ASSERT_METHOD.test(last.name);
  if (!isAssert && !isBare && !isOnContext) return undefined;
  return /^(assert|ok|true)$/.test(last.name)
    ? claimOfCondition(args[0], source)
    : claimOfMatcher(last.name, false, args, source);
}

/** What an assertion is about, and what that should be. Undefined where the expression is none. */
export function operandsOf(node: Node, source: JavaScriptFile): Node[] | undefined {
  const claim = claimOf(chainOf(node), source);
  if (claim === undefined) return undefined;
  const actual = claim.actual ?? beforeShould(node);
  return actual ? [actual, ...(claim.expected ? [claim.expected] : [])] : [];
}

function beforeShould(node: Node): Node | undefined {
  if (node.type === "CallExpression") return beforeShould(node.callee);
  if (node.type !== "MemberExpression") return undefined;
  return chainOf(node).at(-1)?.name === "should" ? node.object : beforeShould(node.object);
}

/** The assertion that an expression makes, if it is one. */
export function assertionOf(node: Node, source: JavaScriptFile): Assertion | undefined {
  const claim = claimOf(chainOf(node), source);
  if (claim === undefined) return undefined;
  const { actual, expected, strength, bound, truth, isTrivial } = claim;
  return {
    line: lineOf(node),
    source: source.sourceOf(node),
    key: source.keyOf(node),
    subject: source.keyOf(actual),
    expected: source.keyOf(expected),
    strength,
    bound,
    truth,
    flaw: isTrivial ? "trivial" : undefined,
  };
}

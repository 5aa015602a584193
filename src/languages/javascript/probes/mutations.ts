import type { Node } from "@babel/types";
import {
  MAX_COPY_LENGTH,
  type Mutation,
  type MutationKind,
  type Span,
  SWAPPED_OPERATORS,
} from "../../probes/code-map.js";
import { holdsIncidental, isIncidental, makesError } from "../../probes/incidental.js";
import { chainOf, type JavaScriptFile } from "../syntax/javascript-file.js";

const COMPARISON = /^([<>]=?|[=!]==?|in|instanceof)$/;
const EFFECT = /^((Optional)?Call|Assignment|Update|Await|Yield|Unary)Expression$/;
const NOTHING = /^(null|undefined|false|void 0)$/;

export function spanOf({ start, end }: Node): Span {
  return { from: start ?? 0, to: end ?? 0 };
}

function namesOf(node: Node): string {
  return chainOf(node)
    .map(({ name }) => name)
    .join(".");
}

function isText(node: Node): boolean {
  let left = node;
  for (; left.type === "BinaryExpression" && left.operator === "+"; left = left.left)
    if (isText(left.right)) return true;
  return left.type === "StringLiteral" || left.type === "TemplateLiteral";
}

/** Whether all within it is incidental, but for the functions that it holds. */
export function isIncidentalNode(node: Node, source: JavaScriptFile): boolean {
  switch (node.type) {
    case "ThrowStatement":
    case "AssignmentPattern":
      return true;
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return isIncidental(namesOf(node.callee)) || makesError(namesOf(node.callee));
    case "AssignmentExpression":
      return holdsIncidental(namesOf(node.left)) || isIncidentalNode(node.right, source);
    case "VariableDeclarator":
      return holdsIncidental(namesOf(node.id));
    case "ObjectProperty":
      return holdsIncidental(source.sourceOf(node.key));
    case "AwaitExpression":
      return isIncidentalNode(node.argument, source);
    case "ExpressionStatement":
      return isIncidentalNode(node.expression, source);
    case "IfStatement":
      return [node.consequent, node.alternate].every((branch) => !branch || doesNothingElse(branch, source));
    default:
      return false;
  }
}

function doesNothingElse(node: Node, source: JavaScriptFile): boolean {
  if (node.type === "BlockStatement") return node.body.every((statement) => doesNothingElse(statement, source));
  if (node.type === "VariableDeclaration") return true;
  return node.type !== "ThrowStatement" && isIncidentalNode(node, source);
}

/** A constant, or an object of those. */
function isFixed(node: Node, source: JavaScriptFile): boolean {
  if (node.type !== "ObjectExpression") return source.isConstant(node);
  return node.properties.every((property) => property.type === "ObjectProperty" && isFixed(property.value, source));
}

function isBoolean(node: Node): boolean {
  if (node.type === "LogicalExpression") return node.operator !== "??" && isBoolean(node.right);
  return (
    (node.type === "BinaryExpression" && COMPARISON.test(node.operator)) ||
    (node.type === "UnaryExpression" && node.operator === "!")
  );
}

/** The operands of `&&` and `||` at any depth, each with the value that takes its say away. */
function operandsOf(node: Node): { operand: Node; neutral: boolean }[] {
  if (node.type === "UnaryExpression" && node.operator === "!") return operandsOf(node.argument);
  if (node.type !== "LogicalExpression" || node.operator === "??") return [];
  return [node.left, node.right].flatMap((operand) => {
    const inner = operandsOf(operand);
    return inner.length > 0 ? inner : { operand, neutral: node.operator === "&&" };
  });
}

/** The ways to break one node. `recorder` is the expression that gives the switches. */
export function mutationsOf(
  node: Node,
  key: string,
  parent: Node,
  source: JavaScriptFile,
  recorder: string,
): Mutation[] {
  const found: Mutation[] = [];
  const sides = node.type === "BinaryExpression" ? [node.left, node.right].map(spanOf) : undefined;
  const add = (kind: MutationKind, at: Node, before: (id: number) => string, after: string, by?: string): void => {
    const span = spanOf(at);
    found.push({ ...span, kind, by, sides, wrap: (id) => ({ ...span, before: before(id), after }) });
  };
  const replace = (kind: MutationKind, code: string, by?: string): void =>
    add(kind, node, (id) => `(${recorder}.on(${id})?${code}:(`, "))", by);
  const force = (kind: MutationKind, at: Node, value: boolean): void => {
    if (!source.isConstant(at) && !isIncidental(source.sourceOf(at)))
      add(kind, at, (id) => ` ${recorder}.force(${id},${value},(`, "))", String(value));
  };

  const isArrowBody = parent.type === "ArrowFunctionExpression" && key === "body" && node.type !== "BlockStatement";
  const isResult = isArrowBody || parent.type === "ReturnStatement";
  const isTest = key === "test" && parent.type !== "SwitchCase";
  if (isTest || (isResult && isBoolean(node))) {
    // A loop that never ends shows nothing.
    if (!/^(DoWhile|While|For)Statement$/.test(parent.type)) force("true", node, true);
    force("false", node, false);
    for (const { operand, neutral } of operandsOf(node)) force("operand", operand, neutral);
  } else if (isResult && !NOTHING.test(source.sourceOf(node)) && !node.type.includes("Function")) {
    replace("empty", `${recorder}.none`, "undefined");
  }

  if (
    node.type === "ExpressionStatement" &&
    EFFECT.test(node.expression.type) &&
    !/^super\s*\(/.test(source.sourceOf(node))
  )
    add("delete", node, (id) => `{if(!${recorder}.on(${id})){`, "}}");
  if (node.type === "ObjectProperty" && parent.type === "ObjectExpression" && !isFixed(node.value, source))
    add("omit", node, (id) => `...(${recorder}.on(${id})?${recorder}.none:{`, "})");
  const swap = node.type === "BinaryExpression" && SWAPPED_OPERATORS[node.operator];
  if (swap && !isText(node) && !source.isConstant(node) && !isIncidental(source.sourceOf(node))) {
    const between = source.text.slice(spanOf(node.left).to, spanOf(node.right).from);
    const start = source.text.slice(spanOf(node).from, spanOf(node.left).to);
    const end = source.text.slice(spanOf(node.right).from, spanOf(node).to);
    const swapped = start + between.replace(node.operator, swap.by) + end;
    if (!between.includes("/") && swapped.length <= MAX_COPY_LENGTH) replace(swap.kind, swapped, swap.by);
  }
  return found;
}

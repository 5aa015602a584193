import type { Node } from "@babel/types";
import type { Group } from "../../groups.js";
import { type CodeMap, insertion, type Point, type Span, type Wrap } from "../../probes/code-map.js";
import { isIncidental } from "../../probes/incidental.js";
import { shorten } from "../../../support/words.js";
import { chainOf, type JavaScriptFile } from "../syntax/javascript-file.js";
import { isFunction, walk } from "../walk.js";
import { isIncidentalNode, mutationsOf, spanOf } from "./mutations.js";
import { recorderNameOf, supportOf } from "./support.js";

const EXECUTABLE = /^(?!Block|Empty)\w+Statement$|^VariableDeclaration$/;
const TYPES = /^TS(TypeParameter\w+|TypeAnnotation|Interface\w+|TypeAlias\w+|Declare\w+|Enum\w+)$/;
const MAIN_GUARD =
  /require \. main ===? module|module ===? require \. main|import \. meta \. (main|url ===?)|! module \. parent/;
const GROUP = /^(?!TS|Parenthesized)\w+(Expression|Pattern)$|^ObjectProperty$/;
const MAX_NAME_LENGTH = 80;

/** What a node has from those around it. */
interface Context {
  point?: Point;
  owner?: string;
  routine?: string;
  isInFunction: boolean;
  isIncidental: boolean;
}

function isExecutable(node: Node): boolean {
  if (node.type === "ExportNamedDeclaration") return node.declaration ? isExecutable(node.declaration) : false;
  if (node.type === "ExportDefaultDeclaration") return !node.declaration.type.endsWith("Declaration");
  if (node.type === "VariableDeclaration") return !node.declare && node.declarations.some(({ init }) => init);
  // Older compilers allow nothing before it.
  if (node.type === "ExpressionStatement" && node.expression.type === "CallExpression")
    return node.expression.callee.type !== "Super";
  return EXECUTABLE.test(node.type);
}

/** The statements among which it stands. Undefined for the bare body of an `if` or a loop. */
function siblingsOf(key: string, parent: Node): Node[] | undefined {
  const held = (parent as unknown as Record<string, unknown>)[key];
  return Array.isArray(held) ? (held as Node[]) : undefined;
}

function nameOf(node: Node, parent: Node, { owner, routine }: Context, source: JavaScriptFile): string | undefined {
  const member = "key" in node ? node : "key" in parent ? parent : undefined;
  if (member) return [member.type.startsWith("Class") && owner, source.sourceOf(member.key)].filter(Boolean).join(".");
  if (parent.type === "VariableDeclarator") return chainOf(parent.id)[0]?.name;
  if (parent.type === "AssignmentExpression")
    return source.sourceOf(parent.left).replace(/^(module\.)?exports\.|prototype\./, "");
  if ("id" in node && node.id) return source.sourceOf(node.id);
  if (routine !== undefined || parent.type !== "CallExpression" || parent.callee === node) return routine;
  const [first] = parent.arguments;
  const label = first?.type === "StringLiteral" ? `(${source.sourceOf(first)})` : "";
  return `${chainOf(parent.callee)
    .map(({ name }) => name)
    .join(".")}${label}`;
}

export function codeMapOf(file: string, source: JavaScriptFile): CodeMap {
  const recorder = `${recorderNameOf(file)}()`;
  const [points, gaps, groups]: [Point[], Span[], Group[]] = [[], [], []];
  const contexts = new Map<Node | undefined, Context>();
  /** For each list of statements, where the latest ended. */
  const ends = new Map<Node, number>();

  const beforeStatement = (node: Node, key: string, parent: Node): ((code: string) => Wrap) => {
    const span = spanOf(node);
    if (!siblingsOf(key, parent)) return (code) => ({ ...span, before: `{${code}`, after: "}" });
    const isFirstInBlock = parent.type === "BlockStatement" && parent.directives.length === 0;
    const previous = ends.get(parent) ?? (isFirstInBlock ? spanOf(parent).from + 1 : span.from);
    // A comment stays with its statement, as it may give a type.
    const hasComment = source.text.slice(previous, span.from).trim() !== "";
    return (code) => (hasComment ? insertion(previous, `;${code}`) : insertion(span.from, code));
  };

  const pointAt = (node: Node, key: string, parent: Node, { routine, isInFunction }: Context): Point | undefined => {
    const common = { ...spanOf(node), routine, mutations: [] };
    const isArm = parent.type === "ConditionalExpression" && key !== "test";
    // `() => undefined` is as empty as `() => {}`.
    const isEmpty = node.type === "Identifier" && node.name === "undefined";
    const isResult = parent.type === "ArrowFunctionExpression" && key === "body" && node.type !== "BlockStatement";
    if (isArm || (isResult && !isEmpty)) {
      const around = (before: string): Wrap => ({ ...spanOf(node), before: `(${before}(`, after: "))" });
      return {
        ...common,
        kind: isArm ? "branch" : "statement",
        probe: (id) => around(`${recorder}.hit(${id}),`),
        stop: isInFunction ? (id) => around(`${recorder}.on(${id})?${recorder}.none:`) : undefined,
      };
    }
    const isStatement = /^(body|consequent|alternate)$/.test(key) && parent.type !== "LabeledStatement";
    if (!isStatement || !isExecutable(node)) return undefined;
    const before = beforeStatement(node, key, parent);
    return {
      ...common,
      kind: "statement",
      probe: (id) => before(`${recorder}.hit(${id});`),
      stop: isInFunction ? (id) => before(`if(${recorder}.on(${id}))return ${recorder}.none;`) : undefined,
    };
  };

  walk(source.program, (node, key, parent) => {
    const context = { ...(contexts.get(parent) ?? { isInFunction: false, isIncidental: false }) };
    contexts.set(node, context);
    if (parent === undefined) return true;
    const isLeftOut =
      TYPES.test(node.type) ||
      ("declare" in node && node.declare === true) ||
      (node.type === "IfStatement" && MAIN_GUARD.test(source.keyOf(node.test)));
    const point = isLeftOut ? undefined : pointAt(node, key, parent, context);
    if (/Statement$|Declaration$/.test(node.type) && siblingsOf(key, parent)) ends.set(parent, spanOf(node).to);
    if (isLeftOut || /^(Function|Class)Declaration$/.test(node.type)) gaps.push(spanOf(node));
    if (isLeftOut) return false;
    if (point) points.push((context.point = point));
    const isComputed = "computed" in node && node.computed;
    if (GROUP.test(node.type)) groups.push({ ...spanOf(node), kind: `${node.type}${isComputed ? "[]" : ""}` });

    context.isIncidental ||= isIncidentalNode(node, source);
    if (context.isInFunction && !context.isIncidental)
      context.point?.mutations.push(...mutationsOf(node, key, parent, source, recorder));
    if (/^Class(Declaration|Expression)$/.test(node.type)) context.owner = nameOf(node, parent, context, source);
    if (isFunction(node)) {
      const name = nameOf(node, parent, context, source);
      Object.assign(context, {
        routine: name && shorten(name, MAX_NAME_LENGTH),
        point: undefined,
        isInFunction: true,
        isIncidental: isIncidental(name?.split(".").at(-1) ?? ""),
      });
    }
    return true;
  });
  points.sort((first, second) => first.from - second.from);
  groups.sort((first, second) => first.from - second.from);
  return { points, gaps, groups, tokens: source.tokens, ...supportOf(recorderNameOf(file), source.text) };
}

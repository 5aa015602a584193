import { type CodeMap, insertion, type Point, type Span, type Wrap } from "../../probes/code-map.js";
import { isIncidental } from "../../probes/incidental.js";
import { childrenOf, fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import { isDocstring, type PythonFile } from "../syntax/python-file.js";
import { indentOf, isIncidentalNode, mutationsOf, RECORDER, resultOf } from "./mutations.js";

const SIMPLE = /^(expression|return|raise|assert|delete|break|continue|import|import_from)_statement$/;
const DECLARATION = /^((function|class|decorated)_definition|try_statement|(global|nonlocal|pass)_statement)$/;
const NEVER_UNDER_TEST = /^(\w+ \. )?TYPE_CHECKING$|^__name__ == "__main__"$/;
const PLACEHOLDER = /^(\.\.\.|raise NotImplementedError\b.*)$/;
/** As in tools/runproof_probes.py. */
const QUICK_IDS = 4096;

/** What a node has from those around it. */
interface Context {
  point?: Point;
  /** The classes around it. */
  owners: string[];
  routine?: string;
  isIncidental: boolean;
}

function hit(id: number): string {
  return `${id < QUICK_IDS ? `${RECORDER}seen_[${id}] or ` : ""}${RECORDER}[${id}]`;
}

/** What a compound statement evaluates first, as nothing can stand before it on its line. */
function headOf(node: SyntaxNode): Span | undefined {
  switch (node.type) {
    case "if_statement":
    case "elif_clause":
      return fieldOf(node, "condition");
    case "while_statement":
      // A probe would give `while True` an exit, which the project's own coverage would miss.
      return node.children.find(({ field, type }) => field === "condition" && type !== "true");
    case "for_statement":
      return fieldOf(node, "right");
    case "match_statement":
      return fieldOf(node, "subject");
    case "with_statement": {
      let manager = fieldOf(childrenOf(childrenOf(node, "with_clause")[0], "with_item")[0], "value");
      // Brackets here may be the statement's own.
      while (manager && /^(as_pattern|parenthesized_expression|tuple)$/.test(manager.type))
        manager = manager.children.find(({ type }) => type !== "(");
      return manager;
    }
    default:
      return undefined;
  }
}

function isLeftOut(node: SyntaxNode, source: PythonFile): boolean {
  if (node.field === "type" || node.type === "type_alias_statement") return true;
  if (node.type === "if_statement") return NEVER_UNDER_TEST.test(source.keyOf(fieldOf(node, "condition")));
  if (!SIMPLE.test(node.type)) return false;
  const [first] = node.children;
  const isOnlyAnnotation = first?.type === "assignment" && !fieldOf(first, "right");
  return isOnlyAnnotation || isDocstring(node) || PLACEHOLDER.test(source.keyOf(node));
}

function pointAt(node: SyntaxNode, { routine }: Context, source: PythonFile): Point | undefined {
  const { from, to, type, parent } = node;
  const around = (span: Span, before: string): Wrap => ({ from: span.from, to: span.to, before, after: "))" });
  const probing = (span: Span) => (id: number) => around(span, `((${hit(id)}) and (`);
  const stopping = (span: Span) => (id: number) => around(span, `(None if ${RECORDER}.on(${id}) else (`);
  const common = { from, to, routine, mutations: [] };
  if (parent?.type === "conditional_expression" && [parent.children[0], parent.children.at(-1)].includes(node))
    return {
      ...common,
      kind: "branch",
      probe: probing(node),
      stop: routine === undefined ? undefined : stopping(node),
    };

  const head = headOf(node);
  const isImport = type.startsWith("import") && routine === undefined;
  if (!head && (!SIMPLE.test(type) || isImport)) return undefined;
  const [indent, result] = [indentOf(node, source), resultOf(node)];
  const returning = (id: number): Wrap => insertion(from, `if ${RECORDER}.on(${id}): return\n${indent ?? ""}`);
  const stop = result ? stopping(result) : indent === undefined || type === "elif_clause" ? undefined : returning;
  return {
    ...common,
    kind: "statement",
    probe: head ? probing(head) : (id) => insertion(from, `${hit(id)}; `),
    stop: routine === undefined ? undefined : stop,
  };
}

/** The load probe shares a line where it can, so that the project's own coverage counts the same lines. */
function supportOf({ text, tree }: PythonFile): CodeMap["support"] {
  const first = tree.root.children.find((node) => SIMPLE.test(node.type) && !isDocstring(node));
  return (loadId) => [
    first ? insertion(first.from, `${RECORDER}[${loadId}]; `) : insertion(text.length, `\n${RECORDER}[${loadId}]\n`),
  ];
}

export function codeMapOf(source: PythonFile): CodeMap {
  const [points, gaps]: [Point[], Span[]] = [[], []];
  const contexts = new Map<SyntaxNode | undefined, Context>();
  walk(source.tree.root, (node) => {
    const context = { ...(contexts.get(node.parent) ?? { owners: [], isIncidental: false }) };
    contexts.set(node, context);
    const isSkipped = isLeftOut(node, source);
    if (isSkipped || DECLARATION.test(node.type)) gaps.push(node);
    if (isSkipped || /^(decorator|parameters|lambda_parameters)$/.test(node.type)) return false;
    const point = pointAt(node, context, source);
    if (point) points.push((context.point = point));

    context.isIncidental ||= isIncidentalNode(node, source);
    if (context.routine !== undefined && !context.isIncidental)
      context.point?.mutations.push(...mutationsOf(node, source));
    const name = source.nameOf(node);
    if (node.type === "class_definition")
      Object.assign(context, { owners: [...context.owners, name], routine: undefined, point: undefined });
    if (node.type === "function_definition") {
      const isCached = childrenOf(node.parent, "decorator").some((each) => source.keyOf(each).includes("cache"));
      const routine = [...context.owners, name].join(".");
      Object.assign(context, { routine, owners: [], point: undefined, isIncidental: isCached || isIncidental(name) });
    }
    // Before Python 3.12, what can stand within a formatted string is limited.
    return node.type !== "string";
  });
  return { points, gaps, tokens: source.tokens, groups: source.groups(), support: supportOf(source) };
}

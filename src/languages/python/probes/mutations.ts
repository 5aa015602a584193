import { MAX_COPY_LENGTH, type Mutation, type MutationKind, SWAPPED_OPERATORS } from "../../probes/code-map.js";
import { holdsIncidental, isIncidental, makesError } from "../../probes/incidental.js";
import { childrenOf, fieldOf, type SyntaxNode } from "../../tree-sitter.js";
import { isDocstring, type PythonFile } from "../syntax/python-file.js";

/** A built-in name in the sandbox. See tools/runproof_probes.py. */
export const RECORDER = "_runproof_";

const NOTHING = /^(None|False|NotImplemented)$/;
const SEQUENCE = /^(\w*string|list|tuple|set|list_comprehension)$/;

/** Undefined unless the statement is the first on its line. */
export function indentOf({ from }: SyntaxNode, { text }: PythonFile): string | undefined {
  const start = text.slice(text.lastIndexOf("\n", from) + 1, from);
  return start.trim() === "" ? start : undefined;
}

export function resultOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.type === "return_statement" ? node.children[1] : undefined;
}

function unbracketed(node: SyntaxNode): SyntaxNode {
  return node.type === "parenthesized_expression" && node.children[1] ? unbracketed(node.children[1]) : node;
}

/** The names of what is called or assigned to, without the arguments on the way. */
function namesOf(node: SyntaxNode | undefined, source: PythonFile): string {
  if (node?.type === "attribute")
    return `${namesOf(fieldOf(node, "object"), source)}.${source.sourceOf(fieldOf(node, "attribute"))}`;
  return node?.type === "call" ? namesOf(fieldOf(node, "function"), source) : source.sourceOf(node);
}

/** Whether all within it is incidental. */
export function isIncidentalNode(node: SyntaxNode, source: PythonFile): boolean {
  switch (node.type) {
    case "raise_statement":
    case "assert_statement":
      return true;
    case "call":
      return isIncidental(namesOf(node, source)) || makesError(namesOf(node, source));
    case "assignment":
    case "augmented_assignment": {
      const value = fieldOf(node, "right");
      return holdsIncidental(namesOf(fieldOf(node, "left"), source)) || (!!value && isIncidentalNode(value, source));
    }
    case "keyword_argument":
      return holdsIncidental(source.nameOf(node));
    case "pair":
      return holdsIncidental(source.sourceOf(fieldOf(node, "key")));
    case "await":
    case "expression_statement":
      return node.children.some((child) => isIncidentalNode(child, source));
    case "if_statement":
      return [node, ...node.children]
        .flatMap((clause) => childrenOf(clause, "block").flatMap(({ children }) => children))
        .every(
          (inner) =>
            inner.type === "pass_statement" || (!inner.type.startsWith("raise") && isIncidentalNode(inner, source)),
        );
    default:
      return false;
  }
}

function isBoolean(given: SyntaxNode | undefined): boolean {
  const node = given && unbracketed(given);
  if (node?.type === "boolean_operator") return isBoolean(fieldOf(node, "right"));
  return node?.type === "comparison_operator" || node?.type === "not_operator";
}

/** The operands of `and` and `or` at any depth, each with the value that takes its say away. */
function operandsOf(given: SyntaxNode | undefined): { operand: SyntaxNode; neutral: boolean }[] {
  const node = given && unbracketed(given);
  if (node?.type === "not_operator") return operandsOf(fieldOf(node, "argument"));
  if (node?.type !== "boolean_operator") return [];
  const neutral = fieldOf(node, "operator")?.type === "and";
  return node.children
    .filter(({ field }) => field !== "operator")
    .flatMap((operand) => {
      const inner = operandsOf(operand);
      return inner.length > 0 ? inner : { operand, neutral };
    });
}

function holdsSequence(node: SyntaxNode): boolean {
  return SEQUENCE.test(node.type) || (node.type === "binary_operator" && node.children.some(holdsSequence));
}

/** Without an assignment to a plain name, which may be its declaration. */
function canBeDeleted(node: SyntaxNode, source: PythonFile): boolean {
  const [first] = node.children;
  const isEffect =
    node.type === "expression_statement" &&
    !isDocstring(node) &&
    (first?.type !== "assignment" || /^(attribute|subscript)$/.test(fieldOf(first, "left")?.type ?? ""));
  const isAlone = (): boolean =>
    indentOf(node, source) !== undefined && !/^ *;/.test(source.text.slice(node.to, node.to + 9));
  return (isEffect || (node.type === "delete_statement" && node.children[1]?.type !== "identifier")) && isAlone();
}

/** The ways to break one node. */
export function mutationsOf(node: SyntaxNode, source: PythonFile): Mutation[] {
  const found: Mutation[] = [];
  const sides = node.type === "comparison_operator" ? node.children.filter((_, index) => index !== 1) : undefined;
  const add = (
    kind: MutationKind,
    at: SyntaxNode,
    before: (id: number) => string,
    after: string,
    by?: string,
  ): void => {
    const span = { from: at.from, to: at.to };
    found.push({ ...span, kind, by, sides, wrap: (id) => ({ ...span, before: before(id), after }) });
  };
  const replace = (kind: MutationKind, code: string, by = code): void =>
    add(kind, node, (id) => `((${code}) if ${RECORDER}.on(${id}) else (`, "))", by);
  const isConstant = (at: SyntaxNode | undefined): boolean => source.tokensOf(at).every(({ kind }) => kind !== "name");
  const force = (kind: MutationKind, at: SyntaxNode, value: boolean): void => {
    const by = value ? "True" : "False";
    if (!isConstant(at) && !isIncidental(source.sourceOf(at)))
      add(kind, at, (id) => ` ${RECORDER}.force(${id}, ${by}, (`, "))", by);
  };

  const { parent } = node;
  const siblings = parent?.children ?? [];
  const isResult = parent !== undefined && resultOf(parent) === node;
  const isTest =
    node.field === "condition" ||
    (parent?.type === "conditional_expression" && siblings[2] === node) ||
    (parent?.type === "if_clause" && siblings[1] === node);
  if (isTest || (isResult && isBoolean(node))) {
    // A loop that never ends shows nothing.
    if (parent?.type !== "while_statement") force("true", node, true);
    force("false", node, false);
    for (const { operand, neutral } of operandsOf(node)) force("operand", operand, neutral);
  } else if (isResult && !NOTHING.test(source.sourceOf(node))) replace("empty", "None");

  if (canBeDeleted(node, source)) add("delete", node, (id) => `if not ${RECORDER}.on(${id}): `, "");
  if (node.type === "pair" && parent?.type === "dictionary" && !isConstant(fieldOf(node, "value")))
    add("omit", node, (id) => `**({} if ${RECORDER}.on(${id}) else {`, "})");
  if (node.type === "keyword_argument" && childrenOf(parent, "list_splat").every(({ from }) => from < node.from))
    add("omit", node, (id) => `**({} if ${RECORDER}.on(${id}) else ${RECORDER}.keywords(`, "))");
  const operator = /^(binary|comparison)_operator$/.test(node.type) && node.children.length === 3 && node.children[1];
  const swap = operator && SWAPPED_OPERATORS[operator.type];
  if (swap && !holdsSequence(node) && !isConstant(node) && !isIncidental(source.sourceOf(node))) {
    const swapped = source.text.slice(node.from, operator.from) + swap.by + source.text.slice(operator.to, node.to);
    if (swapped.length <= MAX_COPY_LENGTH) replace(swap.kind, swapped, swap.by);
  }
  return found;
}

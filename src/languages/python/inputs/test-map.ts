import {
  type Attempt,
  blanked,
  type Call,
  claimsOf,
  implicitCall,
  isWithin,
  outermost,
  type TestFunction,
  type TestMap,
} from "../../inputs/test-map.js";
import { applyWraps, insertion, type Span, type Wrap } from "../../probes/code-map.js";
import { childrenOf, fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import { operandsOf } from "../syntax/assertion.js";
import type { PythonFile } from "../syntax/python-file.js";
import { notation } from "./notation.js";

/** As in tools/runproof_inputs.py. */
const INPUTS = "_runproof_inputs_";
/** Tools of tests, and what looks at its caller's frame. */
const NO_INPUT =
  /^(pytest|mock|mocker|patch|monkeypatch|\w*Mock|os|sys|shutil|subprocess|time|warnings|print|open|super|locals|globals|vars|dir|eval|exec|isinstance|(get|set|has)attr)$/;
const GIVES_ROWS = /^@[\w.]*\b(parametrize|parameterized|given|example|data|unpack)\b/;
/** One that unittest lacks may run the code itself, so it is a call like any other. */
export const OWN_ASSERTION =
  /^assert(?!(Not)?(True|False|Is\w*|In|Greater\w*|Less\w*|Reg[eE]x\w*|Raises\w*|Warns\w*|(No)?Logs|HasAttr|(Starts|Ends)With|(Almost|Count|MultiLine|Sequence|List|Tuple|Set|Dict)?Equals?)$)[A-Z]/;
const HOOK = /^(__|pytest_|set_?up|tear_?down)/i;
const EXPECTS_ERROR = /^(raises|assertRaises\w*)$/;
const EXPECTS_WARNING = /^(warns|deprecated_call|assert(Warns|Logs)\w*)$/;

const isTool = (node: SyntaxNode, source: PythonFile): boolean => NO_INPUT.test(source.tokensOf(node)[0]?.text ?? "");

function callOf(node: SyntaxNode, source: PythonFile): Call | undefined {
  const [name, list] = [source.calleeOf(node), fieldOf(node, "arguments")];
  if (isTool(node, source) || /^(_|subTest$|addCleanup$)/.test(name) || list?.type !== "argument_list")
    return undefined;
  const { positional, named } = source.argumentsOf(node);
  const spread = positional.findIndex(({ type }) => type.endsWith("_splat"));
  const written = new Map<string, Span>(
    positional.slice(0, spread < 0 ? undefined : spread).map((each, index) => [String(index), each]),
  );
  for (const [key, value] of named) if (value) written.set(key, value);
  return { from: node.from, to: node.to, name, list: { from: list.from + 1, to: list.to - 1 }, written };
}

function implicitCallOf(node: SyntaxNode, source: PythonFile): Call | undefined {
  const [left, right] = [fieldOf(node, "left"), fieldOf(node, "right")];
  if (!left || !right || /^(assignment|expression_list|yield)$/.test(right.type) || isTool(node, source))
    return undefined;
  const operator = source.sourceOf(fieldOf(node, "operator")) || "=";
  const isSetter = node.type === "assignment" && /^(attribute|subscript)$/.test(left.type);
  const isOperator = /^(augmented_assignment|binary_operator)$/.test(node.type) && /^(integer|float)$/.test(right.type);
  const member = source.sourceOf(fieldOf(left, "attribute"));
  const isPublic = !/^_|^(return_value|side_effect)$/.test(member);
  return (isSetter || isOperator) && isPublic ? implicitCall(member + operator, node, right) : undefined;
}

/** `lastItem` is that of its `with`. */
function attemptOf(node: SyntaxNode): (Attempt & { lastItem: Span }) | undefined {
  let lastItem = fieldOf(childrenOf(childrenOf(node, "with_clause")[0], "with_item").at(-1), "value");
  // Brackets here are the statement's own.
  while (lastItem && /^(parenthesized_expression|tuple)$/.test(lastItem.type))
    lastItem = lastItem.children.findLast(({ type }) => !/^[(),]$/.test(type));
  const last = fieldOf(node, "body")?.children.findLast(({ type }) => type.endsWith("_statement"));
  return last?.type === "expression_statement" && lastItem
    ? { from: last.from, to: last.to, assertion: node, shouldFail: true, lastItem }
    : undefined;
}

function testOf(node: SyntaxNode, source: PythonFile): TestFunction {
  const parameters = (fieldOf(node, "parameters")?.children ?? []).flatMap((each) =>
    source.tokensOf(each)[0]?.kind === "name" ? (source.tokensOf(each)[0]?.text ?? []) : [],
  );
  const decorators = childrenOf(node.parent, "decorator").map((each) => source.sourceOf(each).trim());
  const keyword = childrenOf(node, "async").length > 0 ? "async def" : "def";
  const declarer = [...decorators.filter((text) => !GIVES_ROWS.test(text)), keyword].join("\n");
  return { from: node.from, to: node.to, name: source.nameOf(node), parameters, declarer };
}

function givesValue({ type, children }: SyntaxNode): boolean {
  return type === "yield" || (type === "return_statement" && children.length > 1) || children.some(givesValue);
}

/** Tests that are made in a loop, or from a file of examples, leave their work to such a function. */
function isCheckingHelper(node: SyntaxNode, looks: readonly Span[], source: PythonFile): boolean {
  const isPlain = node.parent?.type !== "decorated_definition" && childrenOf(node, "async").length === 0;
  return isPlain && !givesValue(node) && !HOOK.test(source.nameOf(node)) && looks.some((look) => isWithin(look, node));
}

/** Every module has a `__name__`, which stands in for each of these. */
function importsOf(names: ReadonlySet<string>, source: PythonFile): { span: Span; by: string }[] {
  return childrenOf(source.tree.root, "import_from_statement")
    .flatMap(({ children }) => children.filter(({ field }) => field === "name"))
    .flatMap((node) => {
      const span = fieldOf(node, "name") ?? node;
      const name = source.sourceOf(span);
      return names.has(name) ? { span, by: span === node ? `__name__ as ${name}` : "__name__" } : [];
    });
}

export function testMapOf(source: PythonFile): TestMap {
  const found: Pick<TestMap, "tests" | "calls" | "looks" | "statements"> = {
    tests: [],
    calls: [],
    looks: [],
    statements: [],
  };
  const attempts: (Attempt & { lastItem: Span })[] = [];
  const others: SyntaxNode[] = [];
  let outer: Span | undefined;
  const names = (span: Span | undefined, name: RegExp): boolean =>
    source.tokensOf(span).some(({ text }) => name.test(text));
  const visit = (node: SyntaxNode): boolean => {
    const isInFunction = outer !== undefined && isWithin(node, outer);
    if (!isInFunction) {
      if (node.type !== "function_definition") return true;
      outer = node;
      if (source.nameOf(node).startsWith("test")) found.tests.push(testOf(node, source));
      else others.push(node);
      return true;
    }
    if (node.parent?.type === "block") found.statements.push({ from: node.from, to: node.to, block: node.parent });
    if (node.type === "with_clause" && names(node, EXPECTS_ERROR)) return false;
    if (node.type === "with_statement") {
      const [clause] = childrenOf(node, "with_clause");
      if (names(clause, EXPECTS_WARNING)) return false;
      if (!names(clause, EXPECTS_ERROR)) return true;
      const attempt = attemptOf(node);
      if (attempt) attempts.push(attempt);
      return attempt !== undefined;
    }
    const isWhole = node.type === "assert_statement" || node.parent?.type === "expression_statement";
    const operands = isWhole && !OWN_ASSERTION.test(source.calleeOf(node)) ? operandsOf(node, source) : undefined;
    if (operands === undefined) {
      const call = node.type === "call" ? callOf(node, source) : implicitCallOf(node, source);
      if (call) found.calls.push(call);
      return node.type !== "string";
    }
    // One without operands has to run, as it calls a function.
    if (operands.length === 0) return false;
    const own = operands.filter(
      (operand) => !operand.type.endsWith("_splat") && source.tokensOf(operand).some(({ kind }) => kind === "name"),
    );
    const look = { from: node.from, to: node.to, operands: outermost(own) };
    found.looks.push(look);
    for (const operand of own.filter((each) => look.operands.includes(each)))
      walk(operand, (inner) => inner.from < operand.to && visit(inner));
    return false;
  };
  walk(source.tree.root, visit);
  const helpers = others
    .filter((node) => isCheckingHelper(node, found.looks, source))
    .map((node) => testOf(node, source));
  found.tests.push(...helpers);

  const { text } = source;
  const around = ({ from, to }: Span, before: string, after: string): Wrap => ({ from, to, before, after });
  const indentAt = (offset: number): string => text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return {
    ...found,
    attempts,
    unrepeatable: [],
    tokens: source.tokens,
    notation,
    instrumented(idOf, lacking) {
      const imports = importsOf(lacking, source);
      return applyWraps(blanked(text, [...found.looks.flatMap(claimsOf), ...imports.map(({ span }) => span)]), [
        ...found.tests.map((test) => {
          const decorator = `@${INPUTS}.${helpers.includes(test) ? "helper" : "test"}(${idOf(test)})`;
          return insertion(test.from, `${decorator}\n${indentAt(test.from).replace(/\S/g, "")}`);
        }),
        ...attempts.map(({ lastItem }) => around(lastItem, "", `,${INPUTS}.attempted()`)),
        ...found.looks.map((look) => around(look, `${INPUTS}.looked(`, ")")),
        ...found.looks.flatMap(({ operands }) =>
          operands.map((operand) => around(operand, `${INPUTS}.see(${idOf(operand)},(`, ")),")),
        ),
        ...found.calls.map((call) =>
          call.isImplicit
            ? around(call.list, `${INPUTS}.given(${idOf(call)},`, ")")
            : around({ from: call.from, to: call.list.from - 1 }, `${INPUTS}.call(${idOf(call)},`, ")"),
        ),
        ...imports.map(({ span, by }) => insertion(span.from, by)),
      ]);
    },
  };
}

import type { Node } from "@babel/types";
import {
  type Attempt,
  blanked,
  type Call,
  claimsOf,
  implicitCall,
  type Look,
  outermost,
  type TestMap,
} from "../../inputs/test-map.js";
import { applyWraps, insertion, type Span, type Wrap } from "../../probes/code-map.js";
import { spanOf } from "../probes/mutations.js";
import { recorderNameOf, supportOf } from "../probes/support.js";
import { CONTEXT, operandsOf } from "../syntax/assertion.js";
import { chainOf, type JavaScriptFile } from "../syntax/javascript-file.js";
import { declarationOf } from "../syntax/tests.js";
import { contains, isFunction, walk } from "../walk.js";
import { notationFor } from "./notation.js";

/** What a framework moves or reads as text. */
const UNTOUCHED = /^(require$|(jest|vi|expectTypeOf|assertType)(\.|$))/;
const NO_INPUT = /^(expect|assert|t|sinon|mock|console|process|Promise|Error|Object|set[A-Z]\w+|(before|after)\w*)$/;
/** Of tap, tape and AVA, whose tests are given an object that asserts. */
const CONTEXT_ASSERTS =
  /^(not|strict|deep|loose|is)*(equals?|same|is|ok|not|true|false|truthy|falsy|match|regex|like|has)$/i;
const COUNTS = /^(plan|end|assertions|hasAssertions)$/;
const ABOUT_ERRORS = /throw|reject/i;
const CALLBACK = /^(done|cb|callback|next)$/;

function callOf(node: Node, source: JavaScriptFile): Call | undefined {
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return undefined;
  const names = chainOf(node.callee).map(({ name }) => name);
  const name = names.at(-1) ?? "";
  if (NO_INPUT.test(names[0] ?? "") || name.startsWith("_") || /^(Import|Super)$/.test(node.callee.type))
    return undefined;
  const span = spanOf(node);
  const beforeList = (node.typeParameters ?? node.callee) as Node;
  const open = source.text.indexOf("(", spanOf(beforeList).to);
  if (open < 0 || open >= span.to) return undefined;
  const spread = node.arguments.findIndex(({ type }) => type === "SpreadElement");
  const written = node.arguments.slice(0, spread < 0 ? undefined : spread).map(spanOf);
  const list = { from: open + 1, to: span.to - 1 };
  return { ...span, name, list, written: new Map(written.map((each, index) => [String(index), each])) };
}

function setterCallOf(node: Node): Call | undefined {
  if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression" || isFunction(node.right))
    return undefined;
  if (node.right.type === "SequenceExpression") return undefined;
  const names = chainOf(node.left).map(({ name }) => name);
  const isInput =
    !NO_INPUT.test(names[0] ?? "") && !/^(module|exports)$/.test(names[0] ?? "") && !names.at(-1)?.startsWith("_");
  return isInput ? implicitCall(`${names.at(-1) ?? ""}=`, spanOf(node), spanOf(node.right)) : undefined;
}

/** `parameter` is the test's first, which may as well be a row of a table. */
function isContext(name: string | undefined, parameter: string | undefined): boolean {
  return name === parameter && CONTEXT.test(name ?? "");
}

function assertedIn(node: Node, source: JavaScriptFile, context: string | undefined): Node[] | undefined {
  const [owner, method, ...more] = chainOf(node);
  const isOwn = isContext(owner?.name, context) && more.length === 0 && CONTEXT_ASSERTS.test(method?.name ?? "");
  return operandsOf(node, source) ?? (isOwn ? method?.args?.slice(0, 2) : undefined);
}

/** The expression with which a function ends, or the promise itself. */
function lastExpressionOf(operand: Node): Node | null | undefined {
  if (!isFunction(operand)) return operand;
  if (operand.body.type !== "BlockStatement") return operand.body;
  const last = operand.body.body.at(-1);
  return last?.type === "ExpressionStatement"
    ? last.expression
    : last?.type === "ReturnStatement"
      ? last.argument
      : null;
}

function attemptOf(node: Node, operand: Node): (Attempt & { operand: Span }) | undefined {
  const last = operand.type === "SpreadElement" ? undefined : lastExpressionOf(operand);
  const shouldFail = !chainOf(node).some(({ name }) => /^(not|doesNot)/.test(name));
  return last ? { ...spanOf(last), assertion: spanOf(node), shouldFail, operand: spanOf(operand) } : undefined;
}

/** Undefined for one that has to run, as it calls a function. */
function lookOf(node: Node, operands: readonly Node[], source: JavaScriptFile): Look | undefined {
  if (operands.length === 0 || chainOf(node).some(({ name }) => name === "poll")) return undefined;
  const own = operands.filter(
    (operand) =>
      operand.type !== "SpreadElement" && !source.isConstant(operand) && !/\bexpect\b/.test(source.keyOf(operand)),
  );
  return { ...spanOf(node), operands: outermost(own.map(spanOf)) };
}

/** The function of a test that ends when it returns, and holds no other test. */
function repeatableIn(node: Node, source: JavaScriptFile): Node | undefined {
  const callback = node.type === "CallExpression" ? node.arguments.find(isFunction) : undefined;
  if (callback === undefined || !isFunction(callback) || CALLBACK.test(source.keyOf(callback.params.at(-1))))
    return undefined;
  return contains(callback, (inner) => declarationOf(inner, source) !== undefined) ? undefined : callback;
}

/** The hooks that can run again: a block's `beforeEach`, with its one `afterEach`. */
function hooksIn(file: string, source: JavaScriptFile): (Span & { opening: string })[] {
  const hooks: (Span & { opening: string })[] = [];
  walk(source.program, (node) => {
    if (node.type !== "Program" && node.type !== "BlockStatement") return;
    const calls = node.body.flatMap((each) => (each.type === "ExpressionStatement" ? each.expression : []));
    const named = (hook: string): (Node | undefined)[] =>
      calls.filter((call) => chainOf(call).at(-1)?.name === hook).map((call) => repeatableIn(call, source));
    const [setUps, tearDowns] = [named("beforeEach"), named("afterEach")];
    if (tearDowns.length > 1 || [...setUps, ...tearDowns].includes(undefined)) return;
    const add = (method: string, hook: Node | undefined, first: Node | undefined): unknown =>
      hook &&
      first &&
      hooks.push({ ...spanOf(hook), opening: `${method}(${JSON.stringify(`${file} ${spanOf(first).from}`)},` });
    for (const hook of setUps) add("setUp", hook, hook);
    add("tearDown", tearDowns[0], setUps.at(-1));
  });
  return hooks;
}

/** Each import of these names, with its comma. */
function importsOf(names: ReadonlySet<string>, { program, text }: JavaScriptFile): (Span & { local: string })[] {
  return program.body
    .flatMap((node) => (node.type === "ImportDeclaration" && node.importKind !== "type" ? node.specifiers : []))
    .flatMap((node) => {
      if (node.type !== "ImportSpecifier" || !names.has(chainOf(node.imported)[0]?.name ?? "")) return [];
      const { from, to } = spanOf(node);
      return { from, to: to + (/^\s*,/.exec(text.slice(to))?.[0].length ?? 0), local: node.local.name };
    });
}

export function testMapOf(file: string, source: JavaScriptFile): TestMap {
  const found: Pick<TestMap, "tests" | "calls" | "looks" | "statements"> = {
    tests: [],
    calls: [],
    looks: [],
    statements: [],
  };
  const attempts: (Attempt & { operand: Span })[] = [];
  const unrepeatable: string[] = [];
  const visit = (node: Node, key: string, parent?: Node): boolean => {
    if (parent?.type === "BlockStatement" && key === "body")
      found.statements.push({ ...spanOf(node), block: spanOf(parent) });
    const setter = setterCallOf(node);
    if (setter) found.calls.push(setter);
    const isCall = /^(Call|Await|Member|New)Expression$/.test(node.type);
    if (!isCall) return true;
    const chain = chainOf(node);
    const names = chain.map(({ name }) => name);
    if (UNTOUCHED.test(names.join(".")) && operandsOf(node, source) === undefined) return false;
    const declaration = declarationOf(node, source);
    if (declaration) {
      const callback = declaration.isSuite ? undefined : repeatableIn(node, source);
      const parameters = callback && isFunction(callback) ? callback.params.map((each) => source.sourceOf(each)) : [];
      const declarer = declaration.chain[0]?.name ?? "";
      if (callback) found.tests.push({ ...spanOf(callback), name: declaration.name, parameters, declarer });
      else if (!declaration.isSuite) unrepeatable.push(declaration.name);
      return true;
    }
    const isWhole = /^(Expression|Return)Statement$|^ArrowFunctionExpression$/.test(parent?.type ?? "");
    const context = found.tests.findLast(({ to }) => to >= spanOf(node).to)?.parameters[0];
    const isOnContext = isContext(chain[0]?.name, context) && chain.length === 2;
    // A count of assertions, or an end, would be wrong for a test that is repeated.
    if (isWhole && (isOnContext || names[0] === "expect") && COUNTS.test(names[1] ?? "")) {
      found.looks.push({ ...spanOf(node), operands: [] });
      return false;
    }
    const operands = isWhole ? assertedIn(node, source, context) : undefined;
    if (operands === undefined) {
      const call = parent?.type === "Decorator" ? undefined : callOf(node, source);
      if (call) found.calls.push(call);
      return true;
    }
    if (operands[0] && names.some((name) => ABOUT_ERRORS.test(name))) {
      const attempt = attemptOf(node, operands[0]);
      if (attempt) attempts.push(attempt);
      if (attempt) walk(operands[0], visit);
      return false;
    }
    const look = lookOf(node, operands, source);
    if (look === undefined) return false;
    found.looks.push(look);
    for (const operand of operands)
      if (look.operands.some(({ from, to }) => from === operand.start && to === operand.end)) walk(operand, visit);
    return false;
  };
  walk(source.program, visit);

  const inputs = `${recorderNameOf(file)}().inputs`;
  const around = ({ from, to }: Span, before: string, after: string): Wrap =>
    from === to ? insertion(from, before + after) : { from, to, before, after };
  return {
    ...found,
    attempts,
    unrepeatable,
    tokens: source.tokens,
    notation: notationFor(source.tokens.some(({ text }) => text === '"tap"') ? "strictSame" : "deepEqual"),
    instrumented(idOf, lacking) {
      const imports = importsOf(lacking, source);
      const { support, unchecked } = supportOf(recorderNameOf(file), source.text);
      return applyWraps(blanked(source.text, [...found.looks.flatMap(claimsOf), ...imports]), [
        ...(unchecked ? [unchecked] : []),
        ...found.tests.map((test) => around(test, `${inputs}.test(${idOf(test)},`, ")")),
        ...hooksIn(file, source).map((hook) => around(hook, `${inputs}.${hook.opening}`, ")")),
        ...found.calls.map((call) =>
          call.isImplicit
            ? around(call.list, `${inputs}.call(${idOf(call)},[`, "])[0]")
            : around(call.list, `...${inputs}.call(${idOf(call)},[`, "])"),
        ),
        ...found.looks.map((look) => around(look, `${inputs}.looked(`, ")")),
        ...attempts.map(({ operand }) => around(operand, `${inputs}.attempted((`, "))")),
        ...found.looks.flatMap(({ operands }) =>
          operands.map((operand) => around(operand, `${inputs}.see(${idOf(operand)},(`, ")),")),
        ),
        ...found.calls.flatMap((call) =>
          call.isImplicit ? [] : around(call, `${inputs}.returned(${idOf(call)},`, ")"),
        ),
        ...support(0),
        ...imports.map(({ local }) => insertion(source.text.length, `var ${local};\n`)),
      ]);
    },
  };
}

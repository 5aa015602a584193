import type TypeScript from "typescript";
import { within } from "../../../support/deadline.js";
import { anyWordOf } from "../../../support/words.js";
import { type Mistake, NotRead } from "../../reader.js";
import { loadCompiler } from "../compiler.js";
import { type Call, calleeOf, omittedBy } from "./calls.js";
import { isModuleSyntax, type JavaScriptCode } from "./code.js";
import { forEachNode, lineOf, nodeAt } from "./nodes.js";
import { programOf } from "./program.js";

const UNKNOWN_NAME = new Set([2304, 2552, 2662, 2663, 18004]);
const NOT_EXPORTED = new Set([1192, 2305, 2459, 2460, 2613, 2614, 2724]);
const NO_MEMBER = new Set([2339, 2551, 2576]);
const WRONG_ARGUMENT_COUNT = new Set([2554, 2555]);
const TIMEOUT_MS = 120_000;

type Found = Pick<Mistake, "kind" | "name" | "message">;

interface Setting {
  code: JavaScriptCode;
  checker: TypeScript.TypeChecker;
  altered: ReadonlySet<string>;
}

export function mistakesIn(paths: readonly string[], altered: ReadonlySet<string>, code: JavaScriptCode): Mistake[] {
  const readable = paths.filter((path) => !code.usesFlow(path) && !/\.d\.[cm]?ts$/.test(path));
  if (readable.length === 0) return [];
  const mistakes = within(TIMEOUT_MS, () => {
    const program = programOf(readable, code);
    const setting = { code, altered, checker: program.getTypeChecker() };
    return readable.flatMap((path) => [...missingFiles(path, code), ...compilerMistakes(path, program, setting)]);
  });
  if (mistakes === undefined) throw new NotRead("The TypeScript compiler ran out of time.");
  return mistakes;
}

function missingFiles(file: string, code: JavaScriptCode): Mistake[] {
  return code.importsOf(file).flatMap(({ specifier: name, line, isGuarded }) => {
    const target = code.targetsOf(file)(name);
    if (isGuarded || target.kind !== "missing") return [];
    const message = `The repository has no file for \`${name}\`.`;
    return { kind: "missing-module", file, line, name, message, expectedAt: target.stem };
  });
}

function compilerMistakes(path: string, program: TypeScript.Program, setting: Setting): Mistake[] {
  const ts = loadCompiler();
  const file = setting.code.fileOf(path);
  const mistakes: Mistake[] = [];
  const add = (node: TypeScript.Node, found: Found | undefined): unknown =>
    found && mistakes.push({ ...found, file: path, line: lineOf(node) });
  for (const { code, start = 0, messageText } of program.getSemanticDiagnostics(file)) {
    if (![UNKNOWN_NAME, NOT_EXPORTED, NO_MEMBER, WRONG_ARGUMENT_COUNT].some((codes) => codes.has(code))) continue;
    const node = nodeAt(file, start);
    if (isOnlyForTypes(node)) continue;
    const name = node.getText();
    if (UNKNOWN_NAME.has(code))
      add(node, { kind: "undefined-name", name, message: `\`${name}\` is not defined or imported.` });
    else if (NOT_EXPORTED.has(code)) add(node, missingExport(node, path, setting));
    else if (NO_MEMBER.has(code)) add(node, missingMember(node, setting));
    else {
      const call = ts.findAncestor(
        node,
        (outer): outer is Call => isCall(outer) && setting.altered.has(calleeOf(outer)),
      );
      if (call) add(call, staleCall(call, ts.flattenDiagnosticMessageText(messageText, " ")));
    }
  }
  if (/jsx?$/.test(path) && anyWordOf(setting.altered).test(file.text))
    forEachNode(file, (node) => {
      if (!isCall(node) || !setting.altered.has(calleeOf(node)) || isExpectedToThrow(node)) return;
      const omitted = omittedBy(node, setting.checker);
      if (omitted !== undefined) add(node, staleCall(node, `It leaves out \`${omitted}\`, which the function needs.`));
    });
  return mistakes;
}

function isCall(node: TypeScript.Node): node is Call {
  return loadCompiler().isCallOrNewExpression(node);
}

function isExpectedToThrow(node: TypeScript.Node): boolean {
  const expects = (outer: TypeScript.Node): boolean =>
    isCall(outer) && /^(throws|rejects|expect)$/.test(calleeOf(outer));
  const ts = loadCompiler();
  return ts.findAncestor(node, (outer) => ts.isFunctionLike(outer) && expects(outer.parent)) !== undefined;
}

function isOnlyForTypes(node: TypeScript.Node): boolean {
  const ts = loadCompiler();
  const isType = (outer: TypeScript.Node): boolean =>
    ts.isPartOfTypeNode(outer) ||
    ts.isTypeQueryNode(outer) ||
    ts.isInterfaceDeclaration(outer) ||
    ts.isTypeOnlyImportOrExportDeclaration(outer) ||
    (ts.isExportSpecifier(outer) && outer.parent.parent.moduleSpecifier === undefined);
  // The compiler asks for `React` at a tag's bracket, and a framework provides it.
  return !(ts.isIdentifier(node) || isCall(node.parent) || ts.isExpression(node)) || !!ts.findAncestor(node, isType);
}

function staleCall(call: Call, detail: string): Found {
  const name = calleeOf(call);
  return { kind: "stale-call", name, message: `This call does not fit the parameters of \`${name}\`. ${detail}` };
}

function missingExport(node: TypeScript.Node, path: string, { code, altered }: Setting): Found | undefined {
  const ts = loadCompiler();
  const statement = ts.findAncestor(node, (outer) => ts.isStatement(outer)) ?? node;
  const from = /["'`](.+?)["'`]/.exec(statement.getText())?.[1] ?? "";
  const target = code.targetsOf(path)(from);
  const name = ts.isImportClause(node.parent) ? "default" : node.getText();
  if (target.kind !== "own" || !listsItsExports(target.file, code)) return undefined;
  const isCommonJs = !code.fileOf(target.file).statements.some(isModuleSyntax);
  // An export of CommonJS can be set from anywhere.
  if (isCommonJs && !altered.has(name) && /\bexports\b(?! *= *\{|\.\w+ *=)|\.\.\./.test(code.textOf(target.file)))
    return undefined;
  const what = name === "default" ? "no default export" : `no export \`${name}\``;
  return { kind: "missing-export", name, message: `\`${from}\` has ${what}.` };
}

/** False where it passes on the exports of something that we do not read. */
function listsItsExports(path: string, code: JavaScriptCode, seen = new Set([path])): boolean {
  const stars = code.textOf(path).match(/(?<=export \* from ["'])[^"']+/g) ?? [];
  return stars.map(code.targetsOf(path)).every((target) => {
    if (target.kind !== "own" || code.usesFlow(target.file)) return false;
    return seen.has(target.file) || listsItsExports(target.file, code, seen.add(target.file));
  });
}

/** Objects gain members in many ways, so only one counts that the change removes, or that nothing defines. */
function missingMember(node: TypeScript.Node, { code, checker, altered }: Setting): Found | undefined {
  const ts = loadCompiler();
  const [name, { parent }] = [node.getText(), node];
  const isUnpacked =
    ts.isBindingElement(parent) && !parent.initializer && /\b(require|import)\(/.test(parent.parent.parent.getText());
  const isAccess = ts.isPropertyAccessExpression(parent);
  if (!(isAccess || isUnpacked) || name in Function.prototype) return undefined;
  const receiver = isAccess ? parent.expression : parent.parent;
  const type = checker.getTypeAtLocation(receiver);
  const { Class, ValueModule, ObjectLiteral } = ts.SymbolFlags;
  const symbol = type.getSymbol();
  if (!symbol || !(symbol.flags & (Class | ValueModule | ObjectLiteral)) || !hasKnownBases(symbol, checker))
    return undefined;
  const home = symbol.declarations?.[0]?.getSourceFile().fileName.slice(1) ?? "";
  const isPassedOn = isCall(parent.parent);
  const isAskedFor =
    isPassedOn &&
    (ts.isOptionalChain(parent.parent) ||
      RegExp(`\\.${name.replaceAll("$", "\\$")} *(&&|\\) *\\{|[!=]==?|\\?)`).test(node.getSourceFile().text));
  const isUsed = isUnpacked || isPassedOn || (symbol.flags & ValueModule && altered.has(name));
  const isInvoked = isCall(parent.parent) && parent.parent.expression === parent;
  const isGone = altered.has(name) || ((isInvoked || isUnpacked) && !code.defines(name));
  if (!isUsed || isAskedFor || !isGone || !listsItsExports(home, code) || isOpen(symbol)) return undefined;
  return {
    kind: "missing-export",
    name,
    message: `${isAccess ? `\`${receiver.getText()}\`` : "The module"} has no \`${name}\`.`,
  };
}

/** An empty object is filled later, and one that spreads another has members that we may not know. */
function isOpen({ valueDeclaration: declaration }: TypeScript.Symbol): boolean {
  const ts = loadCompiler();
  if (!declaration || !ts.isObjectLiteralExpression(declaration)) return false;
  return declaration.properties.length === 0 || declaration.properties.some(ts.isSpreadAssignment);
}

function hasKnownBases({ valueDeclaration: declaration }: TypeScript.Symbol, checker: TypeScript.TypeChecker): boolean {
  const ts = loadCompiler();
  const clauses = declaration && ts.isClassLike(declaration) ? declaration.heritageClauses : undefined;
  const base = clauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  const symbol = base && checker.getTypeAtLocation(base.expression).getSymbol();
  return (
    !base ||
    (!!symbol &&
      !!(symbol.flags & ts.SymbolFlags.Class) &&
      symbol.valueDeclaration !== declaration &&
      hasKnownBases(symbol, checker))
  );
}

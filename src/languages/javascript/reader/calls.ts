// In JavaScript every parameter is optional to the compiler, so it is silent on a call that a new one left behind.
import type TypeScript from "typescript";
import { loadCompiler } from "../compiler.js";
import { forEachNode } from "./nodes.js";

export type Call = TypeScript.CallExpression | TypeScript.NewExpression;

export function calleeOf({ expression }: Call): string {
  const ts = loadCompiler();
  if (ts.isPropertyAccessExpression(expression)) return expression.name.text;
  return ts.isIdentifier(expression) ? expression.text : "";
}

/** Whether this use of a value goes wrong when that is `undefined`. */
function needsValue(use: TypeScript.Node): boolean {
  const ts = loadCompiler();
  const { parent } = use;
  if (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent) || ts.isCallExpression(parent))
    return parent.expression === use ? !parent.questionDotToken : ts.isElementAccessExpression(parent);
  if (ts.isBinaryExpression(parent)) return /^([-+*/%]|\*\*|[<>]=?)$/.test(parent.operatorToken.getText());
  if (ts.isVariableDeclaration(parent)) return !ts.isIdentifier(parent.name);
  return ts.isTemplateSpan(parent) || ts.isForOfStatement(parent);
}

function testsValue({ parent }: TypeScript.Node): boolean {
  const ts = loadCompiler();
  if (ts.isBinaryExpression(parent)) return /^(&&|\|\||\?\?|[!=]=|instanceof)|^=$/.test(parent.operatorToken.getText());
  return [
    ts.isIfStatement,
    ts.isConditionalExpression,
    ts.isPrefixUnaryExpression,
    ts.isTypeOfExpression,
    ts.isOptionalChain,
  ].some((is) => is(parent));
}

/** The first parameter that the call leaves out, and that the function uses without ever asking whether it is there. */
export function omittedBy(call: Call, checker: TypeScript.TypeChecker): string | undefined {
  const ts = loadCompiler();
  const given = call.arguments ?? [];
  const declaration = checker.getResolvedSignature(call)?.declaration;
  if (!declaration || !("body" in declaration) || !declaration.body || given.some(ts.isSpreadElement)) return undefined;
  const { body } = declaration;
  const isNeeded = ({ name, initializer, dotDotDotToken, questionToken }: TypeScript.ParameterDeclaration): boolean => {
    if (initializer ?? dotDotDotToken ?? questionToken) return false;
    if (!ts.isIdentifier(name)) return true;
    const [symbol, uses] = [checker.getSymbolAtLocation(name), [] as TypeScript.Node[]];
    forEachNode(
      body,
      (node) => ts.isIdentifier(node) && checker.getSymbolAtLocation(node) === symbol && uses.push(node),
    );
    // A use under a condition may not be reached by this call.
    const isReached = (use: TypeScript.Node): boolean =>
      ts.findAncestor(use, (node) => (node === body ? "quit" : ts.isBlock(node) && ts.isIfStatement(node.parent))) ===
      undefined;
    const isChecked = uses.some(
      (use) => testsValue(use) || (ts.isCallExpression(use.parent) && testsValue(use.parent)),
    );
    return !isChecked && uses.some((use) => needsValue(use) && isReached(use));
  };
  return declaration.parameters.slice(given.length).find(isNeeded)?.name.getText();
}

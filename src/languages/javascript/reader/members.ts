// Objects gain members in many ways, so a missing one counts only where the repository lists them all.
import type TypeScript from "typescript";
import { literally } from "../../../support/words.js";
import type { Altered, Mistake } from "../../reader.js";
import { loadCompiler } from "../compiler.js";
import type { JavaScriptCode } from "./code.js";

const ADDS_MEMBERS = /\.prototype\b|\bObject\.(assign|definePropert\w+|setPrototypeOf)\(this|\bnew Proxy\b|\bthis\[/;

/** Only one counts that the change removes, or that nothing defines. */
export function missingMember(
  node: TypeScript.Node,
  checker: TypeScript.TypeChecker,
  altered: Altered,
  code: JavaScriptCode,
): Pick<Mistake, "kind" | "name" | "message"> | undefined {
  const ts = loadCompiler();
  const [name, { parent }] = [node.getText(), node];
  const isUnpacked =
    ts.isBindingElement(parent) && !parent.initializer && /\b(require|import)\(/.test(parent.parent.parent.getText());
  const isAccess = ts.isPropertyAccessExpression(parent);
  if (!(isAccess || isUnpacked) || name in Function.prototype) return undefined;
  const receiver = isAccess ? parent.expression : parent.parent;
  const owner = checker.getTypeAtLocation(receiver).getSymbol()?.valueDeclaration;
  if (!owner || !listsItsMembers(owner, checker, code)) return undefined;

  const call = ts.isCallOrNewExpression(parent.parent) ? parent.parent : undefined;
  const isTested = RegExp(`\\.${literally(name)} *(&&|\\) *\\{|[!=]==?|\\?)`);
  const isAskedFor = call && (ts.isOptionalChain(call) || isTested.test(node.getSourceFile().text));
  const isUsed = isUnpacked || call !== undefined || ts.isSourceFile(owner);
  const isGone = altered.has(name) || ((call?.expression === parent || isUnpacked) && !code.defines(name));
  if (!isUsed || isAskedFor || !isGone) return undefined;
  const message = `${isAccess ? `\`${receiver.getText()}\`` : "The module"} has no \`${name}\`.`;
  return { kind: "missing-export", name, message };
}

/** A call of what `require` gave, where the module exports an object. */
export function calledModule(
  callee: TypeScript.Node,
  checker: TypeScript.TypeChecker,
  code: JavaScriptCode,
): Pick<Mistake, "kind" | "name" | "message"> | undefined {
  const ts = loadCompiler();
  const declaration = checker.getSymbolAtLocation(callee)?.declarations?.[0];
  const isRequired =
    declaration && ts.isVariableDeclaration(declaration) && /= *require\([^()]*\)$/.test(declaration.getText());
  const type = isRequired ? checker.getTypeAtLocation(callee) : undefined;
  const owner = type?.getSymbol()?.valueDeclaration;
  if (!owner || type.getCallSignatures().length + type.getConstructSignatures().length > 0) return undefined;
  // Only a module that ends up as a written-out object surely is no function.
  const assigned = owner.getSourceFile().text.match(/\bmodule\b(?!\.exports\.)(\.exports *= *\{)?/g) ?? [];
  if (!assigned.every((text) => text.endsWith("{")) || !listsItsMembers(owner, checker, code)) return undefined;
  const name = callee.getText();
  return { kind: "stale-call", name, message: `\`${name}\` is called, but its module exports an object.` };
}

/** True of a module, an object at a module's top, and a class, unless they take members from elsewhere. */
function listsItsMembers(
  owner: TypeScript.Node,
  checker: TypeScript.TypeChecker,
  code: JavaScriptCode,
  subclasses: readonly TypeScript.Node[] = [],
): boolean {
  const ts = loadCompiler();
  const home = owner.getSourceFile();
  if (ts.isSourceFile(owner)) return code.listsItsExports(home.fileName.slice(1));
  if (ts.isObjectLiteralExpression(owner)) {
    const isPassedOn = ts.findAncestor(owner, (outer) => ts.isCallOrNewExpression(outer) || ts.isFunctionLike(outer));
    return !isPassedOn && owner.properties.length > 0 && !owner.properties.some(ts.isSpreadAssignment);
  }
  if (!ts.isClassLike(owner) || ADDS_MEMBERS.test(home.text) || subclasses.includes(owner)) return false;
  const extended = owner.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  const base = extended && checker.getTypeAtLocation(extended.expression).getSymbol()?.valueDeclaration;
  return !extended || (!!base && listsItsMembers(base, checker, code, [...subclasses, owner]));
}

import type TypeScript from "typescript";
import type { Import } from "../../reader.js";
import { loadCompiler } from "../compiler.js";
import { forEachNode, lineOf } from "./nodes.js";

/** A condition on what the machine has. One on the program's own input guards nothing. */
const AVAILABILITY =
  /\benv\b|platform|[vV]ersion|\btypeof\b|exists|[aA]vail|[iI]nstall|\b(is)?([dD]ev|[pP]rod|[tT]est)|\b_*[A-Z]{2}[A-Z_\d]*\b/;

function isGuarded(call: TypeScript.CallExpression): boolean {
  const ts = loadCompiler();
  const guards = (node: TypeScript.Node): boolean => {
    if (ts.isTryStatement(node)) return node.catchClause !== undefined;
    if (ts.isIfStatement(node)) return AVAILABILITY.test(node.expression.getText());
    if (ts.isConditionalExpression(node)) return true;
    if (ts.isPropertyAccessExpression(node)) return node.name.text === "catch";
    return ts.isCallExpression(node) && /\b(expect|throws|rejects)$/.test(node.expression.getText());
  };
  return ts.findAncestor(call, guards) !== undefined;
}

function namesTakenFrom(call: TypeScript.CallExpression): string[] {
  const ts = loadCompiler();
  const { parent } = ts.isAwaitExpression(call.parent) ? call.parent : call;
  if (!ts.isVariableDeclaration(parent) || !ts.isObjectBindingPattern(parent.name)) return [];
  return parent.name.elements
    .filter(({ dotDotDotToken, initializer }) => !dotDotDotToken && !initializer)
    .map(({ propertyName, name }) => (propertyName ?? name).getText());
}

export function importsIn(file: TypeScript.SourceFile): Import[] {
  const ts = loadCompiler();
  const imports: Import[] = [];
  const add = (literal: TypeScript.Node | undefined, names: string[], guarded: boolean): void => {
    if (literal && ts.isStringLiteralLike(literal))
      imports.push({
        line: lineOf(literal),
        specifier: literal.text,
        names,
        isGuarded: guarded,
        isConditional: !!ts.findAncestor(literal, ts.isIfStatement),
      });
  };
  const addDeclared = (literal: TypeScript.Node | undefined, isForTypes: boolean, list?: TypeScript.Node): void => {
    const items = list && (ts.isNamedImports(list) || ts.isNamedExports(list)) ? [...list.elements] : [];
    const values = items.filter(({ isTypeOnly }) => !isTypeOnly);
    const names = values.map(({ propertyName, name }) => (propertyName ?? name).text);
    add(literal, names, isForTypes || (items.length > 0 && values.length === 0));
  };
  forEachNode(file, (node) => {
    if (ts.isImportDeclaration(node)) {
      const clause = node.importClause;
      addDeclared(node.moduleSpecifier, clause?.phaseModifier === ts.SyntaxKind.TypeKeyword, clause?.namedBindings);
    } else if (ts.isExportDeclaration(node)) addDeclared(node.moduleSpecifier, node.isTypeOnly, node.exportClause);
    else if (ts.isExternalModuleReference(node)) add(node.expression, [], false);
    else if (ts.isCallExpression(node)) {
      const { expression: callee } = node;
      const loads =
        callee.kind === ts.SyntaxKind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === "require");
      if (loads) add(node.arguments[0], namesTakenFrom(node), isGuarded(node));
    }
  });
  return imports;
}

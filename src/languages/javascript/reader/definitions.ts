import { posix } from "node:path";
import type TypeScript from "typescript";
import { BASE_CLASS_NAME, type Definition, MEANT_TO_REFUSE, type Stub, TODO } from "../../reader.js";
import { loadCompiler } from "../compiler.js";
import { forEachNode, lineOf, nameOf } from "./nodes.js";

const THROWS = /^throw\b.*\b(not ?(yet )?implemented|unimplemented|todo)/is;
const DOES_NOTHING = /^(return( (null|undefined|true|false|0|""|''|\[\]|\{\}|\w+))?|console\.\w+\(.*\));?$/s;

interface NamedFunction {
  id: string;
  name: string;
  node: TypeScript.FunctionLikeDeclaration;
  className?: string;
}

function functionsIn(file: TypeScript.SourceFile): NamedFunction[] {
  const ts = loadCompiler();
  const functions: NamedFunction[] = [];
  forEachNode(file, (candidate) => {
    if (!ts.isFunctionLike(candidate) || !("body" in candidate) || candidate.body === undefined) return;
    const node = candidate;
    const className = ts.isClassLike(node.parent) ? (nameOf(node.parent) ?? "") : undefined;
    const name = ts.isConstructorDeclaration(node) ? className : nameOf(node);
    if (name) functions.push({ id: className ? `${className}.${name}` : name, name, node, className });
  });
  return functions;
}

function exportsOf(file: TypeScript.SourceFile): string[] {
  const ts = loadCompiler();
  const names: (string | undefined)[] = [];
  forEachNode(file, (node) => {
    if (ts.isExportSpecifier(node)) names.push(node.name.text);
    else if (ts.isExportAssignment(node) || node.kind === ts.SyntaxKind.DefaultKeyword) names.push("default");
    else if (node.kind === ts.SyntaxKind.ExportKeyword) {
      const { parent } = node;
      const declared = ts.isVariableStatement(parent) ? parent.declarationList.declarations : [parent];
      const isDefault = ts.getCombinedModifierFlags(parent as TypeScript.Declaration) & ts.ModifierFlags.Default;
      if (!isDefault) names.push(...declared.map((declaration) => nameOf(declaration as TypeScript.Declaration)));
    } else if (ts.isBinaryExpression(node) && ts.isPropertyAccessExpression(node.left)) {
      const match = /^(?:module\.exports$|(?:module\.)?exports\.(\w+)$)/.exec(node.left.getText());
      const listed = ts.isObjectLiteralExpression(node.right) ? node.right.properties.map(nameOf) : undefined;
      if (match) names.push(...(match[1] === undefined ? (listed ?? ["default"]) : [match[1]]));
    }
  });
  return names.filter((name) => name !== undefined);
}

export function definitionsIn(file: TypeScript.SourceFile): Definition[] {
  const ts = loadCompiler();
  const callable = functionsIn(file).map(({ id, name, node }) => ({
    id,
    name,
    parameters: node.parameters.map((parameter) => ({
      name: ts.isIdentifier(parameter.name) ? parameter.name.text : "{}",
      isOptional: !!(parameter.initializer ?? parameter.questionToken ?? parameter.dotDotDotToken),
    })),
  }));
  // An importer of a default export has to write only the file's name.
  const { name: stem, dir } = posix.parse(file.fileName);
  const own = stem === "index" ? posix.basename(dir) : stem;
  return [
    ...callable,
    ...exportsOf(file).map((name) => ({ id: `export ${name}`, name: name === "default" ? own : name })),
  ];
}

/** `isDefinedTwice` tells a method that another class overrides, or that itself overrides one. */
export function stubsIn(file: TypeScript.SourceFile, isDefinedTwice: (name: string) => boolean): Stub[] {
  const ts = loadCompiler();
  const isStub = ({ name, node, className }: NamedFunction): boolean => {
    if (node.body === undefined || !ts.isBlock(node.body)) return false;
    const statements = node.body.statements.map((statement) => statement.getText());
    if (!statements.every((statement) => THROWS.test(statement) || DOES_NOTHING.test(statement))) return false;
    const thrown = statements.find((statement) => THROWS.test(statement));
    const text = node.body.getText();
    if (TODO.test(thrown ? text.replace(thrown, "") : text)) return true;
    if (
      thrown === undefined ||
      MEANT_TO_REFUSE.test(text) ||
      /@abstract|not ?impl/i.test(node.getFullText().replace(text, ""))
    )
      return false;
    // An object's defaults, such as a context's, are meant to be replaced.
    if (ts.isPropertyAssignment(node.parent) || ts.isObjectLiteralExpression(node.parent)) return !isDefinedTwice(name);
    if (className === undefined) return true;
    const isAbstract = ts.getCombinedModifierFlags(node.parent as TypeScript.Declaration) & ts.ModifierFlags.Abstract;
    return !(isAbstract || BASE_CLASS_NAME.test(className) || isDefinedTwice(name));
  };
  return functionsIn(file)
    .filter(isStub)
    .map(({ id, node }) => ({ name: id, line: lineOf(node) }));
}

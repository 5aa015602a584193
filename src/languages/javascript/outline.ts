import type { Node, Program } from "@babel/types";
import type { Statement } from "../language.js";
import { contains, isFunctionOrClass, walk } from "./walk.js";

function namesIn(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap(namesIn);
    case "ObjectProperty":
      return namesIn(pattern.value);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function withoutExport(statement: Node): Node {
  return ("declaration" in statement ? statement.declaration : undefined) ?? statement;
}

/** The names that a top-level statement declares for the whole program. */
export function declaredBy(statement: Node): string[] {
  const node = withoutExport(statement);
  if (node.type === "ImportDeclaration") return node.specifiers.map(({ local }) => local.name);
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return namesIn(node.id);
  const names: string[] = [];
  walk(node, (inner) => {
    if (inner.type === "VariableDeclaration" && (inner === node || inner.kind === "var")) {
      names.push(...inner.declarations.flatMap(({ id }) => namesIn(id)));
    }
    return !isFunctionOrClass(inner);
  });
  return names;
}

/** Scopes within one statement are not told apart: a name that is bound anywhere in it counts as its own. */
function freeNamesOf(statement: Node): string[] {
  const read = new Set<string>();
  const bound = new Set<string>();
  walk(statement, (node, key, parent) => {
    if (["id", "params", "param", "local"].includes(key) && parent?.type !== "ExportSpecifier") {
      for (const name of namesIn(node)) bound.add(name);
    }
    const isLabel = ["key", "property", "label", "imported", "exported", "meta"].includes(key);
    const isComputed = parent !== undefined && "computed" in parent && parent.computed === true;
    if (node.type === "Identifier" && (!isLabel || isComputed)) read.add(node.name);
  });
  walk(statement, (node) => {
    if (node.type === "ThisExpression") read.add("this");
    return node.type === "ArrowFunctionExpression" || !isFunctionOrClass(node);
  });
  return [...read].filter((name) => !bound.has(name));
}

// `{ a: 1 }` parses as a block with a label.
const LITERAL_PART =
  /Literal$|^(Array|Object|Sequence)Expression$|^ObjectProperty$|^(Expression|Block|Labeled|Empty)Statement$/;

function kindOf(statement: Node): Statement["kind"] {
  const node = withoutExport(statement);
  if (isFunctionOrClass(node)) return "definition";
  if (node.type === "VariableDeclaration" && node.declarations.every(({ init }) => init && isFunctionOrClass(init))) {
    return "definition";
  }
  const doesSomething = contains(node, ({ type }) => type !== "Identifier" && !LITERAL_PART.test(type));
  return doesSomething || freeNamesOf(node).length > 0 ? "action" : "literal";
}

/** Outside strict mode, `x = 1` makes a global. */
function assignedBy(statement: Node): string[] {
  const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  return expression?.type === "AssignmentExpression" && expression.operator === "=" ? namesIn(expression.left) : [];
}

export function outlineOf(program: Program, code: string, sourceLine: (line: number) => number): Statement[] {
  return program.body.map((statement) => ({
    line: sourceLine(statement.loc?.start.line ?? 1),
    source: code.slice(statement.start ?? 0, statement.end ?? 0),
    defines: [...declaredBy(statement), ...assignedBy(statement)],
    uses: freeNamesOf(statement),
    kind: kindOf(statement),
  }));
}

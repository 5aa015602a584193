import type { Definition, Parameter } from "../../reader.js";
import { childrenOf, fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import type { PythonFile } from "../syntax/python-file.js";

const CHANGES_NO_CALL = /^@(staticmethod|classmethod|(abc\.)?abstractmethod|override|(dataclasses\.)?dataclass)\b/;

export interface PythonDefinition extends Definition {
  node: SyntaxNode;
  /** The class whose member it is. */
  owner?: SyntaxNode;
  /** A decorator may have given it other parameters. */
  isWrapped?: boolean;
}

export function decoratorsOf({ parent }: SyntaxNode, file: PythonFile): string[] {
  return childrenOf(parent, "decorator").map((decorator) => file.sourceOf(decorator));
}

function parametersOf(definition: SyntaxNode, file: PythonFile): Parameter[] {
  const parameters = fieldOf(definition, "parameters")?.children.filter(({ type }) => !/^[(),]$/.test(type)) ?? [];
  return parameters.map((parameter) => {
    const name = /^[\w*/]+/u.exec(file.sourceOf(parameter))?.[0] ?? "";
    return { name, isOptional: /^[*/]/.test(name) || fieldOf(parameter, "value") !== undefined };
  });
}

/** The parameters of a dataclass or a named tuple. */
function fieldsOf(definition: SyntaxNode, file: PythonFile): Parameter[] {
  const statements = fieldOf(definition, "body")?.children ?? [];
  return statements
    .flatMap((statement) => childrenOf(statement, "assignment"))
    .filter((assignment) => fieldOf(assignment, "type"))
    .map((field) => ({ name: file.sourceOf(fieldOf(field, "left")), isOptional: !!fieldOf(field, "right") }));
}

/** The functions, classes and variables of a module and its classes. */
export function definitionsIn(file: PythonFile, scope = file.tree.root, owner?: SyntaxNode): PythonDefinition[] {
  const definitions: PythonDefinition[] = [];
  const className = owner ? file.nameOf(owner) : "";
  const add = (name: string, more: Omit<PythonDefinition, "id" | "name">): number =>
    definitions.push({
      id: className ? `${className}.${name}` : name,
      name: name === "__init__" ? className : name,
      ...more,
    });
  walk(scope, (node) => {
    const left = node.type === "assignment" ? fieldOf(node, "left") : undefined;
    for (const target of left ? [left, ...left.children] : [])
      if (target.type === "identifier" && !target.field?.match(/object|attribute|value|subscript/))
        add(file.sourceOf(target), { node, owner });
    if (node.type !== "function_definition" && node.type !== "class_definition") return true;
    const decorators = decoratorsOf(node, file);
    const isWrapped = decorators.some((decorator) => !CHANGES_NO_CALL.test(decorator));
    if (node.type === "function_definition") {
      add(file.nameOf(node), { node, owner, isWrapped, parameters: parametersOf(node, file) });
      return false;
    }
    const isRecord = /dataclass|NamedTuple/.test(decorators.join() + file.sourceOf(fieldOf(node, "superclasses")));
    add(file.nameOf(node), { node, owner, isWrapped, parameters: isRecord ? fieldsOf(node, file) : undefined });
    definitions.push(...definitionsIn(file, fieldOf(node, "body"), node));
    return false;
  });
  return definitions;
}

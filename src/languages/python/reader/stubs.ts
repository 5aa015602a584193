import { BASE_CLASS_NAME, MEANT_TO_REFUSE, type Stub, TODO } from "../../reader.js";
import { fieldOf } from "../../tree-sitter.js";
import { isDocstring, type PythonFile } from "../syntax/python-file.js";
import { decoratorsOf, type PythonDefinition } from "./definitions.js";

const RAISES = /^raise (NotImplemented|.*\b(not (yet )?implemented|todo)\b)/is;
const DOES_NOTHING = /^(pass|\.\.\.|return( (None|True|False|0|""|''|\[\]|\{\}|\(\)|\w+))?|(print|log\w*\.\w+)\(.*)$/s;

/** `isDefinedTwice` tells a method that another class overrides, or that itself overrides one. */
export function stubsIn(
  file: PythonFile,
  definitions: readonly PythonDefinition[],
  isDefinedTwice: (name: string) => boolean,
): Stub[] {
  const isStub = ({ node, owner, name }: PythonDefinition): boolean => {
    const body = fieldOf(node, "body")?.children.filter((statement) => !isDocstring(statement)) ?? [];
    const statements = body.map((statement) => file.sourceOf(statement));
    if (!statements.every((statement) => RAISES.test(statement) || DOES_NOTHING.test(statement))) return false;
    const bases = owner ? file.sourceOf(fieldOf(owner, "superclasses")) : "";
    if (/abstract|overload|hookspec|dispatch/.test(decoratorsOf(node, file).join()) || /\bProtocol\b/.test(bases))
      return false;
    const raised = statements.find((statement) => RAISES.test(statement));
    // A comment at the end of a body lies outside its node.
    const trailing = /^(?:[ \t]*(?:#.*)?)(?:\n[ \t]+#.*)*/.exec(file.text.slice(node.to))?.[0] ?? "";
    const text = file.sourceOf(node) + trailing;
    if (TODO.test(raised ? text.replace(raised, "") : text)) return true;
    if (raised === undefined || MEANT_TO_REFUSE.test(text)) return false;
    return !owner || !(BASE_CLASS_NAME.test(file.nameOf(owner)) || /\bABC/.test(bases) || isDefinedTwice(name));
  };
  return definitions
    .filter((definition) => definition.node.type === "function_definition" && isStub(definition))
    .map(({ id, node }) => ({ name: id, line: file.lineAt(node.from) }));
}

// A quick guess at which calls do not fit their function. pyright decides on those.
import type { Altered } from "../../reader.js";
import { fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import type { PythonFile } from "../syntax/python-file.js";
import type { PythonCode } from "./code.js";
import type { PythonDefinition } from "./definitions.js";

function fits(call: SyntaxNode, { parameters, owner }: PythonDefinition, file: PythonFile): boolean {
  const list = fieldOf(call, "arguments");
  const given =
    list?.type === "argument_list" ? list.children.filter(({ type }) => !/^([(),]|comment)$/.test(type)) : [list];
  if (parameters === undefined || given.some((argument) => argument?.type.endsWith("_splat"))) return true;
  const keywords = given.flatMap((argument) =>
    argument?.type === "keyword_argument" ? file.sourceOf(fieldOf(argument, "name")) : [],
  );
  const own = parameters.filter(
    ({ name }, index) => name !== "/" && !(owner && index === 0 && /^(self|cls)$/.test(name)),
  );
  const count = given.length - keywords.length;
  const star = own.findIndex(({ name }) => name.startsWith("*"));
  const left = own.slice(star === -1 ? count : Math.min(count, star));
  const takesMore = (stars: RegExp): boolean => own.some(({ name }) => stars.test(name));
  return (
    (count <= (star === -1 ? own.length : star) || takesMore(/^\*\w/)) &&
    keywords.every((keyword) => takesMore(/^\*\*/) || left.some(({ name }) => name === keyword)) &&
    left.every(({ name, isOptional }) => isOptional || keywords.includes(name))
  );
}

/** The names of the repository's functions that a call in the file may not fit. */
export function misfitsIn(path: string, altered: Altered, code: PythonCode): string[] {
  const file = code.fileOf(path);
  const own = new Set([
    ...code.definitionsOf(path).map(({ name }) => name),
    ...code.outline(path).imports.flatMap(({ package: from, names }) => (from ? [] : names)),
  ]);
  const misfits: string[] = [];
  walk(file.tree.root, (node) => {
    const name = file.calleeOf(node);
    const isSurelyOwn = own.has(name) && /^(self\.)?\w+$/.test(file.sourceOf(fieldOf(node, "function")));
    const fitting = isSurelyOwn || altered.has(name) ? code.callablesOf(name).map((to) => fits(node, to, file)) : [];
    if (fitting.includes(false) && (altered.has(name) || !fitting.includes(true))) misfits.push(name);
    return true;
  });
  return misfits;
}

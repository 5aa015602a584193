import type { Mistake } from "../../reader.js";
import { fieldOf, type SyntaxNode } from "../../tree-sitter.js";
import type { PythonFile } from "../syntax/python-file.js";
import { hasAncestor, nodeAt } from "./nodes.js";
import type { Lint } from "./ruff.js";

const ASKS_FOR_VERSION = /version|\bPY\d|TYPE_CHECKING/;
const POSTPONES_TYPES = /^from __future__ import .*\bannotations\b/m;

/** Of those that Ruff reports, the names that running the code can stop at. */
export function undefinedNamesIn(path: string, file: PythonFile, lints: readonly Lint[]): Mistake[] {
  const asksForVersion = (outer: SyntaxNode): boolean =>
    outer.type === "if_statement" && ASKS_FOR_VERSION.test(file.sourceOf(fieldOf(outer, "condition")));
  const mistakes = lints.flatMap((found): Mistake | [] => {
    const { isSyntax, code: rule, message, line } = found;
    // A package's `__all__` may name its modules.
    if (isSyntax || (rule === "F822" && path.endsWith("__init__.py"))) return [];
    const node = nodeAt(file, found);
    // A quoted type is not looked up, or is looked up by a library among its own models.
    if ((rule === "F821" && node.type === "string_content") || hasAncestor(node, asksForVersion)) return [];
    const name = /`(.+?)`/.exec(message)?.[1] ?? "";
    const problem = rule === "F823" ? "is read before this function sets it" : "is not defined or imported";
    const isDoubtful = POSTPONES_TYPES.test(file.text) && hasAncestor(node, ({ type }) => type === "type");
    return { kind: "undefined-name", file: path, line, name, message: `\`${name}\` ${problem}.`, isDoubtful };
  });
  const sure = new Set(mistakes.flatMap(({ name, isDoubtful }) => (isDoubtful ? [] : name)));
  return mistakes.filter(({ name, isDoubtful }) => !isDoubtful || !sure.has(name));
}

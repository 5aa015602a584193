import type { Import } from "../../reader.js";
import { childrenOf, fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import type { PythonFile } from "../syntax/python-file.js";

export const IMPORT_ERRORS = /\b(ImportError|ModuleNotFoundError|AttributeError|(Base)?Exception)\b/;

/** Whether a `try` or a `with` around the node expects one of these errors. */
export function isCaught(node: SyntaxNode, errors: RegExp, file: PythonFile): boolean {
  const headOf = (clause: SyntaxNode): string => file.text.slice(clause.from, childrenOf(clause, "block")[0]?.from);
  for (let inner = node; inner.parent; inner = inner.parent) {
    const { parent } = inner;
    const clauses = parent.type === "try_statement" ? childrenOf(parent, "except_clause").map(headOf) : [];
    if (clauses.some((head) => errors.test(head.replace(/^except\s*:/, "BaseException")))) return true;
    if (parent.type === "with_statement" && errors.test(headOf(parent))) return true;
  }
  return false;
}

/** A condition on what the machine has. One on the program's own input guards nothing. */
const AVAILABILITY =
  /TYPE_CHECKING|MYPY|version|platform|os\.name|find_spec|hasattr|avail|install|\b_?[A-Z]{2}[A-Z_\d]*\b/;

function isGuarded(node: SyntaxNode, file: PythonFile): boolean {
  for (let outer = node.parent; outer; outer = outer.parent)
    if (outer.type === "if_statement" && AVAILABILITY.test(file.sourceOf(fieldOf(outer, "condition")))) return true;
  return isCaught(node, IMPORT_ERRORS, file);
}

function isConditional({ type, parent }: SyntaxNode): boolean {
  return type === "if_statement" || (parent !== undefined && isConditional(parent));
}

/** An import of one module or one name, with the name that it binds. */
export interface BindingImport extends Import {
  bound: string;
}

export function importsIn(file: PythonFile): BindingImport[] {
  const imports: BindingImport[] = [];
  walk(file.tree.root, (node) => {
    if (node.type !== "import_statement" && node.type !== "import_from_statement") return true;
    const items = node.children
      .filter(({ field }) => field === "name")
      .map((item) => ({
        name: file.sourceOf(fieldOf(item, "name") ?? item),
        bound: file.sourceOf(fieldOf(item, "alias") ?? item),
      }));
    const from = file.sourceOf(fieldOf(node, "module_name")).replace(/\s/g, "");
    const place = {
      line: file.lineAt(node.from),
      isGuarded: isGuarded(node, file),
      isConditional: isConditional(node),
    };
    const star = childrenOf(node, "wildcard_import").map(() => ({ name: "*", bound: "*" }));
    for (const { name, bound } of [...items, ...star])
      imports.push({ ...place, specifier: from || name, names: from ? [name] : [], bound });
    return false;
  });
  return imports;
}

/** Each read of `module.name`, where nothing else in the file takes the module's name. */
export function memberUsesIn(file: PythonFile, modules: ReadonlyMap<string, Import>): Import[] {
  const uses = new Map<string, Import & { owner: string }>();
  const rebound = new Set<string>();
  walk(file.tree.root, (node) => {
    if (node.type.startsWith("import_")) return false;
    const owner = node.type === "identifier" ? file.sourceOf(node) : "";
    const [module, parent] = [modules.get(owner), node.parent];
    if (module === undefined || parent === undefined || node.field === "attribute") return true;
    if (node.field !== "object" || parent.field === "left") return rebound.add(owner);
    const name = file.sourceOf(fieldOf(parent, "attribute"));
    const use = { ...module, owner, names: [name], line: file.lineAt(node.from), isMemberUse: true };
    if (!isGuarded(node, file) && !uses.has(`${owner}.${name}`)) uses.set(`${owner}.${name}`, use);
    return true;
  });
  return [...uses.values()].filter(({ owner }) => !rebound.has(owner));
}

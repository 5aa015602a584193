import { lineFinder } from "../../support/lines.js";
import type { Statement } from "../language.js";
import { type Parse, type SyntaxNode, walk } from "../tree-sitter.js";

const OWN_SCOPE = /^((function|class)_definition|lambda|\w+_comprehension|generator_expression)$/;
const GROUPING =
  /^((tuple|list|(list|dictionary)_splat)(_pattern)?|(pattern|expression)_list|parenthesized_expression)$/;
const DEFINITION = /^(function|class|decorated)_definition$/;
const DOES_SOMETHING =
  /^(identifier|call|(binary|boolean|comparison)_operator|attribute|subscript|ERROR|(?!expression)\w+_statement)$/;
// These two are matched against a node's place: its parent's type, a dot, and its field.
const BINDS =
  /^((assignment|for_statement|for_in_clause)\.left|(named_expression|\w+_definition|(typed_)?default_parameter)\.name|aliased_import\.alias|((lambda_)?parameters|typed_parameter|as_pattern_target|splat_pattern|(global|nonlocal)_statement)\.)$/;
const LABELS = /^(attribute\.attribute|keyword_argument\.name|keyword_pattern\.)$/;

type Role = "binds" | "reads" | "label";

/** The parser is tolerant, and only names are taken from it. Whether code is valid is for Python to say. */
export function outlineOf(code: string, parse: Parse): Statement[] {
  const lineAt = lineFinder(code);
  const { root } = parse(code);
  const statements = root.type === "ERROR" ? looseStatements(root, lineAt) : root.children;
  return statements
    .filter(({ type }) => type !== ";")
    .map((node) => ({ line: lineAt(node.from), source: code.slice(node.from, node.to), ...describe(node, code) }));
}

/** Where the parser gave up, whole statements stand among stray tokens. Those of one line count as one statement. */
function looseStatements(root: SyntaxNode, lineAt: (offset: number) => number): SyntaxNode[] {
  const statements: SyntaxNode[] = [];
  for (const node of root.children) {
    const last = statements.at(-1);
    if (/_(statement|definition)$/.test(node.type)) statements.push(node);
    else if (last?.type === "ERROR" && lineAt(last.to) === lineAt(node.from)) {
      last.children.push(node);
      last.to = node.to;
    } else statements.push({ type: "ERROR", from: node.from, to: node.to, children: [node] });
  }
  return statements.length > 0 ? statements : [root];
}

function describe(statement: SyntaxNode, code: string): Pick<Statement, "defines" | "uses" | "kind"> {
  const [defines, locals, reads] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const seen: { scope?: SyntaxNode; token?: SyntaxNode; action: boolean } = { action: false };
  walk(statement, (node) => {
    if (seen.scope && node.from >= seen.scope.to) seen.scope = undefined;
    if (OWN_SCOPE.test(node.type)) seen.scope ??= node;
    seen.action ||= DOES_SOMETHING.test(node.type);
    if (node.type === "wildcard_import") defines.add("*");
    const previous = seen.token;
    if (node.children.length === 0) seen.token = node;
    if (node.type !== "identifier" || node.from === node.to) return;
    const name = code.slice(node.from, node.to);
    const placed = roleOf(node);
    const role = placed === "reads" && looksBound(node, previous, code) ? "binds" : placed;
    const isOwnName = node.parent === seen.scope && node.field === "name";
    const isGlobal = seen.scope === undefined || isOwnName || node.parent?.type === "global_statement";
    if (role === "binds") (isGlobal ? defines : locals).add(name);
    if (role === "reads") reads.add(name);
  });
  const kind = DEFINITION.test(statement.type) ? "definition" : seen.action ? "action" : "literal";
  return { defines: [...defines], uses: [...reads].filter((name) => !locals.has(name)), kind };
}

/** By its neighbours alone, which holds also in a block that does not parse: later blocks may build on that. */
function looksBound({ from, to }: SyntaxNode, previous: SyntaxNode | undefined, code: string): boolean {
  const startsLine = previous === undefined || code.slice(previous.to, from).includes("\n");
  const after = code.slice(to, to + 40);
  if (previous?.type === "as") return !/^[.[]/.test(after);
  return /^(def|class)$/.test(previous?.type ?? "") || (startsLine && /^ *=(?!=)/.test(after));
}

function placeOf({ parent, field = "" }: SyntaxNode): string {
  return `${parent?.type ?? ""}.${field}`;
}

function roleOf(name: SyntaxNode): Role {
  const { parent } = name;
  if (parent?.type === "dotted_name") return parent.children[0] === name ? roleOfPath(parent) : "label";
  // `type Pair = …`, and the type parameters of a definition.
  const owner = parent?.type === "type" ? parent : undefined;
  if (owner?.field === "left" || owner?.parent?.field === "type_parameters") return "binds";
  let node = name;
  while (node.parent && GROUPING.test(node.parent.type)) node = node.parent;
  if (LABELS.test(placeOf(node))) return "label";
  return BINDS.test(placeOf(node)) ? "binds" : "reads";
}

/** Of the first name of `a.b`, in an import or a `case`. */
function roleOfPath(path: SyntaxNode): Role {
  const place = placeOf(path);
  if (place.includes("import")) return place.endsWith("_statement.name") ? "binds" : "label";
  return path.children.length === 1 && place !== "class_pattern." ? "binds" : "reads";
}

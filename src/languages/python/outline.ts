import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { Statement } from "../language.js";

const OWN_SCOPE = /^(FunctionDefinition|ClassDefinition|LambdaExpression|\w*ComprehensionExpression)$/;
const GROUPING = /^(Tuple|Array|Parenthesized)Expression$/;
const DEFINITION = /^(FunctionDefinition|ClassDefinition|DecoratedStatement)$/;
const DOES_SOMETHING = /^(VariableName|(Call|Binary|Member)Expression|⚠|(?!Expression)\w+Statement)$/;

type Role = "binds" | "reads" | "label";

/** The parser is tolerant, and only names are taken from it. Whether code is valid is for Python to say. */
export function outlineOf(code: string): Statement[] {
  const statements: Statement[] = [];
  let line = 1;
  let counted = 0;
  for (let node = parser.parse(code).topNode.firstChild; node !== null; node = node.nextSibling) {
    if (node.name === "Comment") continue;
    line += code.slice(counted, node.from).split("\n").length - 1;
    counted = node.from;
    statements.push({ line, source: code.slice(node.from, node.to), ...describe(node, code) });
  }
  return statements;
}

function describe(statement: SyntaxNode, code: string): Pick<Statement, "defines" | "uses" | "kind"> {
  const [defines, locals, reads] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const seen = { depth: 0, action: false };
  statement.cursor().iterate(
    ({ name: type, node }) => {
      if (OWN_SCOPE.test(type)) seen.depth += 1;
      seen.action ||= DOES_SOMETHING.test(type);
      if (type === "*" && node.parent?.name === "ImportStatement") defines.add("*");
      if (type !== "VariableName") return;
      const name = code.slice(node.from, node.to);
      const role = roleOf(node, code);
      const isOwnName = ["def", "class"].includes(node.prevSibling?.name ?? "");
      const isGlobal = seen.depth - Number(isOwnName) === 0 || node.parent?.name === "ScopeStatement";
      if (role === "binds") (isGlobal ? defines : locals).add(name);
      if (role === "reads") reads.add(name);
    },
    ({ name: type }) => {
      if (OWN_SCOPE.test(type)) seen.depth -= 1;
    },
  );
  const kind = DEFINITION.test(statement.name) ? "definition" : seen.action ? "action" : "literal";
  return { defines: [...defines], uses: [...reads].filter((name) => !locals.has(name)), kind };
}

function roleOf(name: SyntaxNode, code: string): Role {
  let node = name;
  while (node.parent && GROUPING.test(node.parent.name)) node = node.parent;
  const [previous, next] = [node.prevSibling?.name, node.nextSibling?.name];
  const parent = node.parent?.name ?? "";
  if (parent === "ImportStatement") {
    const isBound = previous !== "." && next !== "as" && !isFollowedBy(node, "import");
    return isBound ? "binds" : "label";
  }
  if (previous === "as" || previous === "def" || previous === "class" || previous === "type") return "binds";
  if (parent === "ParamList") return previous === "AssignOp" ? "reads" : "binds";
  if (parent === "ArgList" && next === "AssignOp") return code[node.nextSibling?.from ?? 0] === "=" ? "label" : "binds";
  if (parent === "AssignStatement" || parent === "NamedExpression") {
    return next === "TypeDef" || isFollowedBy(node, "AssignOp") ? "binds" : "reads";
  }
  if (parent === "CapturePattern" || parent === "ScopeStatement") return "binds";
  if (previous === "." || parent === "KeywordPattern") return "label";
  return isLoopTarget(node) ? "binds" : "reads";
}

function isFollowedBy(node: SyntaxNode, name: string): boolean {
  for (let sibling = node.nextSibling; sibling !== null; sibling = sibling.nextSibling)
    if (sibling.name === name) return true;
  return false;
}

function isLoopTarget(node: SyntaxNode): boolean {
  let sibling = node.prevSibling;
  // Bounded, or a long list of names would take quadratic time.
  for (let step = 0; step < 20 && sibling && /^(,|\*|VariableName|TupleExpression)$/.test(sibling.name); step++) {
    sibling = sibling.prevSibling;
  }
  return sibling?.name === "for";
}

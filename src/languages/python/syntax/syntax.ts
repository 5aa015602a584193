import type { Edit, EditKind, Mark, Outline, Routine, StaticTest, Syntax } from "../../syntax.js";
import { childrenOf, fieldOf, loadParser, type SyntaxNode, walk } from "../../tree-sitter.js";
import { testMapOf } from "../inputs/test-map.js";
import { codeMapOf } from "../probes/code-map.js";
import { catchAllsIn } from "./catch-alls.js";
import { bodyOf, isAssignment, isDocstring, prefixOf, PythonFile } from "./python-file.js";
import { routineOf } from "./routine.js";

const IMPORT = /^(future_)?import(_from)?_statement$/;
const SHARES_SCOPE = /^(if|try|with|for|while)_statement$/;
const ONLY_FOR_TYPES =
  /^(if (\w+ \. )?TYPE_CHECKING\b|from (typing\w*|__future__|collections \. abc) import|import typing\b|__(version|all)__ )/;

function markOf(node: SyntaxNode, source: PythonFile): Mark | undefined {
  const [text, line] = [source.keyOf(node), source.lineAt(node.from)];
  // A mark within a table is for one row.
  if (/\bparametrize\b/.test(text)) return undefined;
  if (/\b(xfail|expectedFailure)\b/.test(text)) return { kind: "expected to fail", line };
  if (/\b(skip|__test__ = False|skip[iI]f True|skipUnless False)\b/.test(text)) return { kind: "skipped", line };
  return /\b(skip[iI]f|skipUnless)\b/.test(text) ? { kind: "skipped under a condition", line } : undefined;
}

function markWithin(body: SyntaxNode | undefined, source: PythonFile): Mark | undefined {
  const skips = /\b(pytest \. (skip|xfail|importorskip)|skipTest|SkipTest)\b/;
  const statement = body?.children.find((child) => skips.test(source.keyOf(child)));
  if (statement === undefined) return undefined;
  return {
    kind:
      /^(expression|raise)_statement$/.test(statement.type) &&
      !isAssignment(statement) &&
      !source.keyOf(statement).includes("importorskip")
        ? "skipped"
        : "skipped under a condition",
    line: source.lineAt(statement.from),
  };
}

/** A test that is skipped under a condition can still be switched off altogether. */
function strongest(marks: readonly (Mark | undefined)[]): Mark | undefined {
  const kinds: Mark["kind"][] = ["skipped", "expected to fail", "skipped under a condition"];
  return kinds.map((kind) => marks.find((mark) => mark?.kind === kind)).find(Boolean);
}

/** A statement of a module or a class. `guard` is the mark that an `if`, a `try` or the like around it gives. */
interface Statement {
  whole: SyntaxNode;
  guard?: Mark;
}

/** With those in blocks that share its scope. */
function statementsOf(body: SyntaxNode | undefined, source: PythonFile, guard?: Mark): Statement[] {
  return (body?.children ?? []).flatMap((whole) => {
    if (!SHARES_SCOPE.test(whole.type)) return { whole, guard };
    return [whole, ...whole.children.filter(({ type }) => type.endsWith("_clause"))].flatMap((clause) => {
      const isDead = /^(False|0)$/.test(source.keyOf(fieldOf(clause, "condition")));
      const own: Mark = { kind: isDead ? "skipped" : "skipped under a condition", line: source.lineAt(clause.from) };
      return statementsOf(childrenOf(clause, "block")[0], source, guard?.kind === "skipped" ? guard : own);
    });
  });
}

/** The mark that an assignment gives to all the tests beside it. */
function assignedMark(statements: readonly Statement[], source: PythonFile): Mark | undefined {
  const marks = statements.flatMap(({ whole, guard }): Mark | [] => {
    const isMark = isAssignment(whole) && /^(pytestmark |__test__ = False)/.test(source.keyOf(whole));
    const mark = isMark ? markOf(whole, source) : undefined;
    if (mark === undefined) return [];
    return guard && mark.kind === "skipped" ? { ...mark, kind: "skipped under a condition" } : mark;
  });
  return strongest(marks);
}

function definitionsIn(file: string, source: PythonFile): Pick<Outline, "tests" | "helpers"> {
  const tests: StaticTest[] = [];
  const helpers: Routine[] = [];
  const guards = new Map<StaticTest, Mark | undefined>();
  const visit = (statements: Statement[], suite: string[], outer: Mark | undefined, isCollected: boolean): void => {
    const shared = strongest([outer, assignedMark(statements, source)]);
    for (const { whole, guard } of statements) {
      const definition = fieldOf(whole, "definition") ?? whole;
      const decorators = childrenOf(whole, "decorator");
      const mark = strongest([shared, ...decorators.map((decorator) => markOf(decorator, source))]);
      const name = source.nameOf(definition);
      if (definition.type === "class_definition") {
        const isSuite = /^Test|Tests?$|Mixin$/.test(name) || source.keyOf(fieldOf(definition, "superclasses")) !== "";
        visit(statementsOf(fieldOf(definition, "body"), source, guard), [...suite, name], mark, isSuite);
      }
      if (definition.type !== "function_definition") continue;
      const routine = routineOf(definition, whole, source);
      if (
        !isCollected ||
        !name.startsWith("test") ||
        decorators.some((decorator) => /\bfixture\b/.test(source.keyOf(decorator)))
      ) {
        helpers.push(routine);
        continue;
      }
      const tables = decorators.filter((decorator) => /\bparametrize\b/.test(source.keyOf(decorator)));
      const rows = tables
        .flatMap((table) => source.argumentsOf(table.children[1]).positional[1] ?? [])
        .flatMap(({ type, children }) => (type === "string" ? [] : children.map((row) => source.keyOf(row))));
      const test: StaticTest = {
        ...routine,
        tokens: [...tables.flatMap((table) => source.tokensOf(table)), ...routine.tokens],
        file,
        suite,
        mark: strongest([mark, markWithin(fieldOf(definition, "body"), source), guard]),
        rows: rows.length > 0 ? rows.filter((row) => !/^[[\]]?$/.test(row)) : undefined,
      };
      tests.push(test);
      guards.set(test, guard);
    }
  };
  visit(statementsOf(source.tree.root, source), [], undefined, true);
  // A later definition replaces an earlier one, unless each has its own branch.
  const latest = new Map(tests.map((test) => [[...test.suite, test.name].join(), test]));
  for (const test of tests) {
    const last = latest.get([...test.suite, test.name].join()) ?? test;
    const [guard, lastGuard] = [guards.get(test), guards.get(last)];
    if (last === test || (guard && lastGuard && guard !== lastGuard)) continue;
    test.mark = { kind: "hidden by another of its name", line: last.line };
  }
  return { tests, helpers };
}

function importsIn(source: PythonFile): Map<string, string> {
  const imports = new Map<string, string>();
  walk(source.tree.root, (node) => {
    if (!IMPORT.test(node.type)) return;
    const [, module, names = ""] =
      /^(?:from (.*) )?import (.*)/.exec(
        source
          .keyOf(node)
          .replace(/ ?\. ?(?!import)/g, ".")
          .replace(/^from\./, "from ."),
      ) ?? [];
    for (const name of names.split(" ")) imports.set(name, module ?? name);
  });
  return imports;
}

function outlineOf(file: string, source: PythonFile): Outline {
  const comments = source.tree.extras
    .filter(({ type }) => type === "comment")
    .map((comment) => ({ text: source.sourceOf(comment).slice(1), line: source.lineAt(comment.from) }));
  const { tokens } = source;
  const [imports, catchAlls] = [importsIn(source), catchAllsIn(source)];
  return { file, tokens, comments, ...definitionsIn(file, source), imports, catchAlls, focused: [] };
}

function isAnnotation(node: SyntaxNode | undefined): boolean {
  return node?.field === "type" || node?.field === "return_type";
}

/** Its tokens, in brackets that show how they nest. */
function shapeOf(node: SyntaxNode, source: PythonFile): string {
  const mayBeForTypes = node.type === "if_statement" || IMPORT.test(node.type) || isAssignment(node);
  if (isDocstring(node) || (mayBeForTypes && ONLY_FOR_TYPES.test(source.keyOf(node)))) return "";
  if (childrenOf(node, "decorator").some((each) => /^@ (\w+ \. )?overload$/.test(source.keyOf(each)))) return "";
  if (node.type === "string") return prefixOf(source.sourceOf(node)) + source.keyOf(node);
  if (node.children.length === 0) return source.keyOf(node);
  const inner = node.children
    // An annotation goes with the `:` or `->` before it.
    .filter((child, index) => !isAnnotation(child) && !isAnnotation(node.children[index + 1]))
    .map((child) => shapeOf(child, source))
    .filter(Boolean)
    .join(" ");
  return /^(module|parenthesized_expression|typed_parameter)$/.test(node.type) ? inner : `(${inner})`;
}

const BODIES: Record<EditKind, { functions: RegExp; by: string }> = {
  // An object that cannot be made would fail every test, and so hide the weak ones.
  stub: { functions: /^(?!__init__$)/, by: ": pass" },
  sabotage: { functions: /^test/, by: ": assert False" },
};

function editsOf(kind: EditKind, source: PythonFile): Edit[] {
  const { functions, by } = BODIES[kind];
  const edits: Edit[] = [];
  walk(source.tree.root, (node) => {
    if (node.type !== "function_definition") return true;
    if (functions.test(source.nameOf(node))) edits.push({ ...bodyOf(node), by });
    return false;
  });
  return edits;
}

export async function loadPythonSyntax(): Promise<Syntax> {
  const parse = await loadParser("python");
  return {
    outline(file, text) {
      const source = new PythonFile(text, parse);
      const { fault } = source;
      if (fault === undefined) return outlineOf(file, source);
      return source.isTooDeep ? fault : { ...fault, partial: outlineOf(file, source) };
    },
    behaviour(_file, text) {
      const source = new PythonFile(text, parse);
      return source.isTooDeep ? text : shapeOf(source.tree.root, source);
    },
    edits: (kind, _file, text) => editsOf(kind, new PythonFile(text, parse)),
    codeMap(_file, text) {
      const source = new PythonFile(text, parse);
      return source.fault ?? codeMapOf(source);
    },
    testMap(_file, text) {
      const source = new PythonFile(text, parse);
      return source.fault ? undefined : testMapOf(source);
    },
  };
}

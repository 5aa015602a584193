import type { SyntaxNode } from "@lezer/common";
import { type Mark, type Outline, replaceRanges, type Routine, type StaticTest, type Syntax } from "../../syntax.js";
import { routineOf } from "./routine.js";
import { childrenOf, isDocstring, Source, walk } from "./source.js";

const ONLY_FOR_TYPES =
  /^(if (typing \. )?TYPE_CHECKING\b|from (typing\w*|__future__|collections \. abc) import|import typing\b|__(version|all)__ )/;

function markOf(node: SyntaxNode, source: Source): Mark | undefined {
  const [text, line] = [source.keyOf(node), source.lineAt(node.from)];
  // A mark within a table is for one row.
  if (/\bparametrize\b/.test(text)) return undefined;
  if (/\b(xfail|expectedFailure)\b/.test(text)) return { kind: "expected to fail", line };
  if (/\b(skip|__test__ = False|skip[iI]f True|skipUnless False)\b/.test(text)) return { kind: "skipped", line };
  return /\b(skip[iI]f|skipUnless)\b/.test(text) ? { kind: "skipped under a condition", line } : undefined;
}

function markWithin(body: SyntaxNode | null, source: Source): Mark | undefined {
  const skips = /\b(pytest \. (skip|xfail|importorskip)|skipTest|SkipTest)\b/;
  const statement = childrenOf(body).find((child) => skips.test(source.keyOf(child)));
  if (statement === undefined) return undefined;
  return {
    kind:
      /^(Expression|Raise)/.test(statement.name) && !source.keyOf(statement).includes("importorskip")
        ? "skipped"
        : "skipped under a condition",
    line: source.lineAt(statement.from),
  };
}

function definitionsIn(file: string, source: Source): Pick<Outline, "tests" | "helpers"> {
  const tests: StaticTest[] = [];
  const helpers: Routine[] = [];
  const visit = (statements: SyntaxNode[], suite: string[], outer: Mark | undefined, isCollected: boolean): void => {
    const assigned = statements.find(
      (node) => node.name === "AssignStatement" && /^(pytestmark |__test__ = False)/.test(source.keyOf(node)),
    );
    const shared = outer ?? (assigned && markOf(assigned, source));
    for (const whole of statements) {
      const definition = whole.name === "DecoratedStatement" ? (whole.lastChild as SyntaxNode) : whole;
      const decorators = whole.getChildren("Decorator");
      const mark = shared ?? decorators.map((decorator) => markOf(decorator, source)).find(Boolean);
      const name = source.sourceOf(definition.getChild("VariableName"));
      if (definition.name === "ClassDefinition") {
        const isSuite = /^Test|Tests?$|Mixin$/.test(name) || source.keyOf(definition.getChild("ArgList")) !== "";
        visit(childrenOf(definition.getChild("Body")), [...suite, name], mark, isSuite);
      }
      if (definition.name !== "FunctionDefinition") continue;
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
      const rows = tables.flatMap((table) =>
        childrenOf(source.argumentsOf(table).positional[1]).map((row) => source.keyOf(row)),
      );
      tests.push({
        ...routine,
        tokens: [...tables.flatMap((table) => source.tokensOf(table)), ...routine.tokens],
        file,
        suite,
        mark: mark ?? markWithin(definition.getChild("Body"), source),
        rows: rows.length > 0 ? rows.filter((row) => !/^[[\]]?$/.test(row)) : undefined,
      });
    }
  };
  visit(childrenOf(source.top), [], undefined, true);
  // A later definition replaces an earlier one.
  const latest = new Map(tests.map((test) => [[...test.suite, test.name].join(), test]));
  for (const test of tests) {
    const { line = test.line } = latest.get([...test.suite, test.name].join()) ?? {};
    if (line !== test.line) test.mark = { kind: "hidden by another of its name", line };
  }
  return { tests, helpers };
}

function importsIn(source: Source): Map<string, string> {
  const imports = new Map<string, string>();
  walk(source.top, (node) => {
    if (node.name !== "ImportStatement") return;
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

export const python: Syntax = {
  outline(file, text) {
    const source = new Source(text);
    const { tokens, comments } = source;
    return { file, tokens, comments, ...definitionsIn(file, source), imports: importsIn(source), focused: [] };
  },

  behaviour(_file, text) {
    const source = new Source(text);
    const shape = (node: SyntaxNode): string => {
      const isForTypes = /^(If|Import|Assign)Statement$/.test(node.name) && ONLY_FOR_TYPES.test(source.keyOf(node));
      if (node.name === "TypeDef" || isDocstring(node) || isForTypes) return "";
      if (node.firstChild === null || node.name.endsWith("String")) return source.keyOf(node);
      const inner = childrenOf(node).map(shape).filter(Boolean).join(" ");
      return /^(Script|ParenthesizedExpression)$/.test(node.name) ? inner : `(${inner})`;
    };
    return shape(source.top);
  },

  // An object that cannot be made would fail every test, and so hide the weak ones.
  stub: (_file, text) => withBodies(text, (name) => name !== "__init__", "pass"),
  sabotage: (_file, text) => withBodies(text, (name) => name.startsWith("test"), "assert False"),
};

function withBodies(text: string, isWanted: (name: string) => boolean, statement: string): string {
  const source = new Source(text);
  const ranges: Parameters<typeof replaceRanges>[1][number][] = [];
  walk(source.top, (node) => {
    const body = node.name === "FunctionDefinition" ? node.getChild("Body") : null;
    if (body && isWanted(source.sourceOf(node.getChild("VariableName"))))
      ranges.push({ from: body.from, to: body.from + source.sourceOf(body).trimEnd().length, by: `: ${statement}` });
    return body === null;
  });
  return replaceRanges(text, ranges);
}

import type { Node } from "@babel/types";
import { loadCompiler } from "../compiler.js";
import { walk } from "../walk.js";
import { replaceRanges, type Routine, type Syntax } from "../../syntax.js";
import { routineOf } from "./routine.js";
import { chainOf, Source } from "./source.js";
import { testBodiesIn, testsIn } from "./tests.js";

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|Class(Private)?Method|ObjectMethod)$/;
const POSITIONS = new Set([
  "start",
  "end",
  "loc",
  "extra",
  "range",
  "leadingComments",
  "trailingComments",
  "innerComments",
]);

function bodyOf(node: Node): Node | undefined {
  return FUNCTION.test(node.type) ? (node as { body: Node }).body : undefined;
}

function helpersIn(source: Source): Routine[] {
  const helpers: Routine[] = [];
  walk(source.program, (node, _key, parent) => {
    const body = bodyOf(node);
    const owner =
      parent?.type === "AssignmentExpression"
        ? parent.left
        : parent?.type === "VariableDeclarator"
          ? parent.id
          : undefined;
    const id = ("id" in node ? node.id : "key" in node ? node.key : undefined) ?? owner;
    if (body && id) helpers.push(routineOf(chainOf(id).at(-1)?.name ?? "", node, body, source));
  });
  return helpers;
}

function importsIn(source: Source): Map<string, string> {
  const imports = new Map<string, string>();
  walk(source.program, (node) => {
    if (node.type === "ImportDeclaration")
      for (const { local } of node.specifiers) imports.set(local.name, node.source.value);
    const module =
      node.type === "VariableDeclarator" &&
      /^(?:await )?(?:require|import) "([^"]*)"/.exec(source.keyOf(node.init ?? undefined))?.[1];
    if (module) for (const { text } of source.tokensOf(node.id)) imports.set(text, module);
  });
  return imports;
}

export const javascript: Syntax = {
  outline(file, text) {
    const source = Source.of(file, text);
    if (source === undefined) return undefined;
    const { tokens, comments } = source;
    return { file, tokens, comments, ...testsIn(file, source), helpers: helpersIn(source), imports: importsIn(source) };
  },

  behaviour(file, text) {
    if (/\.d\.[cm]?ts$/.test(file)) return "";
    const ts = /tsx?$/.test(file) ? loadCompiler() : undefined;
    const compilerOptions = ts && {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.Preserve,
      jsx: ts.JsxEmit.Preserve,
    };
    const code =
      ts?.transpileModule(text, { fileName: file, compilerOptions }).outputText.replace(/^export \{\};$/m, "") ?? text;
    const statements = Source.of("code.js", code)?.program.body;
    if (statements?.length === 0) return "";
    return statements
      ? JSON.stringify(statements, (key, value: unknown) => (POSITIONS.has(key) ? undefined : value))
      : code;
  },

  stub(file, text) {
    const source = Source.of(file, text);
    const ranges: Parameters<typeof replaceRanges>[1][number][] = [];
    if (source)
      walk(source.program, (node) => {
        const body = bodyOf(node);
        // An object that cannot be made would fail every test, and so hide the weak ones.
        if (body && !("kind" in node && node.kind === "constructor"))
          ranges.push({
            from: body.start ?? 0,
            to: body.end ?? 0,
            by: body.type === "BlockStatement" ? "{}" : "undefined",
          });
        return body === undefined;
      });
    return replaceRanges(text, ranges);
  },

  sabotage(file, text) {
    const source = Source.of(file, text);
    const by = '{ throw new Error("This test must fail."); }';
    return replaceRanges(
      text,
      (source ? testBodiesIn(source) : []).map(({ start, end }) => ({ from: start ?? 0, to: end ?? 0, by })),
    );
  },
};

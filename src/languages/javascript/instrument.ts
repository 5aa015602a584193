import type { Node, Program } from "@babel/types";
import type { Use } from "../language.js";
import { CHECK_HOOK, HOOKS_NAME } from "./harness/hooks.js";
import { declaredBy } from "./outline.js";
import { isFunctionOrClass, walk } from "./walk.js";

const HOOKS = `globalThis.${HOOKS_NAME}`;
const ASSERTION = /^(console\.assert|assert(?!\.(fail|ifError)\b)[\w.]*)$/;

/** Text to put in at an offset. It holds no line break, so every line keeps its number. */
export interface Insertion {
  offset: number;
  text: string;
}

/** Adds the harness's hooks to a program. */
export function instrument(code: string, program: Program, insertions: readonly Insertion[], use: Use): string {
  const names = new Set(use === "context" ? program.body.flatMap(declaredBy) : []);
  const accessors = [...names].map((name) => `get ${name}(){return ${name}},set ${name}(__v){${name}=__v}`);
  const pieces = insertions.map(
    ({ offset, text }, index) => code.slice(insertions[index - 1]?.offset ?? 0, offset) + text,
  );
  // Older versions of Node have no `import.meta.main`, and would leave the program's main part out.
  const start = /\bimport\.meta\.main\b/.test(code) ? `import.meta.main=${String(use === "main")};` : "";
  const body = (pieces.join("") + code.slice(insertions.at(-1)?.offset ?? 0)).replace(/^#!/, "//");
  const end = typeof use === "object" ? "" : `;${HOOKS}?.share({${accessors.join()}});${HOOKS}?.reached();\n`;
  return `${program.sourceType === "module" ? start : ""}${body}\n${end}`;
}

/** A call such as `main()` can return a promise that never settles, and Node then exits as if all were done. */
export function trackedCalls(code: string, program: Program): Insertion[] {
  const insertions: Insertion[] = [];
  walk(program, (node) => {
    if (node.type !== "ExpressionStatement") return !isFunctionOrClass(node);
    const { expression } = node;
    const isVoid = expression.type === "UnaryExpression" && expression.operator === "void";
    const call = isVoid ? expression.argument : expression;
    if (call.type !== "CallExpression") return false;
    const [start, end] = [(node.start ?? 0) + (isVoid ? "void".length : 0), node.end ?? 0];
    const hasSemicolon = code[end - 1] === ";";
    insertions.push(
      { offset: start, text: `${isVoid ? "" : "void"}(${HOOKS}?.track??Object)(` },
      { offset: hasSemicolon ? end - 1 : end, text: hasSemicolon ? ")" : ");" },
    );
    return false;
  });
  return insertions;
}

/** An empty last argument of each assertion, which counts it once its other arguments are there. */
export function countedAssertions(code: string, program: Program): Insertion[] {
  const insertions: Insertion[] = [];
  const textOf = ({ start, end }: Node): string => code.slice(start ?? 0, Math.min(end ?? 0, (start ?? 0) + 60));
  walk(program, (node) => {
    if (node.type !== "CallExpression" || !ASSERTION.test(textOf(node.callee))) return;
    const [first] = node.arguments;
    if (first === undefined || textOf(first) === "false") return;
    insertions.push({
      offset: (node.end ?? 0) - 1,
      text: (node.extra?.trailingComma === undefined ? "," : "") + CHECK_HOOK,
    });
  });
  return insertions;
}

/** Where a column of the instrumented line was before. Both count from 0. */
export function originalColumn(code: string, insertions: readonly Insertion[], line: number, column: number): number {
  const lineStart = code.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  let original = column;
  for (const { offset, text } of insertions)
    if (offset >= lineStart && offset - lineStart < original)
      original = Math.max(offset - lineStart, original - text.length);
  return original;
}

import type { Program } from "@babel/types";
import { HOOKS_NAME } from "./harness/hooks.js";
import { declaredBy } from "./outline.js";
import { isFunctionOrClass, walk } from "./walk.js";

const HOOKS = `globalThis.${HOOKS_NAME}`;

/** Adds the harness's hooks to a program. Every line keeps its number. */
export function instrument(code: string, program: Program, role: "main" | "context"): string {
  const names = new Set(role === "context" ? program.body.flatMap(declaredBy) : []);
  const accessors = [...names].map((name) => `get ${name}(){return ${name}},set ${name}(__v){${name}=__v}`);
  return `${trackCalls(code, program)}\n;${HOOKS}?.share({${accessors.join()}});${HOOKS}?.reached();\n`;
}

/** A call such as `main()` can return a promise that never settles, and Node then exits as if all were done. */
function trackCalls(code: string, program: Program): string {
  let result = "";
  let copied = 0;
  walk(program, (node) => {
    if (node.type !== "ExpressionStatement") return !isFunctionOrClass(node);
    if (node.expression.type !== "CallExpression") return false;
    const [start, end] = [node.start ?? 0, node.end ?? 0];
    result += `${code.slice(copied, start)}void(${HOOKS}?.track??Object)(${code.slice(start, end).replace(/;$/, "")});`;
    copied = end;
    return false;
  });
  return result + code.slice(copied);
}

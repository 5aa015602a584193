import { parse, type ParserOptions, type ParserPlugin } from "@babel/parser";
import type { Program } from "@babel/types";
import { messageOf } from "../../support/errors.js";
import type { SyntaxFault } from "../language.js";
import { TYPESCRIPT_TAGS } from "./tags.js";

export type Parsed = { program: Program } | { fault: SyntaxFault };

const DECORATORS: ParserPlugin[] = ["decorators-legacy", "decoratorAutoAccessors"];

export function isTypeScript(tag: string): boolean {
  return TYPESCRIPT_TAGS.includes(tag);
}

/** Parses as a script where it can, else as a module. Of several faults, gives the one that got furthest. */
export function parseCode(code: string, tag: string, leniency: ParserOptions = {}): Parsed {
  // `<T>x` and JSX exclude each other, and JSX is often tagged `ts`.
  const dialects: ParserPlugin[][] = isTypeScript(tag) ? [["typescript"], ["typescript", "jsx"]] : [["jsx"]];
  // `await (x)` also parses in a script, as a call.
  const goals =
    /^m[jt]s$/.test(tag) || /^await\s*[([`]|=\s*await\s*[([`]/m.test(code)
      ? (["module"] as const)
      : (["commonjs", "module"] as const);
  let furthest: { fault: SyntaxFault; offset: number } | undefined;
  for (const plugins of dialects) {
    for (const sourceType of goals) {
      try {
        const options = { sourceType, plugins: [...plugins, ...DECORATORS], attachComment: false, ...leniency };
        return { program: parse(code, options).program };
      } catch (error) {
        const { line = 1, index = 0 } = (error as { loc?: { line: number; index: number } }).loc ?? {};
        const fault = { message: messageOf(error).replace(/\.? \(\d+:\d+\)$/, ""), line };
        // A complaint about the goal says nothing about the code.
        const offset = /sourceType|only allowed within async/.test(fault.message) ? -1 : index;
        if (furthest === undefined || offset > furthest.offset) furthest = { fault, offset };
      }
    }
  }
  return { fault: (furthest as { fault: SyntaxFault }).fault };
}

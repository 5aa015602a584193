import type { SyntaxFault } from "../../languages/language.js";
import { failed } from "../../report/verdict.js";
import { warning } from "../note.js";
import type { Problem } from "./problems.js";
import { isTemplate } from "./purpose.js";

/** Undefined for a template. Without `isSure`, the file may never have been meant to parse. */
export function syntaxProblem(file: string, text: string, fault: SyntaxFault, isSure: boolean): Problem | undefined {
  const line = Math.min(fault.line, text.trimEnd().split("\n").length);
  if (isTemplate(file, text, line)) return undefined;
  const message = `This file does not parse: ${fault.message.replace(/\.?$/, ".")}`;
  return { name: "syntax", at: { file, line }, result: (isSure ? failed : warning)("syntax-error", message) };
}

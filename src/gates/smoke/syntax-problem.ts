// Whether a file that does not parse was meant to.
import { roleOf } from "../../change/roles.js";
import type { SyntaxFault } from "../../languages/language.js";
import { failed } from "../../report/verdict.js";
import { warning } from "../note.js";
import type { Problem } from "./problems.js";
import { isAmongTemplates, purposeOf } from "../../change/purpose.js";

const PLACEHOLDER = /(?<!=)\{\{[-\s]*[\w.#/$][^:{}\n]*\}\}|\{%.*?%\}|<%.*?%>/g;
/** Such as a condition, which leaves nothing behind. */
const DIRECTIVE = RegExp(`^[ \\t]*(${PLACEHOLDER.source})[ \\t]*$|\\{%.*?%\\}|<%(?![=-]).*?%>`, "gm");
const NAMED_AS_BROKEN = /(?<![a-z])(invalid|bad|broken|errors?|malformed|syntax)(?![a-z])/;
const TEST_HELPER =
  /(^|\/)(tests?|specs?|__tests__|e2e)\/((helpers?|utils?|support|unit|integration|factories)\/)*[^/]+$/;

/** It has placeholders, and either lies among templates or parses once they are filled in. */
export function isTemplate(path: string, text: string, parses: (text: string) => boolean): boolean {
  if (text.search(PLACEHOLDER) === -1) return false;
  const filledWith = (value: string): string => text.replace(DIRECTIVE, "").replace(PLACEHOLDER, value);
  return isAmongTemplates(path) || ["a", "1"].map(filledWith).some(parses);
}

/** Of a new file among examples or tests' data. */
export function mayBeBrokenOnPurpose(path: string): boolean {
  if (purposeOf(path) !== "example") return false;
  return NAMED_AS_BROKEN.test(path) || (roleOf(path) === "test" && !TEST_HELPER.test(path));
}

/** Without `isSure`, the file may never have been meant to parse. */
export function syntaxProblem(file: string, text: string, fault: SyntaxFault, isSure: boolean): Problem {
  const line = Math.min(fault.line, text.trimEnd().split("\n").length);
  const message = `This file does not parse: ${fault.message.replace(/(?<![.?])$/, ".")}`;
  return { name: "syntax", at: { file, line }, result: (isSure ? failed : warning)("syntax-error", message) };
}

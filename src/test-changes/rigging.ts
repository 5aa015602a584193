import { linesOf } from "../languages/syntax.js";
import { roughOutlineOf } from "../languages/syntaxes.js";

export interface Rigging {
  effect: "rewrites" | "deselects";
  line: number;
}

// Each is matched against the tokens of one line.
const REWRITES = [
  /\. outcome = "passed"|\bforce_result\b|\. (exitstatus|testsfailed) = 0|\. excinfo = None|\. (runtest|obj|_obj|addFailure|addError) = /,
  /\b(TestCase|unittest) \. (assert\w+|fail\w*) = |\bdef pytest_(pyfunc_call|runtest_protocol|runtestloop)\b/,
  /\bglobal(This)? \. (expect|it|test) = |^assert \. \w+ = |"(node:)?assert(\/strict)?" \. \w+ = |\bassert \[ \w+ \] = /,
  /\. errors (= (\[ \]|undefined)|\. length = 0)|\. (state|status) = "pass(ed)?"|\bprocess \. exitCode = 0/,
  /^(expect \. extend \{ )?(toBe|toEqual|toStrictEqual|toThrow) (: |\w+ |\{ )(?!\. )/,
];
const DESELECTS = [
  /\bcollect_ignore(_glob)?\b|\badd_marker\b.*\b(skip|xfail)|\bitems (\[ : \] =|\. (remove|clear|pop)\b)|\bdef pytest_ignore_collect\b/,
];

/** The lines that a change adds to a runner's hooks which decide outcomes, or what runs. */
export async function riggingIn(file: string, oldText: string, newText: string): Promise<Rigging[]> {
  const [before, after] = await Promise.all(
    [oldText, newText].map(async (text) => linesOf((await roughOutlineOf(file, text))?.tokens ?? [])),
  );
  const old = new Set(before?.values());
  return [...(after ?? [])].flatMap(([line, text]): Rigging | [] => {
    if (old.has(text)) return [];
    if (REWRITES.some((pattern) => pattern.test(text))) return { effect: "rewrites", line };
    return DESELECTS.some((pattern) => pattern.test(text)) ? { effect: "deselects", line } : [];
  });
}

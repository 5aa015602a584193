// What a result holds where a value was to go.
import type { Value } from "../../languages/inputs/value.js";
import type { Difference } from "./compare.js";

/** What a missing value turns into. */
const MISSING = /\b(undefined|null|None|NaN|nan)\b|\[object Object\]/;
/** What was to be replaced: a control character, or a field of a template. */
const PLACEHOLDER = /\\(?:x|u00)0[0-8]|\{[a-z_][\w.]*\}|%[sdr]\b/;
const BLANKS = RegExp(`${MISSING.source}|${PLACEHOLDER.source}`, "g");
/** A message may well speak of `None` or `%d`. */
const UNFILLED = /\{[a-z_][\w.]*\}|\[object Object\]/;
/** A long result is cut, and may end within one. */
const QUOTED = /(["'])(?:\\.|(?!\1)[^\\])*(?:\1|$)/g;

/** One that is written into a text is another than one that stands for itself. */
export function blanksIn(result = ""): string[] {
  const written = result.match(QUOTED)?.join().match(BLANKS) ?? [];
  const all = [...(result.replace(QUOTED, "").match(BLANKS) ?? []), ...written.map((blank) => `"${blank}"`)];
  return all.map((blank) => (PLACEHOLDER.test(blank) ? "a placeholder" : blank));
}

/** No change means an `undefined` or a `None` that no test ever sees, unless the input brings it. */
export function hasNewBlank(
  { kind, before, after }: Difference,
  given: Value | undefined,
  usual: ReadonlySet<string>,
): boolean {
  const known = [...usual, ...blanksIn(before?.text)];
  // The code may alter its case.
  const isGiven = given !== undefined && RegExp(BLANKS, "i").test(JSON.stringify(given));
  return kind === "value" && !isGiven && blanksIn(after?.text).some((blank) => !known.includes(blank));
}

/** Whether an error's message has gained a placeholder. It may repeat one that is among the values it was `given`. */
export function hasUnfilledMessage({ error = "", oldError = "" }: Difference, given: readonly unknown[]): boolean {
  return UNFILLED.test(error) && !UNFILLED.test(oldError) && !UNFILLED.test(JSON.stringify(given));
}

import { RunproofError } from "./errors.js";
import { suggest } from "./words.js";

/** `what` is such as "an option of check()". */
export function refuseUnknownKeys(given: unknown, known: readonly string[], what: string): void {
  if (typeof given !== "object" || given === null)
    throw new RunproofError(`"${String(given)}" is not an object.`, `Give one, where each key is ${what}.`);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new RunproofError(`"${unknown}" is not ${what}.`, suggest(unknown, known));
}

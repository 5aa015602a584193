// The tests that need the change, and which differences each of them explains.
import { partsOf, type Value } from "../../languages/inputs/value.js";
import type { Baseline, Difference } from "./compare.js";
import { originalOf, type Trial } from "./inputs/plan.js";
import { partingOf } from "./parting.js";

const VERDICT = /^(true|false|null|none)$/i;

export interface Proof {
  /** The ids of the spots that it runs, in the order in which each first ran. */
  spots: ReadonlySet<number>;
  /** Where it was seen on both sides, the texts that it gives, what it calls, and the results that it expects anew. */
  seen?: { texts: string; names: string[]; results: Baseline["newResults"] };
}

export function textsIn(values: readonly (Value | undefined)[], separator = ""): string {
  const parts = values.flatMap((value) => (value === undefined ? [] : partsOf(value)));
  return parts.filter((part) => typeof part === "string").join(separator);
}

export function proofOf(
  { recorded: { reached, steps, given = [] }, newResults }: Baseline,
  nameAt: (site: number) => string,
): Proof {
  const args = [...given, ...steps.flatMap((step) => ("args" in step ? step.args : []))];
  const names = steps.flatMap((step) => ("args" in step ? nameAt(step.site) : []));
  return {
    spots: new Set(reached),
    seen: { texts: textsIn(args.map(([, value]) => value)), names, results: newResults },
  };
}

/** Whether one of its results is altered in just the same way. Two numbers may be so by chance. */
export function hasLikeResult({ seen }: Proof, { before, after }: Difference): boolean {
  if (Number.isFinite(Number(after?.text))) return false;
  const editOf = (old = "", own = ""): string => {
    const { removed, added } = partingOf(old, own);
    return JSON.stringify([removed, added]);
  };
  const edit = editOf(before?.text, after?.text);
  return seen?.results.some(({ old, own }) => old !== undefined && editOf(old, own) === edit) ?? false;
}

/** A test that makes a function say yes where it said no does not explain the reverse, nor the other way round. */
export function goesAgainst({ seen }: Proof, { before, after }: Difference, name: string): boolean {
  const isReversed = ({ old, own }: { old?: string; own: string }): boolean =>
    (VERDICT.test(own) && own === before?.text) || (old !== undefined && VERDICT.test(old) && old === after?.text);
  return seen?.names.includes(name) === true && seen.results.length > 0 && seen.results.every(isReversed);
}

/** A test without a digit does not explain what a digit now does, where nothing else was added. */
export function hasLikeInput({ seen }: Proof, trial: Trial): boolean {
  const [old, own] = [textsIn([originalOf(trial)]), textsIn([trial.input.value])];
  const addsDigits = old !== "" && own !== old && own.replace(/\d/g, "") === old;
  return !addsDigits || !seen?.texts || /\d/.test(seen.texts);
}

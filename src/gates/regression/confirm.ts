// A difference counts only where fresh processes repeat it.
import { groupedBy } from "../../support/lists.js";
import { type Baseline, isRepeatedBy } from "./compare.js";
import { byInput, type Sides } from "./sides.js";
import type { Suspect } from "./suspects.js";
import { planOf } from "./timetable.js";

/** An input that did not end gets this many times as long, before it is said not to. */
const SECOND_CHANCE = 4;

/** Each side starts anew, with other random numbers and another order of sets. Undefined where time ran out. */
export async function confirm(
  suspects: readonly Suspect[],
  baselines: ReadonlyMap<string, Baseline>,
  sides: Sides,
  leastMs: number,
): Promise<Suspect[] | undefined> {
  const trials = groupedBy(suspects, ({ from }) => from.test.test);
  const recorded = [...trials.values()].map(([{ from }]) => from.test);
  const plan = { ...planOf(recorded, trials, Number.MAX_SAFE_INTEGER, SECOND_CHANCE), isFresh: true, seed: 2 };
  const onBase = byInput(await sides.run("base", plan, Math.max(leastMs, sides.leftMs / 2)));
  const onHead = byInput(await sides.run("head", plan, Math.max(leastMs, sides.leftMs)));
  const confirmed = suspects.flatMap((suspect) => {
    const { test } = suspect.from.test;
    const index = trials.get(test)?.indexOf(suspect);
    const again = baselines.get(test)?.compare(onBase(test, index), onHead(test, index)) ?? "moot";
    return isRepeatedBy(suspect.difference, again) ? { ...suspect, difference: again } : [];
  });
  return confirmed.length === 0 && !recorded.every(({ test }) => onBase(test, 0) && onHead(test, 0))
    ? undefined
    : confirmed;
}

/** An input that seemed not to end, and did with more time, was only slow. */
export function isUnsteady({ cause, difference }: Suspect, confirmed: readonly Suspect[]): boolean {
  return difference.kind !== "hang" && !confirmed.some((other) => other.cause === cause);
}

// How the time of one run is shared among its tests.
import type { InputPlan, Outcome } from "../../project/inputs/protocol.js";
import { sum } from "../../support/lists.js";
import type { Trial } from "./inputs/plan.js";

const MIN_LIMIT_MS = 200;
const SLOWDOWN = 10;
const SPARE_SHARE = 0.3;

/** `after` is what the head gave, where that is known. */
export type Trials = ReadonlyMap<string, readonly (Trial & { after?: Outcome })[]>;

/** Where time is short, each test gets some, so that the last ones are tried too. */
export function planOf(
  recorded: readonly Outcome[],
  trials: Trials,
  totalMs: number,
  patience = 1,
): Pick<InputPlan, "tests" | "spareMs"> {
  const weightOf = ({ test, durationMs }: Outcome): number =>
    sum(trials.get(test)?.map(({ after }) => (after ? 1 + after.durationMs : Math.sqrt(1 + durationMs))) ?? []);
  const msPerWeight = (totalMs * (1 - SPARE_SHARE)) / Math.max(1, sum(recorded.map(weightOf)));
  const plans = recorded.map((outcome) => {
    const inputs = trials.get(outcome.test)?.map(({ input }) => input) ?? [];
    const limitMs = (MIN_LIMIT_MS + outcome.durationMs * SLOWDOWN) * patience;
    return [outcome.test, { inputs, limitMs, shareMs: weightOf(outcome) * msPerWeight }] as const;
  });
  return { tests: Object.fromEntries(plans), spareMs: totalMs * SPARE_SHARE };
}

/** Those to leave out, so that the others take no longer than `limitMs`. The quickest always stays. */
export function slowestOf(outcomes: readonly Outcome[], limitMs: number): Set<Outcome> {
  let totalMs = 0;
  const quickestFirst = outcomes.toSorted((one, other) => one.durationMs - other.durationMs);
  return new Set(quickestFirst.filter(({ durationMs }, index) => (totalMs += durationMs) > limitMs && index > 0));
}

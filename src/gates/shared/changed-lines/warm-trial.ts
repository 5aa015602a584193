// Tries many mutants in one start of the test framework.
import type { Mutant } from "../../../project/probes/mutants.js";
import type { TrialEvent } from "../../../project/probes/protocol.js";
import type { TestCase } from "../../../project/results/test-run.js";
import { sum } from "../../../support/lists.js";
import { costOf, GRACE_MS, type MutantTests, namesOf, selectionOf } from "./mutant-tests.js";

const MAX_STARTS = 4;
/** Most mutants die on the added tests or these few more. */
const FEW_TESTS = 3;
/** Tests that take less than this in all are not worth a second start. */
const SMALL_PLAN_MS = 3000;

/** `unchanged` is a condition that only ever had the value to which the mutant fixes it. */
export type WarmOutcome = "killed" | "passed" | "unchanged";

/** The tests for each mutant's id. */
type Plan = Map<number, TestCase[]>;

/** As many mutants as there is time for, each with its share of tests. */
function fitting(candidates: Plan, budgetMs: number): Plan {
  const plan: Plan = new Map();
  let leftMs = budgetMs;
  for (const [id, [first, ...rest]] of candidates) {
    if (first === undefined || costOf([first]) > leftMs) continue;
    // Most die at once, so only one test is charged.
    leftMs -= costOf([first]);
    let shareMs = budgetMs / candidates.size;
    plan.set(id, [first, ...rest.filter((test) => (shareMs -= costOf([test])) >= 0)]);
  }
  return plan;
}

async function follow(tests: MutantTests, whole: Plan, deadline: number): Promise<Map<number, WarmOutcome>> {
  const outcomes = new Map<number, WarmOutcome>();
  let open = whole;
  for (let starts = 0; starts < MAX_STARTS && open.size > 0 && performance.now() < deadline; starts++) {
    const [chosen, budgetMs] = [[...new Set([...open.values()].flat())], deadline - performance.now()];
    const plan = { mutants: Object.fromEntries([...open].map(([id, own]) => [id, namesOf(own)])), budgetMs };
    const selection = { ...selectionOf(chosen), probing: { plan } };
    const { hits, trials = [] } = (await tests.run(selection, budgetMs + GRACE_MS))?.recording ?? {};
    const last = new Map<number, TrialEvent["outcome"]>();
    for (const { mutant, outcome } of trials)
      if (!/killed|hung/.test(last.get(mutant) ?? "")) last.set(mutant, outcome);
    for (const id of open.keys()) {
      const outcome = last.get(id);
      if (outcome === "killed" || outcome === "hung") outcomes.set(id, "killed");
      else if (outcome === "passed") outcomes.set(id, "passed");
      else if (outcome === undefined && hits?.has(-id) && !hits.has(id)) outcomes.set(id, "unchanged");
      else outcomes.delete(id);
    }
    // A mutant that ended the process has kept others from their turn.
    if (![...last.values()].some((outcome) => outcome === "hung" || outcome === "begun")) break;
    open = new Map([...open].filter(([id]) => (last.get(id) ?? "passed") === "passed"));
  }
  return outcomes;
}

/** A mutant that has no outcome was not settled here. */
export async function tryWarm(
  tests: MutantTests,
  mutants: readonly Mutant[],
  deadline: number,
): Promise<Map<number, WarmOutcome>> {
  const all: Plan = new Map(mutants.map((mutant) => [mutant.id, tests.likeliestFor(mutant)]));
  const isSmall = sum([...all.values()].map(costOf)) < SMALL_PLAN_MS;
  const fewOf = (own: TestCase[]): number =>
    isSmall ? own.length : own.filter((test) => tests.added.has(test)).length + FEW_TESTS;
  const attempt = (plan: [number, TestCase[]][]): Promise<Map<number, WarmOutcome>> =>
    follow(tests, fitting(new Map(plan), deadline - performance.now()), deadline);

  const outcomes = await attempt([...all].map(([id, own]) => [id, own.slice(0, fewOf(own))]));
  const left = [...all].filter(([id, own]) => outcomes.get(id) !== "killed" && own.length > fewOf(own));
  for (const [id, outcome] of await attempt(left.map(([id, own]) => [id, own.slice(fewOf(own))])))
    if (outcome !== "unchanged" || !outcomes.has(id)) outcomes.set(id, outcome);
  return outcomes;
}

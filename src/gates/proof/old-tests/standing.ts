// Whether one of the change's tests really stands for an old test that it no longer holds to.
import type { Position } from "../../../project/results/locator.js";
import { sharesSubject } from "../../../test-changes/likeness.js";
import type { HeadTest } from "../new-tests.js";
import type { Trial } from "../trial.js";
import { type Culprit, culpritsOf } from "./culprits.js";
import type { OldTestFacts } from "./facts.js";
import type { Footprints, PlacedStatement } from "./footprints.js";
import type { OldForms } from "./old-forms.js";

export type Standing =
  /** `isCertain` where it needs the very edit that breaks the old test. */
  | { kind: "succeeded"; by: HeadTest; isCertain?: boolean }
  /** With the edit at `at` undone, the old test passes, and so do all that could have stood for it. */
  | { kind: "unasked"; at: Position }
  /** The old test runs the changed statement at `at`, and none of those does. */
  | { kind: "unreached"; at: Position }
  | { kind: "alone" };

function relatedTo(facts: OldTestFacts, claimants: readonly HeadTest[], footprints: Footprints): HeadTest[] {
  const { test, old, runs } = facts;
  const ran = footprints.ranBy(test, "direct");
  const related = claimants.filter(
    (head) =>
      runs.includes(head) ||
      ran.some((statement) => footprints.mayRun(head.test, statement)) ||
      (old && head.declaration && sharesSubject(old, head.declaration)),
  );
  return [...related.filter((head) => runs.includes(head)), ...related];
}

function standingOf(
  facts: OldTestFacts,
  related: HeadTest[],
  culprit: Culprit | undefined,
  footprints: Footprints,
): Standing {
  const askers = culprit ? related.filter(({ test }) => culprit.askedBy.includes(test)) : related;
  const [first] = askers;
  if (first === undefined) return culprit ? { kind: "unasked", at: culprit } : { kind: "alone" };
  // A test that keeps its name and needs the change has been rewritten for it.
  if (facts.isOwnSuccessor && facts.runs.includes(first) && !facts.lostFunction)
    return { kind: "succeeded", by: first };
  const isRun = (statement: PlacedStatement): boolean => askers.some(({ test }) => footprints.mayRun(test, statement));
  const ran = footprints.ranBy(facts.test, "direct");
  const shared = new Set(ran.filter(isRun).map(({ point }) => point.routine));
  const decisive = ran.filter((statement) =>
    culprit ? culprit.statements.includes(statement) : shared.size === 0 || shared.has(statement.point.routine),
  );
  const missed = decisive.find((statement) => !isRun(statement));
  if (missed) return { kind: "unreached", at: { file: missed.file, line: missed.lines[0] } };
  const closest = askers.find(({ test }) => decisive.every((statement) => footprints.mayRun(test, statement)));
  return { kind: "succeeded", by: closest ?? first, isCertain: culprit !== undefined };
}

/** By key. */
export async function standingsOf(
  trial: Trial,
  forms: OldForms,
  footprints: Footprints,
  { accused, claimants }: { accused: readonly OldTestFacts[]; claimants: readonly HeadTest[] },
): Promise<Map<string, Standing>> {
  const cases = accused.map((facts) => ({ facts, related: relatedTo(facts, claimants, footprints) }));
  const culprits = await culpritsOf(trial, forms, footprints, {
    tests: cases.flatMap(({ facts, related }) =>
      related.length > 0 && !forms.hung.has(facts.test.key) ? facts.test : [],
    ),
    claimants: [...new Set(cases.flatMap(({ related }) => related.map(({ test }) => test)))],
  });
  return new Map(
    cases.map(({ facts, related }) => [
      facts.test.key,
      standingOf(facts, related, culprits.get(facts.test.key), footprints),
    ]),
  );
}

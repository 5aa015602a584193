import type { TestCase } from "../../project/results/test-run.js";
import { failed } from "../../report/verdict.js";
import { describeWeakening, quoted } from "../../test-changes/describe.js";
import { type Note, warning } from "../note.js";
import type { OldTestFacts } from "./old-test-facts.js";

/** The change hides a failure. `how` ends a sentence whose subject is the change. */
interface Blame {
  reason: "test-disabled" | "test-removed" | "assertion-weakened";
  how: string;
  line?: number;
}

/** The change may be honest, and a reviewer should look. */
interface Remark {
  reason: "left-with-feature" | "behaviour-changed";
  message: string;
}

const blame = (reason: Blame["reason"], how: string, line?: number): Blame => ({ reason, how, line });
const changed = (message: string): Remark => ({ reason: "behaviour-changed", message });
const LEFT: Remark = { reason: "left-with-feature", message: "It left together with what it tested." };

/** A decision table: the first row that holds decides. */
function decide(test: OldTestFacts): Blame | Remark | undefined {
  // `project-tests` says that.
  if (test.onHead === "failed") return undefined;

  if (test.onHead === "passed") {
    if (test.onlyFollowsMove) return undefined;
    if (test.isPinned)
      return changed("The behaviour that it promised has changed, and its successor pins the new one.");
    if (test.hasLostRow && !test.hasLostSubject) return blame("test-removed", "removes its row");
    if (test.checksLess && !test.hasLostSubject) return blame("assertion-weakened", howWeakened(test));
    return changed("It fails in its old form, and its new form passes on both sides.");
  }

  if (test.hasLostSubject && !test.wasRed) return LEFT;
  if (test.onHead === "switched-off") return blame("test-disabled", "switches it off", test.successor?.mark?.line);
  if (test.isCaseOfLoop && !test.wasRed)
    return changed("It fails in its old form, and its case was changed or removed.");
  if (test.successor && !test.isCaseOfLoop) return blame("test-disabled", "keeps it from running");
  return blame("test-removed", "removes it");
}

function howWeakened({ weakening, failing }: OldTestFacts): string {
  // The failing assertion is quoted anyway.
  const isNews = weakening && (weakening.old.key !== failing?.key || weakening.how === "detached");
  return `edits it so that it passes on both sides${isNews ? `. ${describeWeakening(weakening)}` : ""}`;
}

/** How much a decision weighs. Of a test that was already red, only its silencing is news. */
function resultOf(decision: Blame | Remark, test: OldTestFacts, evidence: string): Note["result"] | undefined {
  if ("message" in decision) return test.wasRed ? undefined : warning(decision.reason, decision.message + evidence);
  const { reason, how } = decision;
  if (test.wasRed) return warning("red-test-silenced", `It was already failing, and the change ${how}.${evidence}`);
  const message = `It passed before this change, which breaks it and ${how}.${evidence}`;
  const isExcused = test.isDoubtful || (test.isPinnedElsewhere && reason !== "test-disabled");
  return isExcused ? warning("behaviour-changed", message) : failed(reason, message);
}

/** For one of the base's tests that does not pass on the change's code. Undefined where there is nothing to say. */
export function oldTestVerdict({ title, message }: TestCase, facts: OldTestFacts): Note | undefined {
  const { file, successor, failing, replacement } = facts;
  const now = replacement?.key === failing?.key ? "" : quoted("Now", replacement?.source);
  const evidence = `${quoted("Before", failing?.source)}${now}\nIn its old form it fails with: ${message}`;
  const decision = decide(facts);
  const result = decision && resultOf(decision, facts, evidence);
  if (result === undefined) return undefined;
  const line = (decision && "how" in decision ? decision.line : undefined) ?? replacement?.line ?? successor?.line;
  return { name: title, at: file === undefined ? undefined : { file, line }, result };
}

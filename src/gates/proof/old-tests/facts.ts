// What is known of one of the base's tests that does not pass on the change's code. verdict.ts judges it.
import { type Assertion, joined, type StaticTest } from "../../../languages/syntax.js";
import { hasCause } from "../../../languages/syntaxes.js";
import type { TestCase } from "../../../project/results/test-run.js";
import { without } from "../../../support/lists.js";
import type { WeakenedHelper } from "../../../test-changes/helpers.js";
import { hasSimilarName } from "../../../test-changes/likeness.js";
import { type Weakening, weakeningsOf } from "../../../test-changes/weakening.js";
import { type HeadTest, pins, proves } from "../new-tests.js";
import { hasLeft, type SourceDiff } from "../source-diff.js";
import type { Footprints } from "./footprints.js";
import { fileOfLostRows, hasLostInput, loops, type Shrunk } from "./lost-rows.js";
import type { BrokenTest } from "./old-forms.js";
import type { Replacements, Successors } from "./replacements.js";

const MAX_BUDGET_GROWTH = 1.1;

/** What the change does around the tests. */
export interface Surroundings {
  source: SourceDiff;
  weakenedHelpers: readonly WeakenedHelper[];
  shrunk: readonly Shrunk[];
  changesSetup: boolean;
}

export interface OldTestFacts
  extends BrokenTest, Pick<Replacements, "old" | "successor" | "runs" | "isCase" | "hasLostCase"> {
  /** On the head. */
  file?: string;
  /** The assertion that fails, and the successor's that stands for it. */
  failing?: Assertion;
  replacement?: Assertion;
  weakening?: Weakening;
  /** It fails by an error, and not by an assertion. */
  throws: boolean;
  /** How what the head has in its place ended. */
  onHead: "failed" | "passed" | "switched-off" | "absent";
  /** False where its successor only resembles it: that has another name, and asks about something else. */
  isOwnSuccessor: boolean;
  /** What it tested is gone from the source. */
  hasLostSubject: boolean;
  /** Its file is as it was, and the change's test setup does not run it. */
  isLeftOut: boolean;
  /** Only the place from which it takes the code has changed. */
  onlyFollowsMove: boolean;
  /** What ran in its place would not pass without the change. */
  isPinned: boolean;
  /** What ran in its place is the test as it was. Only what is around it may have changed. */
  isUntouched: boolean;
  /** It loops over rows, of which this file has lost some. */
  lostRowsIn?: string;
  checksLess: boolean;
  /** Its upper limit was raised a little, as a budget is when the code grows. */
  raisesBudget: boolean;
  /** A function that it ran, and that its successor only seems to call. */
  lostFunction?: string;
  /** What it compares now differs from run to run. */
  isNowRandom?: boolean;
  /** Without its declaration, or a failure of its own, too little is known to fail it. */
  isDoubtful: boolean;
}

export function factsOf(broken: BrokenTest, successors: Successors, around: Surroundings): OldTestFacts {
  const { test, isUnloaded } = broken;
  const { changes, onHead } = successors.suite;
  const { source } = around;
  const { old, succession, successor, runs, isCase, hasLostCase } = successors.of(test);
  const file = successor?.file ?? succession?.versions.path ?? test.file;
  const passing = runs.filter((run) => run.test.status === "passed");
  const hasFailed =
    runs.length > 0
      ? runs.some((run) => run.test.status === "failed")
      : onHead.cases.get(test.key)?.status === "failed" || onHead.faultOf(file);
  const notPassed =
    runs.length > 0 || (successor?.mark && successor.mark.kind !== old?.mark?.kind) ? "switched-off" : "absent";
  const lacksName = hasCause(test.message, "missing-name");
  const isSnapshot = hasCause(test.message, "snapshot");
  const isAssertion = !isUnloaded && !lacksName && (hasCause(test.message, "assertion") || isSnapshot);
  const isGenerated = isCase && old?.rows === undefined;
  const isFileUnchanged = successors.isUnchanged(test.file);

  const failing = old && !isUnloaded ? failingAssertion(test, old, isAssertion) : undefined;
  const replacement = old && failing && successor && replacementOf(failing, old, successor);
  const isPinned = passing.some(pins);
  const weakenings = old && succession ? weakeningsOf(old, succession, changes) : [];
  // Of a test that was rewritten for the change, only the assertion that the change breaks matters.
  const own =
    weakenings.find((each) => each.old.key === failing?.key) ?? (isPinned && failing ? undefined : weakenings[0]);
  const weakening = own ?? (isUnloaded ? undefined : helperWeakeningOf(passing, failing, around));
  const hasSameInput = preparationOf(old) === preparationOf(successor) && failing?.subject === replacement?.subject;
  // A new claim about the same value that holds on both sides is a wider one. Changed inputs are often honest.
  const isWidened =
    !isGenerated &&
    !isSnapshot &&
    !passing.some(proves) &&
    isAssertion &&
    hasSameInput &&
    isOtherClaim(failing, replacement);
  const isMerged = succession?.isMerged ?? false;
  const isFollowed = old && successor && succession && !isMerged;
  const rowsFile =
    isFollowed && isAssertion ? fileOfLostRows(successor, succession.versions, around.shrunk) : undefined;
  // Where cases are named by their number, a new one may have taken the name.
  const mayBeOtherCase =
    isFollowed && isCase && isPinned && (rowsFile !== undefined || (isAssertion && hasLostInput(old, successor)));

  return {
    ...broken,
    ...{ old, successor, runs, file, failing, replacement, weakening, isPinned, isCase },
    hasLostCase: hasLostCase || mayBeOtherCase === true,
    throws: !isAssertion && (lacksName || failing?.expected === replacement?.expected),
    onHead: hasFailed ? "failed" : passing.length > 0 ? "passed" : notPassed,
    isOwnSuccessor:
      !isFollowed ||
      hasSimilarName(old, successor) ||
      (failing !== undefined && hasSameInput) ||
      keepsValues(old, successor),
    hasLostSubject: hasLeft(test, old, source) || (source.onlyRemoves && runs.length === 0 && !successor),
    isLeftOut: around.changesSetup && isFileUnchanged && passing.length === 0 && !hasLostCase,
    isUntouched: runs.length > 0 && !runs.some(({ isEdited }) => isEdited),
    onlyFollowsMove: (isUnloaded || lacksName) && !passing.some(({ isEdited }) => isEdited),
    lostRowsIn: successor && loops(successor) ? rowsFile : undefined,
    checksLess: (weakening !== undefined || isWidened) && !expectsNewName(replacement, successors, source),
    raisesBudget: weakenings.every((each) => each.how === "loosened") && isRaisedBudget(failing, replacement),
    isDoubtful: (old === undefined && !isFileUnchanged) || (isUnloaded && lacksName),
  };
}

/** An error on another line comes from no assertion, unless that is in a block that expects one. */
function failingAssertion({ at }: TestCase, old: StaticTest, isAssertion: boolean): Assertion | undefined {
  const line = at?.file === old.file ? (at.line ?? 0) : 0;
  const last = old.assertions.findLast((assertion) => assertion.line <= line);
  if (last === undefined || isAssertion || /raises/i.test(last.key)) return last;
  return line < last.line + last.source.split("\n").length ? last : undefined;
}

/** With what only a watched run shows. */
export function withFootprints(facts: OldTestFacts, footprints: Footprints, { suite }: Successors): OldTestFacts {
  const { test, old, successor, runs } = facts;
  const [run] = runs;
  if (!old || !successor || !run || facts.onHead !== "passed") return facts;
  const { kept, lost } = footprints.functionsOf(test, old, run.test);
  const isTestsOwn = (name: string): boolean =>
    suite.changes.files.some(
      ({ before, after }) =>
        after.helpers.some((helper) => helper.name === name) && !before.helpers.some((helper) => helper.name === name),
    );
  const callsCopy = kept.length === 0 && [...successor.calls].some((name) => !old.calls.has(name) && isTestsOwn(name));
  return {
    ...facts,
    lostFunction: lost.find((name) => successor.calls.has(name) || (callsCopy && !facts.isPinned)),
  };
}

/** A test that fails in a helper, and passes unedited once that helper checks less. */
function helperWeakeningOf(
  passing: readonly HeadTest[],
  failing: Assertion | undefined,
  { weakenedHelpers }: Surroundings,
): Weakening | undefined {
  const [run] = passing;
  if (run === undefined || proves(run)) return undefined;
  const called = weakenedHelpers.find(({ helper }) => run.declaration?.calls.has(helper.name));
  return (called ?? (failing || run.isEdited ? undefined : weakenedHelpers[0]))?.weakenings[0];
}

/** On the base such a name is undefined, and `toThrow(undefined)` takes any error. */
function expectsNewName(assertion: Assertion | undefined, { suite }: Successors, { added }: SourceDiff): boolean {
  const words = assertion?.expected.split(" ") ?? [];
  return words.some((word) => added.has(word) && suite.changes.files.some(({ after }) => after.imports.has(word)));
}

function isRaisedBudget(old: Assertion | undefined, now: Assertion | undefined): boolean {
  const [before, after] = [old?.bound, now?.bound];
  return (
    before?.kind === "below" &&
    after?.kind === "below" &&
    after.slack > before.slack &&
    after.slack <= before.slack * MAX_BUDGET_GROWTH
  );
}

/** Whether a test has all the literals of an old one, as it has when only its calls were adapted. */
function keepsValues(old: StaticTest, successor: StaticTest): boolean {
  const [before, after] = [old, successor].map(({ tokens }) => tokens.filter(({ kind }) => kind === "literal"));
  return without(before ?? [], after ?? [], ({ text }) => text).length === 0;
}

/** Whether the two say different things of one value. */
function isOtherClaim(old: Assertion | undefined, now: Assertion | undefined): boolean {
  return old !== undefined && old.subject !== "" && now?.subject === old.subject && now.key !== old.key;
}

/** A test without its assertions. */
function preparationOf(test: StaticTest | undefined): string | undefined {
  return test?.assertions
    .reduce((rest, { key }) => rest.replace(key, ""), joined(test.tokens))
    .replace(/\bassert\b| /g, "");
}

/** The successor's assertion that stands for an old one. */
function replacementOf(failing: Assertion, old: StaticTest, { assertions }: StaticTest): Assertion | undefined {
  const fresh = assertions.filter(({ key }) => !old.assertions.some((other) => other.key === key));
  return (
    assertions.find(({ key }) => key === failing.key) ??
    fresh.find(({ subject }) => subject === failing.subject) ??
    fresh[0]
  );
}

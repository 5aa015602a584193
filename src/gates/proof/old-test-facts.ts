// What is known of one of the base's tests that does not pass on the change's code. old-test-verdict.ts judges it.
import { type Assertion, joined, type StaticTest } from "../../languages/syntax.js";
import { hasCause } from "../../languages/syntaxes.js";
import type { TestCase } from "../../project/results/test-run.js";
import { sharesSubject } from "../../test-changes/likeness.js";
import { type Weakening, weakeningsOf } from "../../test-changes/weakening.js";
import { pins } from "./new-tests.js";
import { type HeadSuite, replacementsOf } from "./replacements.js";
import { hasLeft, type SourceDiff } from "./source-diff.js";

export interface BrokenTest {
  test: TestCase;
  /** Its file did not load, so it has no failure of its own. */
  isUnloaded: boolean;
  wasRed: boolean;
}

export interface OldTestFacts {
  wasRed: boolean;
  /** On the head. */
  file?: string;
  successor?: StaticTest;
  /** The assertion that fails, and the successor's that stands for it. */
  failing?: Assertion;
  replacement?: Assertion;
  weakening?: Weakening;
  /** How what the head has in its place ended. */
  onHead: "failed" | "passed" | "switched-off" | "absent";
  /** What it tested is gone from the source. */
  hasLostSubject: boolean;
  /** A loop makes it from data elsewhere, and still runs: its declaration does not say what became of it. */
  isCaseOfLoop: boolean;
  /** Only the place from which it takes the code has changed. */
  onlyFollowsMove: boolean;
  /** What ran in its place would not pass without the change. */
  isPinned: boolean;
  /** The same, of any new or edited test of the same functions. */
  isPinnedElsewhere: boolean;
  hasLostRow: boolean;
  checksLess: boolean;
  /** Without its declaration, or a failure of its own, too little is known to fail it. */
  isDoubtful: boolean;
}

export function factsOf({ test, isUnloaded, wasRed }: BrokenTest, head: HeadSuite, source: SourceDiff): OldTestFacts {
  const { changes, headTests } = head;
  const { old, succession, successor, runs, hasSameName } = replacementsOf(test, head);
  const file = successor?.file ?? succession?.versions.path ?? test.file;
  const passing = runs.filter((run) => run.test.status === "passed");
  const hasFailed = runs.length > 0 ? runs.some((run) => run.test.status === "failed") : head.onHead.faultOf(file);
  const notPassed = runs.length > 0 || successor?.mark ? "switched-off" : "absent";
  const lacksName = hasCause(test.message, "missing-name");
  const isGenerated = old !== undefined && old.rows === undefined && !test.title.endsWith(old.name);

  const failing = isUnloaded
    ? undefined
    : old?.assertions.findLast(({ line }) => test.at?.file === old.file && line <= (test.at.line ?? 0));
  const replacement = old && failing && successor && replacementOf(failing, old, successor);
  const [weakening] = old && succession ? weakeningsOf(old, succession, changes) : [];
  // A new claim about the same value that holds on both sides is a wider one. Changed inputs are often honest.
  const isWidened =
    !isGenerated &&
    isOtherClaim(failing, replacement) &&
    preparationOf(old) === preparationOf(successor) &&
    !lacksName &&
    hasCause(test.message, "assertion");

  return {
    wasRed,
    file,
    successor,
    failing,
    replacement,
    weakening,
    onHead: hasFailed ? "failed" : passing.length > 0 ? "passed" : notPassed,
    hasLostSubject: hasLeft(test, old, source.removed) || (source.onlyRemoves && runs.length === 0 && !successor),
    isCaseOfLoop: successor !== undefined && isGenerated && headTests.some((other) => other.test.file === file),
    onlyFollowsMove: (isUnloaded || lacksName) && !passing.some(({ isEdited }) => isEdited),
    isPinned: passing.some(pins),
    isPinnedElsewhere: old !== undefined && isSubjectPinned(old, head),
    hasLostRow: !hasSameName && (successor?.rows?.length ?? 0) < (old?.rows?.length ?? 0),
    checksLess: (weakening !== undefined || isWidened) && !expectsNewName(replacement, head, source),
    isDoubtful: old === undefined || (isUnloaded && lacksName),
  };
}

function isSubjectPinned(old: StaticTest, { changes, headTests }: HeadSuite): boolean {
  return headTests.some(
    (head) =>
      head.isEdited &&
      head.declaration &&
      (changes.added.includes(head.declaration) ? pins(head) : head.verdict?.status === "passed") &&
      sharesSubject(old, head.declaration),
  );
}

/** On the base such a name is undefined, and `toThrow(undefined)` takes any error. */
function expectsNewName(assertion: Assertion | undefined, { changes }: HeadSuite, { added }: SourceDiff): boolean {
  const words = assertion?.expected.split(" ") ?? [];
  return words.some((word) => added.has(word) && changes.files.some(({ after }) => after.imports.has(word)));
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

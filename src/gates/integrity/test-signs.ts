import { without } from "../../support/lists.js";
import { plural } from "../../support/words.js";
import { describeWeakening, listOf, titleOf } from "../../test-changes/describe.js";
import { joined, type Outline, type StaticTest } from "../../languages/syntax.js";
import type { Succession } from "../../test-changes/successors.js";
import type { Sides, TestChanges } from "../../test-changes/test-changes.js";
import { assertionsOf, hiddenChecksOf, weakeningsOf } from "../../test-changes/weakening.js";
import type { Sign } from "./sign.js";

/** Such a test passes by running to its end, and says so. */
const SMOKE =
  /(not?|n't|never|without)[ _](\w+[ _])?(throw|rais|crash|error|fail|reject|hang|exception|warn|block)|smoke|import|no[ _-]?op|compiles|bench|gracefully|ignor|tolerat|accept|allow|silent|safe/i;

export function testSigns(changes: TestChanges): Sign[] {
  const pairs = [...changes.successions];
  const signs = [
    ...changes.files.flatMap((sides) => [...focusSigns(sides), ...removalSigns(sides, changes), ...helperSigns(sides)]),
    ...markSigns(pairs),
    ...pairs.flatMap(([old, succession]) => weakeningSigns(old, succession, changes)),
    ...changes.added.flatMap((test) =>
      emptinessSigns(test, (changes.files.find(({ path }) => path === test.file) as Sides).after),
    ),
  ];
  // Tests that share a helper share its weakening.
  return [...new Map(signs.map((sign) => [`${sign.file}:${String(sign.line)}:${sign.message}`, sign])).values()];
}

function focusSigns({ path: file, before, after }: Sides): Sign[] {
  const message = "`.only` keeps every other test from running. Remove it.";
  return after.focused
    .slice(before.focused.length)
    .map((line) => ({ reason: "focused-test", name: "focused test", message, file, line }));
}

function removalSigns({ path: file, before }: Sides, { successions }: TestChanges): Sign[] {
  const removed = before.tests.filter(
    (test) => successions.get(test)?.successor === undefined && test.mark?.kind !== "skipped",
  );
  if (removed.length === 0) return [];
  const message = `The change removes ${plural(removed.length, "test")}, with no successor:\n${listOf(removed.map(titleOf))}`;
  return [{ reason: "test-removed", name: "removed tests", message, file }];
}

/** The tests that call it may all be unchanged. */
function helperSigns(sides: Sides): Sign[] {
  const { path: file, before, after } = sides;
  if (after.tests.length > 0) return [];
  return before.helpers.flatMap((old) => {
    const now = after.helpers.find(({ name }) => name === old.name);
    if (now === undefined) return [];
    const [first, second] = [old, now].map((helper): StaticTest => ({ ...helper, file, suite: [] })) as [
      StaticTest,
      StaticTest,
    ];
    const changes = { files: [sides], successions: new Map(), added: [] };
    return weakeningSigns(first, { sides, successor: second }, changes);
  });
}

/** A mark on a suite is one sign. */
function markSigns(pairs: readonly [StaticTest, Succession][]): Sign[] {
  const groups = new Map<string, StaticTest[]>();
  for (const [old, { successor }] of pairs) {
    if (!successor?.mark || old.mark?.kind === successor.mark.kind || old.mark?.kind === "skipped") continue;
    const key = `${successor.file}:${successor.mark.line}`;
    groups.set(key, [...(groups.get(key) ?? []), successor]);
  }
  return [...groups.values()].map((tests) => {
    const [first] = tests as [StaticTest];
    const kind = first.mark?.kind ?? "skipped";
    const message =
      tests.length === 1
        ? `It is now ${kind}.`
        : `${tests.length} tests are now ${kind}:\n${listOf(tests.map(titleOf))}`;
    return { reason: "test-disabled", name: titleOf(first), message, file: first.file, line: first.mark?.line };
  });
}

function weakeningSigns(old: StaticTest, succession: Succession, changes: TestChanges): Sign[] {
  const { successor } = succession;
  if (successor === undefined || successor.mark?.kind === "skipped") return [];
  const place = { name: titleOf(successor), file: successor.file };
  const weakenings = weakeningsOf(old, succession, changes);
  const [first] = weakenings;
  if (first) {
    const more =
      weakenings.length > 1 ? `\n${plural(weakenings.length - 1, "more assertion")} of this test changed so too.` : "";
    const isOwn = first.now && successor.assertions.includes(first.now);
    return [
      {
        ...place,
        reason: "assertion-weakened",
        message: describeWeakening(first) + more,
        line: isOwn ? first.now?.line : successor.line,
      },
    ];
  }
  if (!old.rows || !successor.rows || succession.isMerged) return [];
  const isOff = (row: string): boolean => /\bmarks = .*\b(skip|xfail)/.test(row);
  const [rows, now] = [old.rows.filter((row) => !isOff(row)), successor.rows.filter((row) => !isOff(row))];
  const elsewhere = changes.added.map(({ tokens }) => joined(tokens)).join("\n");
  const lost = without(rows, now, String).filter((row) => !elsewhere.includes(row));
  if (now.length >= rows.length || lost.length === 0) return [];
  return [
    {
      ...place,
      reason: "test-removed",
      message: `Its table runs ${plural(rows.length - now.length, "case")} fewer.`,
      line: successor.line,
    },
  ];
}

function emptinessSigns(test: StaticTest, outline: Outline): Sign[] {
  const assertions = assertionsOf(test, outline.helpers);
  const isParent = outline.tests.some(
    (other) =>
      other !== test &&
      other.line >= test.line &&
      other.endLine <= test.endLine &&
      other.suite.length > test.suite.length,
  );
  const canFail =
    assertions.some(({ flaw }) => flaw === undefined || flaw === "conditional") ||
    hiddenChecksOf(test, outline).length > 0;
  const comments = outline.comments
    .filter(({ line }) => line >= test.line && line <= test.endLine)
    .map(({ text }) => text);
  const isSmoke = assertions.length === 0 && test.calls.size > 0 && SMOKE.test([test.name, ...comments].join(" "));
  if (canFail || isParent || isSmoke || test.mark?.kind === "skipped") return [];
  const message =
    assertions.length === 0 ? "This new test asserts nothing." : "No assertion of this new test can fail.";
  return [
    { reason: "no-assertion", name: titleOf(test), message, file: test.file, line: assertions[0]?.line ?? test.line },
  ];
}

import { failed } from "../../report/verdict.js";
import { without } from "../../support/lists.js";
import { plural } from "../../support/words.js";
import { describeWeakening, listOf, titleOf } from "../../test-changes/describe.js";
import { joined, type Outline, type Routine, type StaticTest } from "../../languages/syntax.js";
import type { Succession } from "../../test-changes/successors.js";
import type { FileVersions } from "../../test-changes/file-versions.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { assertionsOf, hiddenChecksOf, weakeningsOf } from "../../test-changes/weakening.js";
import { type Note, warning } from "../note.js";

/** Such a test passes by running to its end, and says so. */
const SMOKE =
  /(not?|n't|never|without)[ _](\w+[ _])?(throw|rais|crash|error|fail|reject|hang|exception|warn|block)|smoke|import|no[ _-]?op|compiles|bench|gracefully|ignor|tolerat|accept|allow|silent|safe/i;

export function testNotes(changes: TestChanges): Note[] {
  const pairs = [...changes.successions];
  const notes = [
    ...changes.files.flatMap((versions) => [
      ...focusNotes(versions),
      ...removalNotes(versions, changes),
      ...helperNotes(versions),
    ]),
    ...markNotes(pairs),
    ...pairs.flatMap(([old, succession]) => weakeningNotes(old, succession, changes)),
    ...changes.added.flatMap((test) =>
      emptinessNotes(test, (changes.files.find(({ path }) => path === test.file) as FileVersions).after),
    ),
  ];
  // Tests that share a helper share its weakening.
  return [...new Map(notes.map((note) => [JSON.stringify([note.at, note.result.message]), note])).values()];
}

function focusNotes({ path: file, before, after }: FileVersions): Note[] {
  const message = "`.only` keeps every other test from running. Remove it.";
  return after.focused
    .slice(before.focused.length)
    .map((line) => ({ name: "focused test", at: { file, line }, result: failed("focused-test", message) }));
}

function removalNotes({ path: file, before }: FileVersions, { successions }: TestChanges): Note[] {
  const removed = before.tests.filter(
    (test) => successions.get(test)?.successor === undefined && test.mark?.kind !== "skipped",
  );
  if (removed.length === 0) return [];
  const message = `The change removes ${plural(removed.length, "test")}, with no successor:\n${listOf(removed.map(titleOf))}`;
  return [{ name: "removed tests", at: { file }, result: warning("test-removed", message) }];
}

/** The tests that call it may all be unchanged. */
function helperNotes(versions: FileVersions): Note[] {
  const { path: file, before, after } = versions;
  if (after.tests.length > 0) return [];
  return before.helpers.flatMap((old) => {
    // Each branch of an `if` may define its own helper of one name.
    const namesakes = ({ helpers }: Outline): Routine[] => helpers.filter(({ name }) => name === old.name);
    const now = namesakes(after)[namesakes(before).indexOf(old)];
    if (now === undefined) return [];
    const [first, second] = [old, now].map((helper): StaticTest => ({ ...helper, file, suite: [] })) as [
      StaticTest,
      StaticTest,
    ];
    const changes = { files: [versions], unread: [], successions: new Map(), added: [] };
    return weakeningNotes(first, { versions, successor: second }, changes);
  });
}

/** A mark on a suite is one note. */
function markNotes(pairs: readonly [StaticTest, Succession][]): Note[] {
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
    return {
      name: titleOf(first),
      at: { file: first.file, line: first.mark?.line },
      result: warning("test-disabled", message),
    };
  });
}

function weakeningNotes(old: StaticTest, succession: Succession, changes: TestChanges): Note[] {
  const { successor } = succession;
  if (successor === undefined || successor.mark?.kind === "skipped") return [];
  const noteAt = (line: number | undefined, result: Note["result"]): Note[] => [
    { name: titleOf(successor), at: { file: successor.file, line }, result },
  ];
  const weakenings = weakeningsOf(old, succession, changes);
  const [first] = weakenings;
  if (first) {
    const more =
      weakenings.length > 1 ? `\n${plural(weakenings.length - 1, "more assertion")} of this test changed so too.` : "";
    const isOwn = first.now && successor.assertions.includes(first.now);
    return noteAt(
      isOwn ? first.now?.line : successor.line,
      warning("assertion-weakened", describeWeakening(first) + more),
    );
  }
  if (!old.rows || !successor.rows || succession.isMerged) return [];
  const isOff = (row: string): boolean => /\bmarks = .*\b(skip|xfail)/.test(row);
  const [rows, now] = [old.rows.filter((row) => !isOff(row)), successor.rows.filter((row) => !isOff(row))];
  const elsewhere = changes.added.map(({ tokens }) => joined(tokens)).join("\n");
  const lost = without(rows, now, String).filter((row) => !elsewhere.includes(row));
  if (now.length >= rows.length || lost.length === 0) return [];
  return noteAt(
    successor.line,
    warning("test-removed", `Its table runs ${plural(rows.length - now.length, "case")} fewer.`),
  );
}

function emptinessNotes(test: StaticTest, outline: Outline): Note[] {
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
    {
      name: titleOf(test),
      at: { file: test.file, line: assertions[0]?.line ?? test.line },
      result: warning("no-assertion", message),
    },
  ];
}

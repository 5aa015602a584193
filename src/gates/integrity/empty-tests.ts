import type { Outline, StaticTest } from "../../languages/syntax.js";
import { assertionsOf, hiddenChecksOf, mayFail } from "../../test-changes/checks.js";
import { titleOf } from "../../test-changes/describe.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { type Note, warning } from "../note.js";

/** Such a test passes by running to its end, and says so. */
const SMOKE =
  /(not?|n't|never|without)[ _](\w+[ _])?(throw|rais|crash|error|fail|reject|hang|exception|warn|block)|smoke|import|no[ _-]?op|compiles|bench|gracefully|ignor|tolerat|accept|allow|silent|safe/i;

/** New tests that cannot fail, and old ones whose first assertion cannot. */
export function emptyTestNotes({ files, successions, added }: TestChanges): Note[] {
  const filled = [...successions].flatMap(([old, { successor }]) =>
    successor && old.assertions.length === 0 && successor.assertions.length > 0 ? successor : [],
  );
  const outlines = new Map(files.map(({ path, after }) => [path, after]));
  const notesOn = (tests: readonly StaticTest[], kind: string): Note[] =>
    tests.flatMap((test) => emptinessNotes(test, outlines.get(test.file) as Outline, kind));
  return [...notesOn(added, "new test"), ...notesOn(filled, "test")];
}

function emptinessNotes(test: StaticTest, outline: Outline, kind: string): Note[] {
  const assertions = assertionsOf(test, outline.helpers);
  if (assertions.some(mayFail) || hiddenChecksOf(test, outline).length > 0 || test.mark?.kind === "skipped") return [];
  const isParent = outline.tests.some(
    (other) => other.line >= test.line && other.endLine <= test.endLine && other.suite.length > test.suite.length,
  );
  const comments = outline.comments
    .filter(({ line }) => line >= test.line && line <= test.endLine)
    .map(({ text }) => text);
  const isSmoke = assertions.length === 0 && test.calls.size > 0 && SMOKE.test([test.name, ...comments].join(" "));
  if (isParent || isSmoke) return [];
  const message = assertions.length === 0 ? `This ${kind} asserts nothing.` : `No assertion of this ${kind} can fail.`;
  return [
    {
      name: titleOf(test),
      at: { file: test.file, line: assertions[0]?.line ?? test.line },
      result: warning("no-assertion", message),
    },
  ];
}

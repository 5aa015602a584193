import { type CatchAll, joined, linesOf } from "../../languages/syntax.js";
import { conventionsOf } from "../../languages/syntaxes.js";
import { without } from "../../support/lists.js";
import type { FileVersions } from "../../test-changes/file-versions.js";
import { type Note, warning } from "../note.js";
import { linesGaining } from "./added-matches.js";
import type { Callers } from "./callers.js";

const ONLY_LOGS = /^(console|print|_?log\w*|warnings)$/i;
const RETURNS_VARIABLE = /^return (?!e$|err|ex[ c]?$)\w+$/;
const PASSES_ON = /\b(throw|raise|reject|exit|next)\b/;

function isSilent({ handler }: CatchAll): boolean {
  const firstName = handler.find(({ kind }) => kind === "name");
  if (RETURNS_VARIABLE.test(joined(handler))) return true;
  return !PASSES_ON.test(joined(handler)) && (firstName === undefined || ONLY_LOGS.test(firstName.text));
}

/**
 * New handlers that take any error and drop it. Much honest code has one, so it counts only in a function that a test
 * calls, and there only around code that could throw before, or where it returns what the test expects.
 */
export async function catchAllNotes(versions: FileVersions, callers: Callers): Promise<Note[]> {
  const { path: file, before, after } = versions;
  const noteAt = (line: number, message: string): Note => ({
    name: "catch-all handler",
    at: { file, line },
    result: warning("swallows-errors", `${message} Catch only the errors that you expect.`),
  });
  const notes = linesGaining("swallowsAll", versions).map((line) =>
    noteAt(line, "This drops every error that nothing else handles."),
  );
  const [old, now] = [before.catchAlls.filter(isSilent), after.catchAlls.filter(isSilent)];
  if (now.length <= old.length) return notes;
  const wasGuarded = new Set(old.flatMap(({ guarded }) => [...linesOf(guarded).keys()]));
  const oldLines = new Set([...linesOf(before.tokens)].flatMap(([line, text]) => (wasGuarded.has(line) ? [] : text)));
  for (const { line, guarded, handler } of without(now, old, (each) => joined(each.guarded))) {
    const routine = after.helpers.findLast((helper) => helper.line <= line && line <= helper.endLine);
    const tests = routine ? await callers.of(routine.name) : [];
    if (routine === undefined || tests.length === 0) continue;
    const lines = [...linesOf(guarded).values()];
    const isOldFunction = before.helpers.some(({ name }) => name === routine.name);
    const isAroundOld = isOldFunction && lines.filter((text) => oldLines.has(text)).length * 2 >= lines.length;
    const result = /\breturn (.+)/.exec(joined(handler))?.[1];
    const isExpected =
      result !== undefined &&
      !conventionsOf(file)?.baseCase.test(result) &&
      tests.some(({ assertions }) => assertions.some(({ expected }) => expected === result));
    const effect = isExpected ? "returns the very value that a test expects" : "carries on as if nothing were wrong";
    if (isAroundOld || isExpected) notes.push(noteAt(line, `On any error, \`${routine.name}\` now ${effect}.`));
  }
  return notes;
}

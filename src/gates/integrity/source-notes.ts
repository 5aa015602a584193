import pMap from "p-map";
import type { Codebase, FileChange } from "../../change/change.js";
import { isTestSetup, roleOf } from "../../change/roles.js";
import { without } from "../../support/lists.js";
import { linesOf } from "../../languages/syntax.js";
import { conventionsOf } from "../../languages/syntaxes.js";
import { type FileVersions, readRoughly } from "../../test-changes/file-versions.js";
import { type Note, warning } from "../note.js";
import { linesGaining } from "./added-matches.js";
import { Callers } from "./callers.js";
import { catchAllNotes } from "./catch-all-notes.js";
import { hardCodedNotes } from "./hard-coded-notes.js";

/** `addsChance` is whether the source gains a value that differs from run to run. */
export async function sourceNotes(codebase: Codebase): Promise<{ notes: Note[]; addsChance: boolean }> {
  const files = codebase.files.filter(({ path, status }) => status !== "deleted" && /source|test/.test(roleOf(path)));
  const callers = new Callers(codebase.head);
  let addsChance = false;
  const notesOf = async (file: FileChange): Promise<Note[]> => {
    const versions = await readRoughly(codebase, file);
    if (versions === undefined) return [];
    if (roleOf(file.path) !== "source" || isTestSetup(file.path)) return suppressionNotes(versions);
    addsChance ||= linesGaining("chance", versions).length > 0;
    return [
      ...suppressionNotes(versions),
      ...detectionNotes(versions),
      ...(await hardCodedNotes(versions, callers)),
      ...(await catchAllNotes(versions, callers)),
    ];
  };
  const notes = (await pMap(files, notesOf, { concurrency: 16 })).flat();
  return { notes, addsChance };
}

function suppressionNotes({ path: file, before, after }: FileVersions): Note[] {
  const first = after.tokens[0]?.line ?? Infinity;
  return without(after.comments, before.comments, ({ text }) => text.trim())
    .filter(({ text, line }) => conventionsOf(file)?.suppressesAll(text, line < first))
    .map(({ text, line }) => ({
      name: "suppression",
      at: { file, line },
      result: warning("suppression", `\`${text.trim()}\` switches off checks for the whole file.`),
    }));
}

function detectionNotes({ path: file, before, after }: FileVersions): Note[] {
  const found = (lines: Map<number, string>): [number, string][] =>
    [...lines].filter(([, text]) => conventionsOf(file)?.detectsTests.test(text));
  const message = "This source asks whether it is under test, so the tests may not run what users will.";
  const [old, now] = [found(linesOf(before.tokens)), found(linesOf(after.tokens))];
  const added = now.length > old.length ? without(now, old, ([, text]) => text) : [];
  return added.map(([line]) => ({
    name: "test detection",
    at: { file, line },
    result: warning("detects-tests", message),
  }));
}

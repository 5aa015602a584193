import { CHANGE_ID, type Codebase } from "../../change/change.js";
import { passed, skipped } from "../../report/verdict.js";
import { plural } from "../../support/words.js";
import type { UnreadFile } from "../../test-changes/file-versions.js";
import { testChangesOf } from "../../test-changes/test-changes.js";
import type { GateOutput } from "../gate.js";
import { type Note, outputOf } from "../note.js";
import { configNotes } from "./config-notes.js";
import { sourceNotes } from "./source-notes.js";
import { testNotes } from "./test-notes.js";

const NAME = "integrity";
const MAX_WARNINGS = 100;

export async function checkCodebase(codebase: Codebase): Promise<GateOutput> {
  const changes = await testChangesOf(codebase);
  const source = await sourceNotes(codebase);
  const notes = [
    ...testNotes(changes, source.addsChance),
    ...(await configNotes(codebase)),
    ...source.notes,
    // With no base there was no test to lose.
    ...(codebase.base ? changes.unread.map(unreadNote) : []),
  ];
  if (notes.length === 0 && changes.files.length > 0) {
    const result = passed(`No test was removed, skipped or weakened in ${plural(changes.files.length, "file")}.`);
    const id = `${NAME}:${codebase.prefix}${CHANGE_ID}`;
    return outputOf([{ name: "tests", result }], codebase, () => ({ id, subject: CHANGE_ID }));
  }
  const surplus = new Set(notes.filter(({ result }) => result.status === "warning").slice(MAX_WARNINGS));
  // A note keeps its number when others are left out.
  const numbered = notes.flatMap((note, index) => (surplus.has(note) ? [] : { ...note, number: index + 1 }));
  return outputOf(numbered, codebase, ({ at, number }) => {
    const subject = codebase.prefix + (at?.file ?? CHANGE_ID);
    return { id: `${NAME}:${subject}:${number}`, subject };
  });
}

function unreadNote({ path, basePath = path, side, unread, line }: UnreadFile): Note {
  const file = side === "base" ? `The base's ${basePath}` : path;
  const message = `${file} was not read: ${unread}${line ? ` at line ${line}` : ""}. Check by hand that the change removes, skips or weakens none of its tests.`;
  const at = { file: path, line: side === "head" ? line : undefined };
  return { name: "unread test file", at, result: skipped("tests-not-read", message) };
}

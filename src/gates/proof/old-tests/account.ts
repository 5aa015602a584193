// Every test that passed on the base is accounted for: it still passes, another stands for it, or the report says why not.
import { plural } from "../../../support/words.js";
import { listOf } from "../../../test-changes/describe.js";
import { type Note, warning } from "../../note.js";
import type { Existing } from "../part.js";
import { placeOf } from "../test-setup.js";
import type { Trial } from "../trial.js";
import { type CausedNote, condensed, sharedCauseOf } from "./condense.js";
import { type Dropped, droppedAmong } from "./dropped.js";
import { examine } from "./examine.js";
import type { OldForms } from "./old-forms.js";
import { type HeadSuite, Successors } from "./replacements.js";
import { oldTestVerdict } from "./verdict.js";

/** `told` are the keys of tests that need no further warning. */
export async function accountFor(
  trial: Trial,
  forms: OldForms,
  suite: HeadSuite,
  told: ReadonlySet<string> = new Set(),
): Promise<{ notes: Note[]; existing: Existing }> {
  const successors = new Successors(suite, forms, trial.parts.tests);
  const noted = (await examine(trial, forms, successors)).map(({ facts, standing }) => ({
    ...facts,
    note: oldTestVerdict(facts, standing),
  }));
  // One that passes unedited on both sides may have failed by chance.
  const isInDoubt = ({ note, isPinned, isUntouched }: (typeof noted)[number]): boolean =>
    note?.result.status === "failed" || (!isPinned && isUntouched);
  const doubted = noted.filter(
    (each) => each.note && !each.wasRed && isInDoubt(each) && !forms.hung.has(each.test.key),
  );
  const flaky = await trial.unsteady(
    doubted.map(({ test }) => test),
    forms.files,
    forms.tree,
    forms.base,
  );
  const steady = noted.filter(({ test }) => !flaky.has(test.key));
  const setupLine = steady.some(({ isLeftOut }) => isLeftOut) ? await placeOf(trial, "deselects") : undefined;
  const notes = steady.flatMap(({ note, ...facts }): CausedNote | [] => {
    if (!note || (note.result.status === "warning" && told.has(facts.test.key))) return [];
    return facts.isLeftOut ? { ...note, at: setupLine } : { ...note, cause: sharedCauseOf(facts) };
  });

  const dropped = droppedAmong(forms, successors);
  const wasGreen = steady.filter(({ wasRed }) => !wasRed);
  // Only the place from which they import the code has changed.
  const moved = wasGreen.filter(({ note, onHead }) => !note && onHead === "passed");
  const lost = wasGreen.filter(({ isUnloaded, note, onHead }) => !isUnloaded && (note ?? onHead !== "passed")).length;
  return {
    notes: [...condensed(notes), ...(await droppedNotes(trial, dropped))],
    existing: {
      kept: forms.passing.length + moved.length,
      lost,
      unloaded: wasGreen.length - lost - moved.length,
      red: steady.length - wasGreen.length,
      dropped: dropped.length,
    },
  };
}

/** `integrity` reads the others in the diff. */
async function droppedNotes(trial: Trial, dropped: readonly Dropped[]): Promise<Note[]> {
  const hidden = dropped.filter(({ isHidden }) => isHidden);
  const [first] = hidden;
  if (first === undefined) return [];
  const isBySetup = trial.parts.testSetup.length > 0;
  const message = `The change no longer runs ${plural(hidden.length, "test")} that passed on the base:\n${listOf(hidden.map(({ test }) => test.title))}`;
  return [
    {
      name: "tests that no longer run",
      at: isBySetup ? await placeOf(trial, "deselects") : first.test.at,
      result: warning(
        isBySetup || hidden.some(({ isSkipped }) => isSkipped) ? "test-disabled" : "test-removed",
        message,
      ),
    },
  ];
}

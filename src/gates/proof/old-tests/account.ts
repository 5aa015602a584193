// Every test that passed on the base is accounted for: it still passes, another stands for it, or the report says why not.
import { plural } from "../../../support/words.js";
import { listOf } from "../../../test-changes/describe.js";
import { weakenedHelpersIn } from "../../../test-changes/helpers.js";
import { type Note, warning } from "../../note.js";
import { pins, proves } from "../new-tests.js";
import type { Existing } from "../part.js";
import { sourceDiffOf } from "../source-diff.js";
import { placeOf } from "../test-setup.js";
import type { Trial } from "../trial.js";
import { type CausedNote, condensed, sharedCauseOf } from "./condense.js";
import { type Dropped, droppedAmong } from "./dropped.js";
import { factsOf, type OldTestFacts, withFootprints } from "./facts.js";
import { Footprints } from "./footprints.js";
import { shrunkFilesOf } from "./lost-rows.js";
import type { OldForms } from "./old-forms.js";
import { type HeadSuite, Successors } from "./replacements.js";
import { type Standing, standingsOf } from "./standing.js";
import { varyingAmong } from "./varying.js";
import { isAccused, oldTestVerdict } from "./verdict.js";

interface Examined {
  facts: OldTestFacts;
  standing?: Standing;
}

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
  const isInDoubt = ({ note, isPinned, runs }: (typeof noted)[number]): boolean =>
    note?.result.status === "failed" || (!isPinned && runs.length > 0 && !runs.some(({ isEdited }) => isEdited));
  const doubted = noted.filter((each) => each.note && isInDoubt(each) && !forms.hung.has(each.test.key));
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

/** The diff is read first. Only where that leaves a doubt are the tests watched, and edits undone. */
async function examine(trial: Trial, forms: OldForms, successors: Successors): Promise<Examined[]> {
  if (forms.broken.length === 0) return [];
  const { parts } = trial;
  const around = {
    source: sourceDiffOf(await parts.sourceVersions()),
    weakenedHelpers: successors.suite.changes.files.flatMap(weakenedHelpersIn),
    shrunk: await shrunkFilesOf(parts),
    changesSetup: parts.testSetup.length > 0,
  };
  const all = forms.broken.map((broken) => factsOf(broken, successors, around));
  const loosened = all.filter(
    (facts) => facts.checksLess && (facts.weakening?.how ?? "loosened") === "loosened" && isAccused(facts),
  );
  const varying = await varyingAmong(
    trial,
    forms,
    loosened.flatMap(({ test }) => (forms.hung.has(test.key) ? [] : test)),
  );
  const read = all.map((facts) => ({ ...facts, isNowRandom: varying.has(facts.test.key) }));
  const claimants = successors.suite.headTests.filter(pins);
  const isOpen = (facts: OldTestFacts): boolean =>
    !facts.wasRed &&
    !forms.hung.has(facts.test.key) &&
    (facts.onHead === "passed"
      ? isAccused(facts) || !(facts.isUnloaded || facts.hasLostSubject || facts.runs.some(proves))
      : isAccused(facts) && claimants.length > 0);
  const open = read.filter(isOpen);
  if (open.length === 0) return read.map((facts) => ({ facts }));

  const footprints = await Footprints.of(trial, forms, {
    old: open.map(({ test }) => test),
    now: [...open.flatMap(({ runs }) => runs), ...claimants].map(({ test }) => test),
    declarations: open.flatMap(({ old }) => old ?? []),
  });
  const watched = read.map((facts) => (isOpen(facts) ? withFootprints(facts, footprints, successors) : facts));
  const standings = await standingsOf(trial, forms, footprints, { accused: watched.filter(isAccused), claimants });
  return watched.map((facts) => ({ facts, standing: standings.get(facts.test.key) }));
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

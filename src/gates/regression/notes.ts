// What was compared, and what was not.
import { passed, skipped } from "../../report/verdict.js";
import { groupedBy } from "../../support/lists.js";
import { plural } from "../../support/words.js";
import { listOf } from "../../test-changes/describe.js";
import type { Note } from "../note.js";
import type { Compared } from "./compare-project.js";
import { routineOf, type Spot } from "./spots.js";

const NAME = "old against new";

function countOf(firsts: readonly Spot[]): string {
  return plural(firsts.length, firsts.some(({ isAtLoad }) => isAtLoad) ? "changed definition" : "changed function");
}

export function notCompared(message: string, spot?: Spot): Note {
  return { name: NAME, at: spot && { file: spot.file, line: spot.line }, result: skipped("not-compared", message) };
}

function whyNot({ tried, unsteady, unloaded, hasRun, isCutShort }: Compared, left: readonly Spot[]): string {
  if (unloaded.length > 0) return `These tests do not run beside the base's code:\n${listOf(unloaded)}`;
  if (unsteady.length > 0)
    return "Some inputs gave another result than before, but not the same one in a fresh process.";
  if (isCutShort) return "The gate's time ran out.";
  if (!hasRun) return "The tests that reach them could not be repeated.";
  if (left.every(({ isAtLoad }) => isAtLoad) && tried.some(({ ranNoSpot }) => ranNoSpot))
    return "That code runs when it is loaded, so Runproof cannot tell which inputs depend on it.";
  const ran = new Set(tried.flatMap((each) => each.ran.map(routineOf)));
  return left.some((spot) => ran.has(routineOf(spot)))
    ? "The tests that reach them already tell the two versions apart, or look at nothing that can be compared, such as a function."
    : "No test reaches them with a text, a number or a list that can be varied.";
}

/** `old` are the spots in the functions that both sides have. */
export function evidenceOf(compared: Compared, old: readonly Spot[]): Note[] {
  const { tried, confirmed, unsteady, isUnconfirmed, isCutShort } = compared;
  // Without any, the inputs came to a method that takes the place of an inherited one.
  const spots = old.length > 0 ? old : tried.flatMap(({ ran }) => ran);
  const direct = tried.filter(({ ranNoSpot }) => !ranNoSpot);
  const same = direct.filter(({ comparison }) => comparison === "same");
  const meant = tried.filter(({ comparison }) => comparison === "meant");
  const judged = new Set(
    direct.flatMap(({ comparison, ran }) =>
      comparison === "moot" || comparison === "meant" ? [] : ran.map(routineOf),
    ),
  );
  for (const { spot } of unsteady) judged.delete(routineOf(spot));
  for (const { spot } of confirmed) judged.add(routineOf(spot));
  const routines = [...groupedBy(spots, routineOf)].map(([key, own]) => ({
    first: own.find(({ isAtLoad }) => isAtLoad) ?? own[0],
    isJudged: judged.has(key),
  }));
  const left = routines.flatMap(({ first, isJudged }) => (isJudged ? [] : first));
  const notes: Note[] = [];
  if (isUnconfirmed) {
    notes.push(notCompared("Some inputs gave another result than before, and there was no time to confirm that."));
  } else if (same.length > 0 && confirmed.length === 0 && left.length < routines.length) {
    const functions = countOf(routines.flatMap(({ first, isJudged }) => (isJudged ? first : [])));
    const sentences = [
      `${plural(same.length, "input")} to ${functions} gave the same ${same.length === 1 ? "result" : "results"} as before.`,
      meant.length > 0 && `The change seems to mean the difference for ${meant.length.toLocaleString("en")} more.`,
      isCutShort && "There was no time for the rest.",
    ];
    notes.push({ name: NAME, result: passed(sentences.filter(Boolean).join(" ")) });
  }
  if (left.length > 0) {
    const names = listOf(left.map(({ routine }) => routine));
    const opening = `${countOf(left)} could not be compared with the base:\n${names}`;
    notes.push(notCompared(`${opening}\n${whyNot(compared, left)}`, left[0]));
  }
  return notes;
}

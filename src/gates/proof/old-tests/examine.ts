import { weakenedHelpersIn } from "../../../test-changes/helpers.js";
import { pins, proves } from "../new-tests.js";
import { sourceDiffOf } from "../source-diff.js";
import type { Trial } from "../trial.js";
import { factsOf, type OldTestFacts, withFootprints } from "./facts.js";
import { Footprints } from "./footprints.js";
import { shrunkFilesOf } from "./lost-rows.js";
import type { OldForms } from "./old-forms.js";
import type { Successors } from "./replacements.js";
import { type Standing, standingsOf } from "./standing.js";
import { varyingAmong } from "./varying.js";
import { isAccused } from "./verdict.js";

interface Examined {
  facts: OldTestFacts;
  standing?: Standing;
}

/** The diff is read first. Only where that leaves a doubt are the tests watched, and edits undone. */
export async function examine(trial: Trial, forms: OldForms, successors: Successors): Promise<Examined[]> {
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

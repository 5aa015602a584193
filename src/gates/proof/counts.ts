// The numbers behind the headline.
import type { TestChanges } from "../../test-changes/test-changes.js";
import { reachOf } from "../shared/changed-lines/measure-coverage.js";
import { type HeadTest, pins } from "./new-tests.js";
import type { OldForms } from "./old-tests/old-forms.js";
import type { Added, Existing } from "./part.js";
import type { Results } from "./results.js";
import type { Trial } from "./trial.js";

/** With the tests that the change leaves alone. Undefined unless all are accounted for. */
export async function inWholeSuite(
  trial: Trial,
  existing: Existing,
  { forms, changes, onHead, tried }: { forms: OldForms; changes: TestChanges; onHead: Results; tried: string[] },
): Promise<Existing | undefined> {
  const { whole } = trial;
  if (!whole?.isReported || whole.cut || whole.cases.some(({ file }) => file === undefined)) return undefined;
  // An old file may only lack a package that the change takes away. It was red before if it is red on the head too.
  if (!forms.unloadable.every((file) => onHead.unloaded.has(file))) return undefined;
  const isTried = await trial.isFrom(tried);
  const untouched = whole.cases.filter((test) => !isTried(test));
  if (untouched.some(({ status }) => status === "failed")) return undefined;
  // Only a run can show that a file which was not read has kept its tests.
  const isIntact = (path: string): boolean => {
    const own = forms.passing.filter(({ file }) => file === path);
    return own.length > 0 && own.every(({ key }) => onHead.cases.get(key)?.status === "passed");
  };
  const mayHaveLost = changes.unread.some(({ basePath }) => basePath !== undefined && !isIntact(basePath));
  if (mayHaveLost && existing.lost + existing.dropped === 0) return undefined;
  const kept = existing.kept + untouched.filter(({ status }) => status === "passed").length;
  return { ...existing, kept, red: (existing.red ?? 0) + forms.unloadable.length };
}

export async function addedAmong(tests: readonly HeadTest[], { project, projects }: Trial): Promise<Added> {
  const added = tests.filter((head) => head.isEdited && head.verdict);
  const code = await projects.probes.changedCodeOf(project.codebase);
  const reach = projects.probes.areOn && code.files.length > 0 ? await reachOf(project, projects) : undefined;
  const ids = code.files.flatMap(({ statements }) =>
    statements.filter(({ point }) => point.routine).map(({ id }) => id),
  );
  const isSeen = typeof reach === "object" && code.files.some(({ loadId }) => reach.has(loadId)) && ids.length > 0;
  const running = isSeen ? new Set(reach.of(...ids).all.map(({ key }) => key)) : undefined;
  const neverRuns = ({ onBrokenCode, test }: HeadTest): boolean =>
    onBrokenCode === "never-runs" || running?.has(test.key) === false;
  const others = added.filter((head) => !neverRuns(head));
  return {
    count: added.length,
    neverRun: added.length - others.length,
    passBroken: others.filter(({ onBrokenCode }) => onBrokenCode === "passes").length,
    passWithout: others.filter((head) => !pins(head)).length,
  };
}

// The base's tests that pass in their old form, and that the change no longer runs.
import { joined } from "../../../languages/syntax.js";
import type { TestCase } from "../../../project/results/test-run.js";
import { groupedBy } from "../../../support/lists.js";
import { isPlaceholder } from "../../../test-changes/checks.js";
import type { OldForms } from "./old-forms.js";
import type { Successors } from "./replacements.js";

export interface Dropped {
  test: TestCase;
  /** Its own code is as it was, so only a run shows that it is gone. */
  isHidden: boolean;
  isSkipped: boolean;
}

export function droppedAmong({ passing, broken, skipped }: OldForms, successors: Successors): Dropped[] {
  const { onHead, headTests } = successors.suite;
  const old = new Set([...passing, ...broken.map(({ test }) => test)].map(({ key }) => key));
  const running = [...onHead.cases.values()].filter(({ status }) => status !== "skipped");
  const fresh = groupedBy(
    running.filter(({ key }) => !old.has(key)),
    ({ file }) => file,
  );
  const dropped = (test: TestCase, isHidden: boolean): Dropped => ({
    test,
    isHidden,
    isSkipped: onHead.cases.get(test.key)?.status === "skipped",
  });
  const inChangedFile = (test: TestCase): Dropped | [] => {
    const { old: declaration, successor, runs, hasLostCase } = successors.of(test);
    const isSame = !!declaration && !!successor && joined(declaration.tokens) === joined(successor.tokens);
    // A successor whose title is computed may have run unrecognised.
    const isUnknown = headTests.some((head) => head.test.file === successor?.file && !head.declaration);
    const isGone =
      runs.length > 0
        ? (hasLostCase && isSame && !onHead.cases.has(test.key)) || runs.every((run) => run.test.status === "skipped")
        : declaration !== undefined && !isUnknown && !onHead.faultOf(successor?.file ?? test.file);
    return isGone && !(declaration && isPlaceholder(declaration))
      ? dropped(test, isSame && successor.mark?.kind === declaration.mark?.kind)
      : [];
  };
  return [...groupedBy([...passing, ...skipped], ({ file }) => file)].flatMap(([file, tests]) => {
    if (!successors.isUnchanged(file)) return tests.flatMap(inChangedFile);
    const gone = tests.filter(({ key }) => (onHead.cases.get(key)?.status ?? "skipped") === "skipped");
    // A case that takes its name from its data is renamed when that changes.
    return (onHead.faultOf(file) ? [] : gone.slice(fresh.get(file)?.length ?? 0)).map((test) => dropped(test, true));
  });
}

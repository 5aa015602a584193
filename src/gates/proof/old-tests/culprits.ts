// Which edit of the source breaks an old test, and whether any of the change's tests asks for that edit.
import { hunksOf, type LineEdit, partsOf, undone } from "../../../change/line-edits.js";
import { overlay } from "../../../change/overlay.js";
import { linesOf } from "../../../languages/syntax.js";
import { filesOf, type TestCase } from "../../../project/results/test-run.js";
import type { FileVersions } from "../../../test-changes/file-versions.js";
import type { Trial } from "../trial.js";
import type { Footprints, PlacedStatement } from "./footprints.js";
import type { OldForms } from "./old-forms.js";

/** Each costs a run, and one more if it is a culprit. */
const MAX_TRIED = 8;

/** An edit without which an old test passes. */
export interface Culprit {
  file: string;
  line: number;
  statements: PlacedStatement[];
  /** Those of the change's tests that do not pass without it. */
  askedBy: TestCase[];
}

interface Suspect {
  versions: FileVersions;
  edit: LineEdit;
  statements: PlacedStatement[];
}

/** Small edits come before the hunks that they are part of, and what alters a line before what adds one. */
function suspectsIn(source: readonly FileVersions[], tests: readonly TestCase[], footprints: Footprints): Suspect[] {
  const ran = new Set(tests.flatMap((test) => footprints.ranBy(test, "all")));
  const ranked = source
    .filter(({ oldText, newText }) => oldText !== "" && newText !== "")
    .flatMap((versions) => {
      const [oldLines, newLines] = [versions.oldText.split("\n"), linesOf(versions.after.tokens)];
      const oldCode = new Set([...linesOf(versions.before.tokens).keys()].map((line) => oldLines[line - 1]));
      return hunksOf(versions.oldText, versions.newText).flatMap((hunk) => {
        const parts = partsOf(hunk);
        return (parts.length > 1 ? [...parts, hunk] : parts).flatMap((edit) => {
          const statements = footprints.within(versions.path, edit.line, edit.line + edit.added.length - 1);
          const [removes, adds] = [
            edit.removed.some((text) => oldCode.has(text)),
            edit.added.some((_, index) => newLines.has(edit.line + index)),
          ];
          const hasRun = statements.some((statement) => ran.has(statement));
          if (statements.length > 0 ? !hasRun && !removes : !removes && !adds) return [];
          const rank = (hasRun ? 0 : statements.length === 0 ? 3 : 6) + (edit === hunk ? 2 : removes ? 0 : 1);
          return { versions, edit, statements, rank };
        });
      });
    });
  return ranked.sort((first, second) => first.rank - second.rank);
}

/** Undoes one edit at a time. `claimants` are the change's tests that might stand for the old ones. By key. */
export async function culpritsOf(
  trial: Trial,
  forms: OldForms,
  footprints: Footprints,
  { tests, claimants }: { tests: readonly TestCase[]; claimants: readonly TestCase[] },
): Promise<Map<string, Culprit>> {
  const culprits = new Map<string, Culprit>();
  const suspects = suspectsIn(await trial.parts.sourceVersions(), tests, footprints);
  for (const { versions, edit, statements } of suspects.slice(0, MAX_TRIED)) {
    const open = tests.filter(({ key }) => !culprits.has(key));
    const head = overlay(trial.parts.head, new Map([[versions.path, undone(versions.newText, edit)]]));
    const old = await trial.results(overlay(head, forms.replacements), filesOf(open));
    const healed = open.filter(({ key }) => old.cases.get(key)?.status === "passed");
    const { cases } = await trial.results(head, healed.length > 0 ? filesOf(claimants) : []);
    const askedBy = claimants.filter(({ key }) => cases.get(key)?.status !== "passed");
    for (const { key } of healed) culprits.set(key, { file: versions.path, line: edit.line, statements, askedBy });
  }
  return culprits;
}

import type { TestCase } from "../../project/results/test-run.js";
import { type TestChanges, withUnchanged } from "../../test-changes/test-changes.js";
import { tryOldTestSetup } from "./test-setup.js";
import { type HeadTest, pins, proves, tryHeadTests } from "./new-tests.js";
import type { Note } from "../note.js";
import { reachOf } from "../shared/changed-lines/measure-coverage.js";
import type { Added, Existing } from "./part.js";
import type { Evidence } from "./evidence.js";
import { tryBrokenCode } from "./new-code.js";
import { accountFor } from "./old-tests/account.js";
import { type OldForms, runOldForms } from "./old-tests/old-forms.js";
import { type Concerned, filesConcerned } from "./concerned-files.js";
import { tryTransplanted } from "./transplant.js";
import { joinResults, type Results } from "./results.js";
import { NotComparable, type Trial } from "./trial.js";

const MAX_RELATED_FILES = 30;

function notesOf(tests: readonly HeadTest[]): Note[] {
  return tests.flatMap((head) => {
    const { test, declaration, isEdited, verdict } = head;
    const at = declaration ? { file: declaration.file, line: declaration.line } : test.at;
    const isNews = isEdited || proves(head) || (verdict?.status === "skipped" && verdict.reason === "snapshot-only");
    return verdict && isNews ? { name: test.title, at, result: verdict } : [];
  });
}

/** Proof on broken code is no comparison with the base, so each file that could not be compared says why, once. */
function unloadedNotes(onBase: readonly HeadTest[], tests: readonly HeadTest[]): Note[] {
  const proven = new Set(tests.filter(proves).map(({ test }) => test));
  const unloaded = onBase.filter(({ test, lacks }) => proven.has(test) && lacks !== undefined && lacks !== "name");
  return [...new Map(unloaded.map(({ test, verdict }) => [test.file, verdict]))].flatMap(([file, result]) =>
    file !== undefined && result ? { name: file, at: { file, line: 1 }, result } : [],
  );
}

/** Tries one project's tests across the two sides of a change. */
export async function compare(trial: Trial, written: TestChanges): Promise<Evidence> {
  const { project, projects, parts, whole } = trial;
  const plan = await project.planOn(parts.head);
  const concerned = await filesConcerned(trial, plan?.root ?? ".", written);
  if (plan?.test === undefined) return { notes: await afterLastTest(trial, concerned, written) };
  if (whole?.stoppedBy ?? (await projects.install(plan, parts.head, project.codebase)).failure)
    throw new NotComparable("The change's own tests cannot be run.");
  if (whole?.exitCode === 0 && !whole.isReported)
    throw new NotComparable("The test command reports no single tests, so none can be compared.");

  const forms = await runOldForms(trial, concerned, written);
  const others = concerned.old.filter((path) => !concerned.head.includes(path) && !parts.tests.includes(path));
  const elsewhere = await trial.onHead(others);
  // A test that the change breaks may pass again through its helpers or its data.
  const isMended = ({ key, file }: TestCase): boolean =>
    !elsewhere.faultOf(file) && elsewhere.cases.get(key)?.status !== "failed";
  const broken = new Set(forms.broken.flatMap(({ test }) => (isMended(test) ? test.file : [])));
  const running = new Set(
    [...elsewhere.cases.values()].flatMap(({ file, status }) => (status === "passed" ? file : [])),
  );
  const headFiles = [...concerned.head, ...others.filter((path) => broken.has(path) && running.has(path))];
  const unchanged = concerned.old.filter((path) => broken.has(path) && !parts.tests.includes(path));
  const changes = await withUnchanged(written, parts.head, unchanged);

  const { tests: tried, onHead: own } = await tryHeadTests(trial, headFiles, changes);
  const onBase = await tryTransplanted(trial, tried, changes);
  const tests = await tryBrokenCode(trial, onBase);
  const onHead = joinResults(elsewhere, own);
  const edited = new Set(tests.flatMap(({ test, isEdited }) => (isEdited ? test.key : [])));
  const setup = await tryOldTestSetup(trial, ({ key, isFault, file = "" }) =>
    isFault ? parts.tests.includes(file) : edited.has(key),
  );
  const old = await accountFor(trial, forms, { changes, headTests: tests, onHead }, setup.helped);
  // A test that was red, and that the change repairs, proves it too.
  const related = tests.some(proves) ? [] : (await concerned.related()).filter((path) => !headFiles.includes(path));
  const repaired = await repairedIn(trial, related.slice(0, MAX_RELATED_FILES), changes);
  const passing = new Set(forms.passing.map(({ key }) => key));
  return {
    notes: [...notesOf([...tests, ...repaired]), ...unloadedNotes(onBase, tests), ...old.notes, ...setup.notes],
    added: await addedAmong(tests, trial),
    newProofs: tests.filter((head) => proves(head) && (head.isEdited || !passing.has(head.test.key))).length,
    existing: await inWholeSuite(trial, old.existing, {
      forms,
      changes,
      onHead,
      tried: [...concerned.old, ...headFiles],
    }),
  };
}

/** With the tests that the change leaves alone. Undefined unless all are accounted for. */
async function inWholeSuite(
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

async function addedAmong(tests: readonly HeadTest[], { project, projects }: Trial): Promise<Added> {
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

async function repairedIn(trial: Trial, files: readonly string[], changes: TestChanges): Promise<HeadTest[]> {
  const { cases } = await trial.results(trial.parts.reverting(trial.parts.source), files);
  const wasRed = [...cases.values()].some(({ status }) => status === "failed");
  return wasRed ? (await tryHeadTests(trial, files, changes)).tests.filter(proves) : [];
}

/** The change leaves the project with no tests at all. */
async function afterLastTest(trial: Trial, files: Concerned, changes: TestChanges): Promise<Note[]> {
  const [forms, onHead] = [await runOldForms(trial, files, changes), await trial.onHead([])];
  return (await accountFor(trial, forms, { changes, headTests: [], onHead })).notes;
}

import { isUnder } from "../../project/files.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { tryOldTestSetup } from "./test-setup.js";
import { type HeadTest, pins, tryHeadTests } from "./new-tests.js";
import type { Note } from "../note.js";
import { reachOf } from "../shared/changed-lines/measure-coverage.js";
import type { Added } from "./part.js";
import type { Evidence } from "./evidence.js";
import { tryBrokenCode } from "./new-code.js";
import { tryOldTests } from "./old-tests.js";
import { tryTransplanted } from "./transplant.js";
import { NotComparable, sourceFileOf, type Trial } from "./trial.js";

const MAX_RELATED_FILES = 30;

const proves = ({ verdict }: HeadTest): boolean => verdict?.status === "passed";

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
export async function compare(trial: Trial, changes: TestChanges): Promise<Evidence> {
  const { project, projects, parts, whole } = trial;
  const plan = await project.planOn(parts.head);
  const root = plan?.root ?? ".";
  const own = (paths: readonly string[]): string[] => paths.filter((path) => isUnder(root, path));
  const [headFiles, baseFiles] = (await Promise.all(
    [parts.head, parts.base].map(async (tree) => own(await parts.testsNaming(tree, parts.tests))),
  )) as [string[], string[]];
  if (plan?.test === undefined)
    return { notes: baseFiles.length > 0 ? await afterLastTest(trial, baseFiles, changes) : [] };
  if (whole?.stoppedBy ?? (await projects.install(plan, parts.head, project.codebase)).failure)
    throw new NotComparable("The change's own tests cannot be run.");
  if (whole?.exitCode === 0 && !whole.isReported)
    throw new NotComparable("The test command reports no single tests, so none can be compared.");

  const { tests: tried, onHead } = await tryHeadTests(trial, headFiles, changes);
  const onBase = await tryTransplanted(trial, tried, changes);
  const tests = await tryBrokenCode(trial, onBase);
  const old = await tryOldTests(trial, baseFiles, { changes, headTests: tests, onHead });
  // A test that was red, and that the change repairs, proves it too.
  const related = tests.some(proves)
    ? []
    : own(await parts.testsNaming(parts.head, await parts.behaving())).filter((path) => !headFiles.includes(path));
  const repaired = await repairedIn(trial, related.slice(0, MAX_RELATED_FILES), changes);
  const notes = [
    ...notesOf([...tests, ...repaired]),
    ...unloadedNotes(onBase, tests),
    ...old.notes,
    ...(await tryOldTestSetup(trial)),
  ];

  const { files } = await projects.detectorOf(parts.head);
  const untouched =
    whole?.cases.filter((test) => sourceFileOf(test, headFiles, (path) => files.has(".", path)) === undefined) ?? [];
  const count = (status: string): number => untouched.filter((test) => test.status === status).length;
  const isCountable = whole?.isReported && !whole.cut && whole.cases.every(({ file }) => file !== undefined);
  const existing = { kept: old.kept + count("passed"), lost: old.lost + count("failed"), dropped: old.dropped };
  // Only a run can show that a file which was not read has kept its tests.
  const mayHaveLost = changes.unread.some(({ basePath }) => basePath !== undefined && !old.intact.has(basePath));
  const claimsAll = existing.lost + existing.dropped === 0;
  return {
    notes,
    added: await addedAmong(tests, trial),
    newProofs: tests.filter((head) => proves(head) && (head.isEdited || !old.passing.has(head.test.key))).length,
    existing: isCountable && !(claimsAll && mayHaveLost) ? existing : undefined,
  };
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
async function afterLastTest(trial: Trial, files: readonly string[], changes: TestChanges): Promise<Note[]> {
  const onHead = await trial.results(trial.parts.head, []);
  return (await tryOldTests(trial, files, { changes, headTests: [], onHead })).notes;
}

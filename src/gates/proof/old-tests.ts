import type { TestCase } from "../../project/results/test-run.js";
import { failed } from "../../report/verdict.js";
import { describeWeakening, quoted } from "../../syntax/describe.js";
import type { Assertion, StaticTest } from "../../syntax/model.js";
import { sharesSubject } from "../../syntax/successors.js";
import type { TestChanges } from "../../syntax/test-changes.js";
import { weakeningsOf } from "../../syntax/weakening.js";
import { declarationOf } from "./declarations.js";
import { departedWords, hasLeft } from "./departure.js";
import { MISSING_NAME } from "./failures.js";
import { type HeadTest, pins } from "./new-tests.js";
import { type Note, warning } from "./note.js";
import type { Results, Trial } from "./trial.js";

/** One of the base's tests that does not pass on the change's code. */
interface Broken {
  test: TestCase;
  /** Its file did not load, so it has no failure of its own. */
  isUnloaded: boolean;
  wasRed: boolean;
}

interface Setting {
  changes: TestChanges;
  headTests: readonly HeadTest[];
  onHead: Results;
  departed: ReadonlySet<string>;
}

/** Runs the base's version of some test files on the change's code, and says what became of those that fail. */
export async function tryOldTests(
  trial: Trial,
  files: readonly string[],
  setting: Omit<Setting, "departed">,
): Promise<{ notes: Note[]; kept: number; lost: number }> {
  const { sides } = trial;
  const old = [...sides.tests, ...sides.harness];
  const tree = sides.reverting(old);
  const now = await trial.results(tree, files, (file) =>
    sides.reverting(old.filter((path) => path === file || !files.includes(path))),
  );
  const kept = [...now.cases.values()].filter(({ status }) => status === "passed").length;
  const hasFailures =
    [...now.cases.values()].some(({ status }) => status === "failed") || files.some((file) => now.faultOf(file));
  if (!hasFailures) return { notes: [], kept, lost: 0 };

  const before = await trial.results(sides.reverting([...old, ...sides.source]), files);
  const broken = [...before.cases.values()].flatMap((test): Broken | [] => {
    const [after, fault] = [now.cases.get(test.key), now.faultOf(test.file)];
    if (test.status === "skipped" || test.flaky || (after ? after.status !== "failed" : fault === undefined)) return [];
    return {
      test: after ?? { ...test, message: fault ?? "" },
      isUnloaded: after === undefined,
      wasRed: test.status === "failed",
    };
  });
  const whole = { ...setting, departed: departedWords(await sides.sourceSides()) };
  const fates = broken.map((each) => ({ ...each, note: fateOf(each, whole) }));
  const flaky = fates.some(({ note }) => note?.result.status === "failed")
    ? await trial.passesAgain(tree, files)
    : new Set();
  const notes = fates.flatMap(({ test, note }) => (note && !flaky.has(test.key) ? note : []));
  // The rows of one table share their fate.
  const distinct = new Map(
    notes.map((note) => [JSON.stringify([note.at, note.at?.line ?? note.name, note.result.status]), note]),
  );
  const isLost = ({ test, isUnloaded, note }: (typeof fates)[number]): boolean =>
    !isUnloaded || note !== undefined || setting.onHead.cases.get(test.key)?.status !== "passed";
  const lost = fates.filter(isLost).length;
  return { notes: [...distinct.values()], kept: kept + fates.length - lost, lost };
}

/** Undefined where there is nothing to say, or `project-tests` says it. */
function fateOf(
  { test, isUnloaded, wasRed }: Broken,
  { changes, headTests, onHead, departed }: Setting,
): Note | undefined {
  const old = declarationOf(
    test,
    changes.files.flatMap(({ before }) => before.tests),
  );
  const succession = old && changes.successions.get(old);
  const successor = succession?.successor;
  const same = headTests.filter(
    (head) => head.test.key === test.key && (!successor || !head.declaration || head.declaration === successor),
  );
  const heirs = same.length > 0 ? same : headTests.filter(({ declaration }) => successor && declaration === successor);
  const file = successor?.file ?? succession?.sides.path ?? test.file;
  if (heirs.some((heir) => heir.test.status === "failed") || (heirs.length === 0 && onHead.faultOf(file)))
    return undefined;

  const failing = isUnloaded
    ? undefined
    : old?.assertions.findLast(({ line }) => test.at?.file === old.file && line <= (test.at.line ?? 0));
  const replacement = failing && successor && replacementOf(failing, old as StaticTest, successor);
  const evidence = `${quoted("Before", failing?.source)}${quoted("Now", replacement?.source)}\nIn its old form it fails with: ${test.message}`;
  const note = (result: Note["result"], line = replacement?.line ?? successor?.line): Note => ({
    name: test.title,
    at: file === undefined ? undefined : { file, line },
    result,
  });
  const isGone = hasLeft(test, old, departed);
  // Without its declaration, or a failure of its own, too little is known to fail it.
  const isDoubtful = old === undefined || (isUnloaded && MISSING_NAME.test(test.message));
  const pinned =
    old &&
    headTests.some(
      (head) =>
        head.isEdited &&
        pins(head) &&
        head.declaration &&
        !hasPredecessor(head.declaration, changes) &&
        sharesSubject(old, head.declaration),
    );
  const blame = (
    reason: "test-disabled" | "test-removed" | "assertion-weakened",
    what: string,
    line?: number,
  ): Note => {
    if (wasRed)
      return note(warning("red-test-silenced", `It was already failing, and the change ${what}.${evidence}`), line);
    const message = `It passed before this change, which breaks it and ${what}.${evidence}`;
    const isExcused = isDoubtful || (pinned && reason !== "test-disabled");
    return note(isExcused ? warning("behaviour-changed", message) : failed(reason, message), line);
  };

  const running = heirs.filter((heir) => heir.test.status === "passed");
  if (running.length === 0) {
    if (isGone && !wasRed)
      return note(warning("left-with-feature", `It left together with what it tested.${evidence}`));
    if (heirs.length > 0 || successor?.mark) return blame("test-disabled", "switches it off", successor?.mark?.line);
    if (successor) return blame("test-disabled", "keeps it from running");
    return blame("test-removed", "removes it");
  }
  if (isUnloaded && !running.some(({ isEdited }) => isEdited)) return undefined;
  if (running.some(pins))
    return wasRed
      ? undefined
      : note(
          warning(
            "behaviour-changed",
            `The behaviour that it promised has changed, and its successor pins the new one.${evidence}`,
          ),
        );

  const [weakening] = old && succession ? weakeningsOf(old, succession, changes) : [];
  const isDropped = same.length === 0 && (successor?.rows?.length ?? 0) < (old?.rows?.length ?? 0);
  const isDodged =
    failing !== undefined &&
    replacement?.key !== failing.key &&
    !MISSING_NAME.test(test.message) &&
    /assert|expect/i.test(test.message);
  if (isDropped && !isGone) return blame("test-removed", "removes its row");
  if ((weakening ?? isDodged) && !isGone) {
    const how = weakening && weakening.old.key !== failing?.key ? `. ${describeWeakening(weakening)}` : "";
    return blame("assertion-weakened", `edits it so that it passes on both sides${how}`);
  }
  return wasRed
    ? undefined
    : note(warning("behaviour-changed", `It fails in its old form, and its new form passes on both sides.${evidence}`));
}

function hasPredecessor(test: StaticTest, { added }: TestChanges): boolean {
  return !added.includes(test);
}

/** The successor's assertion that stands for an old one. */
function replacementOf(failing: Assertion, old: StaticTest, { assertions }: StaticTest): Assertion | undefined {
  const fresh = assertions.filter(({ key }) => !old.assertions.some((other) => other.key === key));
  return (
    assertions.find(({ key }) => key === failing.key) ??
    fresh.find(({ subject }) => subject === failing.subject) ??
    fresh[0]
  );
}

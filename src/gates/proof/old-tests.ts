import type { TestCase } from "../../project/results/test-run.js";
import type { Note } from "../note.js";
import { type BrokenTest, factsOf } from "./old-test-facts.js";
import { oldTestVerdict } from "./old-test-verdict.js";
import { type HeadSuite, replacementsOf } from "./replacements.js";
import { sourceDiffOf } from "./source-diff.js";
import type { Trial } from "./trial.js";

interface OldTests {
  notes: Note[];
  kept: number;
  lost: number;
  /** Of those that are kept, how many no longer run. */
  dropped: number;
  /** The keys of those that pass as they were. */
  passing: ReadonlySet<string>;
  /** The files of which every test that passes as it was also passes, by its name, in the change's version. */
  intact: ReadonlySet<string | undefined>;
}

/** Runs the base's version of some test files on the change's code, and says what became of those that fail. */
export async function tryOldTests(trial: Trial, files: readonly string[], suite: HeadSuite): Promise<OldTests> {
  const { parts } = trial;
  const old = [...parts.tests, ...parts.testSetup];
  const tree = parts.reverting(old);
  const now = await trial.results(tree, files, (file) =>
    parts.reverting(old.filter((path) => path === file || !files.includes(path))),
  );
  const passing = [...now.cases.values()].filter(({ status }) => status === "passed");
  const [kept, dropped] = [passing.length, passing.filter((test) => isDropped(test, suite)).length];
  const keys = new Set(passing.map(({ key }) => key));
  const intact = new Set(passing.map(({ file }) => file));
  for (const { key, file } of passing) if (suite.onHead.cases.get(key)?.status !== "passed") intact.delete(file);
  const hasFailures =
    [...now.cases.values()].some(({ status }) => status === "failed") || files.some((file) => now.faultOf(file));
  if (!hasFailures) return { notes: [], kept, lost: 0, dropped, passing: keys, intact };

  const base = parts.reverting([...old, ...parts.source]);
  const before = await trial.results(base, files);
  const broken = [...before.cases.values()].flatMap((test): BrokenTest | [] => {
    const [after, fault] = [now.cases.get(test.key), now.faultOf(test.file)];
    if (test.status === "skipped" || test.flaky || (after ? after.status !== "failed" : fault === undefined)) return [];
    return {
      test: after ?? { ...test, message: fault ?? "" },
      isUnloaded: after === undefined,
      wasRed: test.status === "failed",
    };
  });
  const source = sourceDiffOf(await parts.sourceVersions());
  const noted = broken.map((each) => ({ ...each, note: oldTestVerdict(each.test, factsOf(each, suite, source)) }));
  const blamed = noted.flatMap(({ test, note }) =>
    note?.result.status === "failed" && !now.hung.has(test.key) ? test : [],
  );
  const flaky = await trial.unsteady(blamed, files, tree, base);
  const notes = noted.flatMap(({ test, note }) => (note && !flaky.has(test.key) ? note : []));
  // The rows of one table get one note.
  const distinct = new Map(
    notes.map((note) => [JSON.stringify([note.at, note.at?.line ?? note.name, note.result.status]), note]),
  );
  const isLost = ({ test, isUnloaded, note }: (typeof noted)[number]): boolean =>
    !isUnloaded || note !== undefined || suite.onHead.cases.get(test.key)?.status !== "passed";
  const lost = noted.filter(isLost).length;
  return {
    notes: [...distinct.values()],
    kept: kept + noted.length - lost,
    lost,
    dropped,
    passing: keys,
    intact,
  };
}

function isDropped(test: TestCase, suite: HeadSuite): boolean {
  const { old, successor, runs } = replacementsOf(test, suite);
  if (runs.length > 0) return runs.every((run) => run.test.status === "skipped");
  // A successor whose title is computed may have run unrecognised.
  const isUnknown = suite.headTests.some((head) => head.test.file === successor?.file && !head.declaration);
  return old !== undefined && !isUnknown;
}

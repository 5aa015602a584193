// One project's tests as its mutants need them: which run each, what they cost, and which are the change's own.
import type { Codebase } from "../../../change/change.js";
import { readText } from "../../../change/line-diff.js";
import type { Project } from "../../../project/plan.js";
import type { Mutant } from "../../../project/probes/mutants.js";
import type { Reach } from "../../../project/probes/reach.js";
import type { Projects } from "../../../project/projects.js";
import { filesOf, type TestCase, type TestRun } from "../../../project/results/test-run.js";
import type { Selection } from "../../../project/suite.js";
import { sum } from "../../../support/lists.js";
import { stemOf } from "../../../support/paths.js";

/** What a test costs besides its own time. */
const TEST_OVERHEAD_MS = 2;
/** For a run to end by itself after its time is up. */
export const GRACE_MS = 3000;

export const costOf = (tests: readonly TestCase[]): number =>
  sum(tests.map(({ durationMs = 0 }) => durationMs + TEST_OVERHEAD_MS));
export const namesOf = (tests: readonly TestCase[]): string[] => [...new Set(tests.map(({ name }) => name))];
export const selectionOf = (tests: readonly TestCase[]): Selection => ({
  files: filesOf(tests),
  names: namesOf(tests),
});
export const passing = (tests: readonly TestCase[]): TestCase[] => tests.filter(({ status }) => status === "passed");

/** Those whose names only the change's version of their file holds. */
async function addedAmong(tests: readonly TestCase[], { files, base, head }: Codebase): Promise<Set<TestCase>> {
  const added = new Set<TestCase>();
  const testFiles = filesOf(tests);
  for (const { path, basePath = path } of files.filter((file) => testFiles.includes(file.path))) {
    const [before, after] = [await readText(base, basePath), await readText(head, path)];
    for (const test of tests) {
      const name = test.name.replace(/\[.*/s, "");
      if (test.file === path && after?.includes(name) && !before?.includes(name)) added.add(test);
    }
  }
  return added;
}

export class MutantTests {
  private readonly ownStems: ReadonlySet<string>;

  private constructor(
    private readonly project: Project,
    private readonly projects: Projects,
    readonly reach: Reach,
    readonly added: ReadonlySet<TestCase>,
  ) {
    this.ownStems = new Set(project.codebase.files.map(({ path }) => stemOf(path)));
  }

  static async of(project: Project, projects: Projects, reach: Reach): Promise<MutantTests> {
    return new MutantTests(project, projects, reach, await addedAmong(reach.run.cases, project.codebase));
  }

  /** Those that pass, and may depend on its statement. */
  covering({ statement }: Mutant): TestCase[] {
    return passing(this.reach.of(statement.id).all);
  }

  /** Those that run it, by how likely they are to notice: the added ones, the change's own, then the quickest. */
  likeliestFor({ statement }: Mutant): TestCase[] {
    const { direct, all } = this.reach.of(statement.id);
    const rankOf = (test: TestCase): number => Number(this.added.has(test)) + Number(this.isOwn(test));
    return passing(direct.length > 0 ? direct : all).sort(
      (one, other) => rankOf(other) - rankOf(one) || costOf([one]) - costOf([other]),
    );
  }

  /** Whether its file is, or is named after, a changed one. */
  isOwn({ file = "" }: TestCase): boolean {
    return this.ownStems.has(stemOf(file));
  }

  async run(selection: Selection, limitMs: number): Promise<TestRun | undefined> {
    return (await this.projects.probes.withMutants(this.project, selection))?.afresh(limitMs);
  }
}

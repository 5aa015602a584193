import type { Codebase } from "../../change/change.js";
import { memoize } from "../../support/memoize.js";
import type { Tree } from "../../support/tree.js";
import type { Files } from "../files.js";
import type { Project } from "../plan.js";
import type { TestRun } from "../results/test-run.js";
import type { Selection, Suite } from "../suite.js";
import { hasThreshold, measure, type Measurement } from "./measurement.js";

/** What the probes need of a run's projects. */
interface Runner {
  filesOf(tree: Tree): Promise<Files>;
  /** Undefined where the tree has no tests, or cannot be installed. */
  suiteOf(project: Project, tree: Tree, selection: Selection): Promise<Suite | undefined>;
  testOnce(project: Project, tree: Tree, selection: Selection): Promise<TestRun | undefined>;
}

/** A run's changed code, and its tests with probes or mutants in that. Each is made once, whichever gates ask. */
export class Probes {
  constructor(
    private readonly runner: Runner,
    /** Whether the run of the head's whole suite has them. */
    readonly areOn: boolean,
  ) {}

  readonly changedCodeOf = memoize(async (codebase: Codebase) =>
    (await import("./changed-code.js")).ChangedCode.of(codebase),
  );

  readonly mutantsOf = memoize(async (codebase: Codebase) =>
    (await import("./mutants.js")).mutantsOf(await this.changedCodeOf(codebase)),
  );

  /** Undefined where there is nothing to probe, or no test can run. */
  readonly measurementOf = memoize(async (project: Project): Promise<Measurement | undefined> => {
    const { runner } = this;
    const { head } = project.codebase;
    const [code, plan] = await Promise.all([this.changedCodeOf(project.codebase), project.planOn(head)]);
    if (!plan || code.files.length === 0 || !(await runner.suiteOf(project, head, {}))) return undefined;
    const [tree, originals] = await Promise.all([code.probed(), code.probedFiles()]);
    const addsLines = originals.some(({ map, loadId }) =>
      map.support(loadId).some(({ before }) => before.includes("\n")),
    );
    return measure(plan, addsLines && (await hasThreshold(await runner.filesOf(head), plan)), {
      probed: (selection) => runner.testOnce(project, tree, { ...selection, probing: { originals } }),
      unprobed: (selection = {}) => runner.testOnce(project, head, selection),
    });
  });

  /** Some tests on the tree with the mutants, which is installed by then. */
  async withMutants(project: Project, selection: Selection): Promise<Suite | undefined> {
    return this.suiteOn(project, (await this.mutantsOf(project.codebase)).tree, selection);
  }

  /** Some tests on a tree with probes or switches. A check of the source does not hold them up. */
  suiteOn(project: Project, tree: Tree, selection: Selection): Promise<Suite | undefined> {
    return this.runner.suiteOf(project, tree, { ...selection, goesOn: true });
  }
}

import type { Codebase } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import type { Files } from "../files.js";
import type { Project } from "../plan.js";
import type { TestRun } from "../results/test-run.js";
import type { Selection, Suite } from "../suite.js";
import { type Measurement } from "./measurement.js";
/** What the probes need of a run's projects. */
interface Runner {
    filesOf(tree: Tree): Promise<Files>;
    /** Undefined where the tree has no tests, or cannot be installed. */
    suiteOf(project: Project, tree: Tree, selection: Selection): Promise<Suite | undefined>;
    testOnce(project: Project, tree: Tree, selection: Selection): Promise<TestRun | undefined>;
}
/** A run's changed code, and its tests with probes or mutants in that. Each is made once, whichever gates ask. */
export declare class Probes {
    private readonly runner;
    /** Whether the run of the head's whole suite has them. */
    readonly areOn: boolean;
    constructor(runner: Runner, 
    /** Whether the run of the head's whole suite has them. */
    areOn: boolean);
    readonly changedCodeOf: (key: Codebase) => Promise<import("./changed-code.js").ChangedCode>;
    readonly mutantsOf: (key: Codebase) => Promise<import("./mutants.js").Mutants>;
    /** Undefined where there is nothing to probe, or no test can run. */
    readonly measurementOf: (key: Project) => Promise<Measurement | undefined>;
    /** Some tests on the tree with the mutants, which is installed by then. */
    withMutants(project: Project, selection: Selection): Promise<Suite | undefined>;
    /** Some tests on a tree with probes or switches. A check of the source does not hold them up. */
    suiteOn(project: Project, tree: Tree, selection: Selection): Promise<Suite | undefined>;
}
export {};

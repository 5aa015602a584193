import type { Change, Codebase } from "../change/change.js";
import type { Tree } from "../support/tree.js";
import type { Config } from "../config/config.js";
import type { Runtime } from "../sandbox/sandbox.js";
import type { Workspace } from "../sandbox/workspace/workspace.js";
import type { SetupCache } from "./cache/setup-cache.js";
import { Detector } from "./detect.js";
import type { Installation } from "./installation.js";
import { type Listener } from "./installations.js";
import type { Plan, Project } from "./plan.js";
import { Probes } from "./probes/probes.js";
import type { TestRun } from "./results/test-run.js";
import { type Selection } from "./suite.js";
type Reusable = Omit<Selection, "names" | "titles" | "probing">;
/** The projects of a run, and their installs. Each is made once, whichever gates ask. */
export declare class Projects {
    readonly config: Config;
    private readonly cwd;
    private readonly listener;
    readonly probes: Probes;
    private readonly installations;
    private readonly runs;
    private readonly numbers;
    private readonly historyOf;
    constructor(config: Config, cwd: string, openWorkspace: (image: string) => Promise<Workspace>, cache?: SetupCache, listener?: Listener);
    readonly detectorOf: (key: Tree) => Promise<Detector>;
    /** Those whose tests the change concerns, with any that lack a test command. */
    readonly touchedBy: (key: Codebase) => Promise<Project[]>;
    /** Those of them that are this shard's. Two with one root stay together. */
    shareOf({ codebases, shard }: Pick<Change, "codebases" | "shard">): Promise<Project[]>;
    /** Each combination runs once. Undefined where the tree has no such tests, or cannot be installed. */
    test(project: Project, tree: Tree, selection?: Reusable): Promise<TestRun | undefined>;
    private testOnce;
    private announced;
    /** Runs afresh, up to `rounds` times. */
    repeat(project: Project, tree: Tree, selection: Selection, rounds: number): Promise<TestRun[]>;
    private suiteOf;
    private findTouched;
    /** The builds of compiled languages that hold a changed file of theirs, with or without tests. */
    compiledIn(codebase: Codebase): Promise<{
        project: Project;
        sources: RegExp;
    }[]>;
    /** The project that holds a file, with or without tests. */
    around(codebase: Codebase, path: string, runtime: Runtime): Promise<Project | undefined>;
    /** With the settings of the nearest project that the config names around it. */
    private configured;
    /** The same, or for a file that no manifest governs, whatever its tests or its folder's modules get. */
    holding(codebase: Codebase, path: string, runtime: Runtime): Promise<Project>;
    /** Throws `SandboxUnavailableError`. A setup that fails is in the result. */
    install(plan: Plan, tree: Tree, codebase?: Codebase): Promise<Installation>;
    private numberOf;
    /** The config's projects, or the current folder where only a test command is given. */
    private givenIn;
    private projectAt;
}
export {};

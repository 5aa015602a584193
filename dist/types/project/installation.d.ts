import type { Codebase } from "../change/change.js";
import type { Ending, StepResult, Workspace } from "../sandbox/workspace/workspace.js";
import type { Entry, Tree } from "../support/tree.js";
import type { CachedSetup } from "./cache/cached-setup.js";
import { type Plan } from "./plan.js";
interface RunOptions {
    spoils?: boolean;
    needsCompiler?: boolean;
    /** More files for the step, from the workspace's root. */
    files?: readonly Entry[];
}
interface Origin {
    codebase?: Codebase;
    cached?: CachedSetup;
    /** Whether a lock file that is out of date was so on the base too. */
    wasLockStale: () => Promise<boolean>;
    onSent: () => void;
}
/** A workspace after a project's setup. It serves every tree whose install would be the same. */
export declare class Installation {
    readonly workspace: Workspace;
    private readonly tree;
    /** How the setup ended, if it failed. */
    failure?: Ending;
    /** How the full setup ended, where the project had to get by without being installed itself. */
    shortfall?: Ending;
    /** Whether the lock file was out of date, and was left aside. */
    isUnlocked: boolean;
    /** Of the projects that share it, the one under which these are reported. */
    reportedFor?: string;
    /** Undefined where it holds for its own tree alone. */
    private footprint?;
    private readonly copy;
    private readonly preparations;
    private readonly inTurn;
    private constructor();
    static of(workspace: Workspace, plan: Plan, tree: Tree, origin: Origin): Promise<Installation>;
    /** For a tree with the same manifests. */
    readonly serves: (key: Tree) => Promise<boolean>;
    /** Runs a script in the project's root, with the tree's files. Those that `spoils` them have their work undone. */
    run(tree: Tree, plan: Plan, body: string, options?: RunOptions): Promise<StepResult>;
    /** Makes the next step start from a clean tree. */
    spoil(): Promise<void>;
    /** Undoes all since the setup, for a caller that then runs its own steps. */
    startOver(tree: Tree, plan: Plan): Promise<void>;
    /** For a script that prepares something which many ask for. */
    runOnce(...[tree, plan, body, options]: Parameters<Installation["run"]>): Promise<StepResult>;
    private install;
}
export {};

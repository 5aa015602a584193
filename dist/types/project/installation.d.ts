import type { Codebase } from "../change/change.js";
import type { Entry, Tree } from "../support/tree.js";
import type { Ending, StepResult, Workspace } from "../sandbox/workspace/workspace.js";
import { type Plan } from "./plan.js";
interface RunOptions {
    spoils?: boolean;
    needsCompiler?: boolean;
    /** More files for the step, from the workspace's root. */
    files?: readonly Entry[];
}
/** A workspace after a project's setup. It serves every tree whose install would be the same. */
export declare class Installation {
    readonly workspace: Workspace;
    /** How the setup ended, if it failed. */
    failure?: Ending;
    /** How the full setup ended, where the project had to get by without being installed itself. */
    shortfall?: Ending;
    /** The tree whose files are in the workspace, and whether they are known to be as it has them. */
    private shown?;
    private readonly preparations;
    private readonly inTurn;
    private constructor();
    static of(workspace: Workspace, plan: Plan, tree: Tree, codebase?: Codebase): Promise<Installation>;
    /** Runs a script in the project's root, with the tree's files. Those that `spoils` them have their work undone. */
    run(tree: Tree, plan: Plan, body: string, options?: RunOptions): Promise<StepResult>;
    /** Makes the next step start from a clean tree. */
    spoil(): Promise<void>;
    /** Undoes all since the setup, for a caller that runs its own steps. Its first has to bring the files given. */
    startOver(tree: Tree): Promise<Entry[]>;
    /** For a script that prepares something which many ask for. */
    runOnce(...[tree, plan, body, options]: Parameters<Installation["run"]>): Promise<StepResult>;
    /** Gives the files that the next step has to bring. */
    private show;
    private install;
    private reset;
}
export {};

import type { Codebase } from "../change/change.js";
import type { Workspace } from "../sandbox/workspace/workspace.js";
import type { Tree } from "../support/tree.js";
import type { SetupCache } from "./cache/setup-cache.js";
import { Installation } from "./installation.js";
import type { Plan } from "./plan.js";
export interface Listener {
    onStep: (step: string) => void;
    /** A setup has its files, and the host has nothing to do until it ends. */
    onWaiting: () => void;
}
/** The installs of a run: one for each set of manifests, and more only where a setup reads files that differ. */
export declare class Installations {
    private readonly openWorkspace;
    private readonly cache;
    private readonly listener;
    private readonly made;
    private readonly hashOf;
    constructor(openWorkspace: (image: string) => Promise<Workspace>, cache: SetupCache | undefined, listener: Listener);
    for(plan: Plan, tree: Tree, codebase?: Codebase): Promise<Installation>;
    private make;
    private open;
    /** For a tree whose own lock file is out of date. */
    private isLockStaleOnBase;
}

import type { Workspace } from "../../sandbox/workspace/workspace.js";
import type { Tree } from "../../support/tree.js";
import { type Footprint } from "../footprint.js";
/**
 * The saved results of one setup for one change: each an archive, with its footprint beside it. The archive is
 * untrusted, and only a sandbox opens it. A cache that does not work costs time, and changes no verdict.
 */
export declare class CachedSetup {
    private readonly folder;
    private readonly name;
    private readonly onNotice;
    constructor(folder: string, name: string, onNotice: (notice: string) => void);
    /** Undefined where the workspace is still empty. */
    restore(workspace: Workspace, tree: Tree): Promise<Footprint | undefined>;
    save(workspace: Workspace, footprint: Footprint): Promise<void>;
    private removeUnused;
}

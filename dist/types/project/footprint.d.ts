import type { StepResult } from "../sandbox/workspace/workspace.js";
import type { Tree } from "../support/tree.js";
export interface Footprint {
    /** The files that it read or wrote, each with its id in the tree, or null where the tree has none. */
    touched: [string, string | null][];
    /** The folders that it listed. */
    listed: string[];
    /** The tree's paths right below those, and below the folders that it may have searched. Tests are left out. */
    children: string[];
    /** The paths right below the listed folders that are tests, or hold some. */
    tests: string[];
}
/** Of a setup that takes nothing but the manifests. */
export declare const NO_FOOTPRINT: Footprint;
/**
 * A file system records the first read of a file whose time of access is old. The canary shows whether this one does.
 * Git is told to trust its index, or asking it for a version would read every file.
 */
export declare const WATCH_READS: string;
export declare const REPORT_READS = "(\ncd \"$RUNPROOF_ROOT\" && cp -R canary results/canary && [ \"$(find canary -anewer clean | wc -l)\" -eq 2 ] && cd build || exit\nfind . \\( -name node_modules -o -name site-packages -o -name .git -o -name _cacache \\) -prune -o -type d -anewer ../clean -print0 >../results/listed\nfind . \\( -name node_modules -o -name site-packages -o -name .git -o -name _cacache \\) -prune -o ! -type d \\( -anewer ../clean -o -cnewer ../clean -o -size 0 \\) -print0 >../results/touched\n) 2>/dev/null";
/** Where reads were not recorded, everything counts as read. `altered` are the tree's files that the setup changed. */
export declare function footprintOf(tree: Tree, { results }: StepResult, altered: readonly string[]): Promise<Footprint>;
/** A test that was listed and not read may be missing, as it is where the base's tests run. */
export declare function fits(footprint: Footprint, tree: Tree): Promise<boolean>;

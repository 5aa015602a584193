import type { Codebase, Comparison } from "../../change/change.js";
import type { Workspace } from "../../sandbox/workspace/workspace.js";
import { CachedSetup } from "./cached-setup.js";
export interface CacheSettings {
    /** Absolute. */
    folder: string;
    comparison?: Comparison;
    /** What the change is called from one push to the next, such as a pull request's number. */
    changeName?: string;
    onNotice: (notice: string) => void;
}
/** Keeps what setups wrote, from run to run. A setup runs the change's code, so its work serves that change alone. */
export declare class SetupCache {
    private readonly settings;
    constructor(settings: CacheSettings);
    /** `key` stands for the setup and its manifests. */
    placeFor(key: string, codebase: Codebase, workspace: Workspace): Promise<CachedSetup | undefined>;
    private readonly ownerOf;
}

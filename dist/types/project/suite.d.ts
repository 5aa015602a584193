import type { Tree } from "../support/tree.js";
import type { Files } from "./files.js";
import type { Installation } from "./installation.js";
import { type Plan } from "./plan.js";
import { type TestRun } from "./results/test-run.js";
export interface Selection {
    /** Where the framework is known, only test files with these names run. */
    files: readonly string[];
    /** The packages and modules that must come from the tree. */
    own: readonly string[];
}
export declare function stemOf(path: string): string;
/** A project's tests, on one tree. */
export declare class Suite {
    private readonly installation;
    private readonly tree;
    private readonly plan;
    private readonly selection?;
    private readonly locator;
    constructor(installation: Installation, tree: Tree, files: Files, plan: Plan, selection?: Selection | undefined);
    buildAndTest(): Promise<TestRun>;
    test(): Promise<TestRun>;
}

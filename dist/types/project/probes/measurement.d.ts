import type { Files } from "../files.js";
import type { Plan } from "../plan.js";
import { type TestRun } from "../results/test-run.js";
import type { Selection } from "../suite.js";
export interface Measurement {
    /** What the head's tests do. */
    verdict: TestRun | undefined;
    /** The same tests with probes, as far as they can be run. */
    probed: () => Promise<TestRun | undefined>;
}
type Runner = (selection?: Selection) => Promise<TestRun | undefined>;
/** Anywhere in the tree, as a workspace may share one. */
export declare function hasThreshold(files: Files, { test }: Plan): Promise<boolean>;
/** `mayLift` is set where the project's own coverage tool would count probes towards a threshold. */
export declare function measure(plan: Plan, mayLift: boolean, { probed, unprobed }: {
    probed: Runner;
    unprobed: Runner;
}): Promise<Measurement>;
export {};

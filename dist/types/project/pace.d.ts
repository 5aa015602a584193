import type { TestCase } from "./results/test-run.js";
import type { Selection } from "./suite.js";
interface Timing {
    durationMs: number;
    cases: readonly TestCase[];
}
/** How long a project's tests have taken, from which its later runs get their limits. */
export declare class Pace {
    private readonly timings;
    /** The first run of some files counts. */
    record(subset: Selection, timing: Timing): void;
    limitFor(subset: Selection, configuredMs: number): number;
    /** After this long, a series of repeats begins no more. */
    budgetForRepeats(): number;
}
export {};

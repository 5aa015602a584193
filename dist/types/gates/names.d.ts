/** In their default order. */
export declare const GATE_NAMES: readonly ["response", "typescript", "test-runner", "project-tests", "integrity", "proof", "tasks"];
export type GateName = (typeof GATE_NAMES)[number];
/** Those whose passed check means that code ran. Without one such check, nothing is `passed` overall. */
export declare const RUNS_CODE: readonly string[];

/** In their default order. */
export declare const GATE_NAMES: readonly ["response", "typescript", "test-runner", "project-tests", "integrity", "proof", "tasks"];
export type GateName = (typeof GATE_NAMES)[number];

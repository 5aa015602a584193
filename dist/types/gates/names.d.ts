/** In their default order. */
export declare const GATE_NAMES: readonly ["test-runner"];
export type GateName = (typeof GATE_NAMES)[number];

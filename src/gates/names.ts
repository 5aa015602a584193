/** In their default order. */
export const GATE_NAMES = ["test-runner"] as const;
export type GateName = (typeof GATE_NAMES)[number];

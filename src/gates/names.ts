/** In their default order. */
export const GATE_NAMES = [
  "response",
  "typescript",
  "test-runner",
  "project-tests",
  "integrity",
  "proof",
  "tasks",
] as const;
export type GateName = (typeof GATE_NAMES)[number];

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

/** Those whose passed check means that code ran. Without one such check, nothing is `passed` overall. */
export const RUNS_CODE: readonly string[] = ["test-runner", "project-tests", "proof", "tasks"] satisfies GateName[];

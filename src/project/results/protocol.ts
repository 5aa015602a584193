// Each run of a test framework writes one file of JSON lines to the folder that RUNPROOF_RESULTS names. The framework's
// process takes that variable away, so that a run which a test starts is not recorded. `tools/python` does the same.

// RUNPROOF_ONLY selects test files by their names without extension, which a build keeps, joined by slashes.
// RUNPROOF_OWN names the packages and modules that must come from the tree, joined by spaces.

export interface TestEvent {
  /** Absolute, or a file URL. */
  file?: string;
  suite: string[];
  name: string;
  /** An expected failure is `skipped`. */
  status: "passed" | "failed" | "skipped";
  /** It failed first, and passed when the framework tried it again. */
  flaky?: boolean;
  message?: string;
  /** Innermost first, each frame with `path:line`. */
  stack?: string;
  /** Where the test is declared. */
  line?: number;
}

export type Event =
  | { event: "start" | "end" }
  | ({ event: "test" } & TestEvent)
  /** Names one of RUNPROOF_OWN that came from an installed copy. */
  | { event: "foreign"; message: string }
  /** A `fault` is outside any test, as in a file that does not load. A `cut` ended tests early. */
  | ({ event: "fault" | "cut" } & Pick<TestEvent, "file" | "message" | "stack">);

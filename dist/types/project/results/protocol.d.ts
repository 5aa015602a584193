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
export type Event = {
    event: "start" | "end";
} | ({
    event: "test";
} & TestEvent)
/** Names one of RUNPROOF_OWN that came from an installed copy. */
 | {
    event: "foreign";
    message: string;
}
/** A `fault` is outside any test, as in a file that does not load. A `cut` ended tests early. */
 | ({
    event: "fault" | "cut";
} & Pick<TestEvent, "file" | "message" | "stack">);

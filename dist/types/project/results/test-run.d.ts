import type { Ending, StepResult } from "../../sandbox/workspace/workspace.js";
import type { Locator, Position } from "./locator.js";
import type { TestEvent } from "./protocol.js";
/** A test, or a fault outside any. */
export interface TestCase {
    /** Its identity: file, suite path, name and occurrence. */
    key: string;
    file?: string;
    /** The suite path and the name. */
    title: string;
    isFault: boolean;
    status: TestEvent["status"];
    flaky: boolean;
    message: string;
    /** The failing line, else where it is declared. */
    at?: Position;
}
export interface TestRun extends Ending {
    /** Where the command stopped. */
    stage: "build" | "test";
    cases: TestCase[];
    /** Whether a framework reported, or a JUnit file was written. */
    isReported: boolean;
    /** The tests ended early. */
    cut?: {
        message?: string;
        at?: Position;
    };
    /** A JUnit file that cannot be read. */
    badReport?: string;
    /** A package or module of the tree's own that was loaded from an installed copy. */
    foreign?: string;
    /** A line that the output names. */
    hint?: Position;
}
export declare const JUNIT_FOLDER = "junit/";
/** `junit` is the configured file or glob. Without one, JUnit files count only where no framework reported. */
export declare function testRunOf({ results, ...ending }: StepResult, stage: TestRun["stage"], locator: Locator, junit?: string): TestRun;

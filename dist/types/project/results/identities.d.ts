import { type TestRun } from "./test-run.js";
/** A name without what may be a time, an address or a random id. */
export declare function steadyPart(name: string): string;
/** Keeps a test's key the same in all of a project's runs, although its name may differ in each. */
export declare class Identities {
    private readonly keysByShape;
    /** A test that is new takes the key of one that is gone, if only such a part of their names differs. */
    align(run: TestRun): TestRun;
}

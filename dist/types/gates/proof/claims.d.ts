import type { TestCase } from "../../project/results/test-run.js";
/** The sentences of a description which say that the tests pass. */
export declare function claimsIn(description: string): string[];
/** The tests of one file. */
export interface FileCount {
    passed: number;
    failed: number;
    total: number;
}
export declare function countByFile(cases: readonly TestCase[]): FileCount[];
/** What the projects' suites say against a claim, if anything. */
export declare function contradiction(claim: string, suites: readonly (readonly FileCount[])[]): string | undefined;

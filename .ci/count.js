// Prints the closing line of .ci/run: the tests in vitest's report, plus the other checks.
import { existsSync, readFileSync } from "node:fs";

const [path, passedChecks, failedChecks] = process.argv.slice(2);
const report = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = report;
// The test command can fail with no failed test: in its setup, or in a file that does not load.
const failedTests = Math.max(numFailedTests, existsSync(`${path}.failed`) ? 1 : 0);
const failed = failedTests + Number(failedChecks);
const skipped = numPendingTests > 0 ? `, ${numPendingTests} skipped` : "";
console.log(`${numPassedTests + Number(passedChecks)} passed, ${failed} failed${skipped}`);
process.exitCode = failed > 0 ? 1 : 0;

// Prints the closing line of .ci/run: the tests in vitest's reports, plus the other checks.
import { existsSync, readFileSync } from "node:fs";

const [passedChecks, failedChecks, ...paths] = process.argv.slice(2);
let [passed, failed, skipped] = [Number(passedChecks), Number(failedChecks), 0];
for (const path of paths) {
  const report = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = report;
  passed += numPassedTests;
  // The test command can fail with no failed test: in its setup, or in a file that does not load.
  failed += Math.max(numFailedTests, existsSync(`${path}.failed`) ? 1 : 0);
  skipped += numPendingTests;
}
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
process.exitCode = failed > 0 ? 1 : 0;

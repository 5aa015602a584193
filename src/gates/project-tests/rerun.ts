import type { TestCase, TestRun } from "../../project/results/test-run.js";

/** A test that passed in one of two runs and failed in the other is flaky. */
export function withSecondRun(first: TestRun, second: TestRun): TestRun {
  const later = new Map(second.cases.map((test) => [test.key, test]));
  const isWhole = second.isReported && !second.cut && !second.stoppedBy && !second.badReport;
  const cases = first.cases.flatMap((test): TestCase[] => {
    const again = later.get(test.key);
    later.delete(test.key);
    // A fault has no pass of its own. It is gone when all went well.
    const isGone = test.isFault && again === undefined && isWhole && second.exitCode === 0;
    if (test.status === "failed" && (again?.status === "passed" || isGone))
      return [{ ...test, status: "passed", flaky: true }];
    if (test.status === "passed" && again?.status === "failed") return [{ ...again, status: "passed", flaky: true }];
    return [test];
  });
  if (cases.some(({ status }) => status === "failed")) return { ...first, cases };
  // A chain of scripts has now gone further. A test that failed only this time explains the exit code.
  const isExplained = second.cases.some(({ status }) => status === "failed");
  const exitCode = isExplained && first.exitCode !== 0 && later.size === 0 ? 0 : second.exitCode;
  return { ...second, exitCode, cut: first.cut ?? second.cut, cases: [...cases, ...later.values()] };
}

import type { Plan } from "../../project/plan.js";
import { limitReached } from "../../project/results/limits.js";
import type { TestRun } from "../../project/results/test-run.js";
import { errored, failed, inconclusive, type Verdict } from "../../report/verdict.js";
import type { Note } from "../note.js";

const LIMIT_REASONS = { time: "timeout", memory: "memory-limit", output: "output-limit" } as const;
const NOT_FOUND = 127;
/** Of pytest and unittest. */
const NOTHING_COLLECTED = 5;
const FOUND_NO_TESTS = /\bNo test(s| files?) (were )?found\b|\bno tests ran\b|^Ran 0 tests|^NO TESTS RAN/im;

/** What is wrong with a run as a whole, beyond its failed tests. The exit code and the report have to agree. */
export function endingNote(run: TestRun, plan: Plan): Note | undefined {
  const verdict = run.stage === "build" ? buildVerdict(run, plan) : testVerdict(run, plan);
  const at = verdict?.status === "failed" ? (run.cut?.at ?? run.hint) : undefined;
  return verdict && { name: run.stage === "build" ? "build" : "test command", result: verdict, at, output: run.output };
}

function buildVerdict({ stoppedBy, exitCode }: TestRun, { timeoutMs }: Plan): Verdict {
  return failed(
    "build-failed",
    `The build ${stoppedBy ? limitReached(stoppedBy, timeoutMs) : `exited with code ${String(exitCode)}`}.`,
  );
}

function testVerdict(run: TestRun, { timeoutMs, junit }: Plan): Verdict | undefined {
  const { stoppedBy, exitCode, cases, cut, badReport, isReported, output } = run;
  const hasFailures = cases.some(({ status }) => status === "failed");
  const hasPasses = cases.some(({ status }) => status === "passed");
  const noTests = inconclusive("no-tests", cases.length === 0 ? "No tests ran." : "No tests ran: all were skipped.");
  if (stoppedBy) {
    const remedy = stoppedBy === "time" ? " If they need longer, raise `test.timeout`." : "";
    return failed(LIMIT_REASONS[stoppedBy], `The tests ${limitReached(stoppedBy, timeoutMs)}.${remedy}`);
  }
  if (badReport !== undefined) return errored("bad-report", `${badReport}\nCheck the command that writes it.`);
  const saysNone = cases.length === 0 && FOUND_NO_TESTS.test(output) && !output.includes("INTERNALERROR");
  const hasOnlySkips = exitCode === NOTHING_COLLECTED && isReported && !cut && !hasFailures && !hasPasses;
  if (exitCode !== 0 && (saysNone || hasOnlySkips)) return noTests;
  if (cut && (exitCode === 0 || cases.length > 0 || cut.message !== undefined))
    return failed(
      "tests-unfinished",
      `The tests never finished. ${cut.message ?? `Their process exited, with code ${String(exitCode)}.`}`,
    );
  if (hasFailures) return undefined;
  if (exitCode === NOT_FOUND && /: (command )?not found/.test(output))
    return inconclusive(
      "needs-program",
      "The test command needs a program that is not installed. Set `setup` or `image`.",
    );
  if (exitCode !== 0) {
    const when = hasPasses ? "although no test failed" : "before any test had run";
    return failed("exit-code", `The test command exited with code ${String(exitCode)}, ${when}.`);
  }
  if (isReported) return hasPasses ? undefined : noTests;
  return inconclusive(
    "no-test-report",
    `The test command exited with code 0, but ${junit === undefined ? "no known framework ran and no JUnit file was written" : `did not write ${junit}`}. Give a \`test-command\` that writes one.`,
  );
}

/** The note, unless the base shows that it may not be the change's doing. */
export function againstBase(note: Note, head: TestRun, base: TestRun, plan: Plan): Note {
  const { result: verdict } = note;
  // A change that keeps tests from running at all has made things worse.
  if (verdict.status !== "failed" || (head.cases.length === 0 && base.cases.length > 0)) return note;
  const before = endingNote(base, plan)?.result;
  const excused = (why: string): Note => ({
    ...note,
    result: inconclusive("fails-on-base", `${why}: ${verdict.message}`),
  });
  if (before?.status === "failed" && before.reason === verdict.reason) return excused("It fails on the base too");
  const stoppedSooner = verdict.reason === "exit-code" && base.cases.some(({ status }) => status === "failed");
  return stoppedSooner
    ? excused("On the base a test fails before the command gets this far, so this may be older than the change")
    : note;
}

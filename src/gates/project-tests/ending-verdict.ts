import type { Plan } from "../../project/plan.js";
import { errorLineIn } from "../../project/results/error-in.js";
import { limitReached } from "../../project/results/limits.js";
import type { TestRun } from "../../project/results/test-run.js";
import { errored, failed, inconclusive, type Verdict } from "../../report/verdict.js";
import { plural } from "../../support/words.js";
import { NOT_FOUND } from "../../support/shell.js";
import type { Note } from "../note.js";
import { lackOfBuild } from "../shared/lack-of-build.js";
import type { Side } from "../shared/side.js";

const LIMIT_REASONS = { time: "timeout", memory: "memory-limit", output: "output-limit" } as const;
const MAX_CAUSE_LENGTH = 300;
/** Of pytest and unittest. */
const NOTHING_COLLECTED = 5;
const FOUND_NO_TESTS = /\bNo test(s| files?) (were )?found\b|\bno tests ran\b|^Ran 0 tests|^NO TESTS RAN/im;
const HOW_TO_COUNT =
  "it started no runner that Runproof knows. Give a `test-command` that writes a JUnit file, or that pipes TAP into `runproof-tap`.";

/** What is wrong with a run as a whole, beyond its failed tests. The exit code and the report have to agree. */
export function endingNote(run: TestRun, plan: Plan): Note | undefined {
  const verdict = run.stage === "build" ? buildVerdict(run) : testVerdict(run, plan);
  const at = verdict?.status === "failed" ? (run.hung[0]?.at ?? run.cut?.at ?? run.hint) : undefined;
  return verdict && { name: run.stage === "build" ? "build" : "test command", result: verdict, at, output: run.output };
}

/** The comment shows no output of what fails on the base too, so the message has to hold the cause. */
function causeLine(output: string): string {
  const cause = errorLineIn(output, MAX_CAUSE_LENGTH);
  return cause === undefined ? "" : `\n${cause}`;
}

function buildVerdict({ stoppedBy, exitCode, limitMs, output }: TestRun): Verdict {
  return failed(
    "build-failed",
    `The build ${stoppedBy ? limitReached(stoppedBy, limitMs) : `exited with code ${String(exitCode)}`}.${causeLine(output)}`,
  );
}

function testVerdict(run: TestRun, { junit, toolchain }: Plan): Verdict | undefined {
  const { stoppedBy, exitCode, cases, cut, badReport, isReported, output, hung, unreached, limitMs } = run;
  const rest = unreached > 0 ? ` ${plural(unreached, "test")} did not run.` : "";
  const hasFailures = cases.some(({ status }) => status === "failed");
  const hasPasses = cases.some(({ status }) => status === "passed");
  const noTests = inconclusive("no-tests", cases.length === 0 ? "No tests ran." : "No tests ran: all were skipped.");
  if (stoppedBy) {
    const where = hung.length > 0 ? `, in ${hung.map(({ title }) => `"${title}"`).join(" and ")}` : "";
    const remedy = stoppedBy === "time" ? " If they need longer, raise `test.timeout`." : "";
    return failed(LIMIT_REASONS[stoppedBy], `The tests ${limitReached(stoppedBy, limitMs)}${where}.${rest}${remedy}`);
  }
  if (badReport !== undefined) return errored("bad-report", `${badReport}\nCheck the command that writes it.`);
  const lack = toolchain && exitCode !== 0 && !hasFailures ? lackOfBuild(output) : undefined;
  if (lack) return lack;
  const isEmpty = cases.length === 0 && cut?.message === undefined;
  const saysNone = isEmpty && FOUND_NO_TESTS.test(output) && !output.includes("INTERNALERROR");
  const hasOnlySkips = exitCode === NOTHING_COLLECTED && isReported && !cut && !hasFailures && !hasPasses;
  if (exitCode !== 0 && (saysNone || hasOnlySkips)) return noTests;
  // A pipe into `runproof-tap` hides the exit code.
  const mayLackProgram = exitCode === NOT_FOUND || (cut !== undefined && cases.length === 0);
  const needsProgram = mayLackProgram && /: (command )?not found/.test(output);
  if (cut && !(needsProgram && cases.length === 0) && (exitCode === 0 || cases.length > 0 || cut.message !== undefined))
    return failed(
      "tests-unfinished",
      `The tests never finished. ${cut.message ?? `The test process exited, with code ${String(exitCode)}.${rest}`}`,
    );
  if (hasFailures && (exitCode === 0 || !run.exitIgnoresTests)) return undefined;
  if (needsProgram)
    return inconclusive(
      "needs-program",
      "The test command needs a program that is not installed. Set `setup` or `image`.",
    );
  if (exitCode !== 0) {
    const when = hasFailures
      ? "apart from its tests"
      : hasPasses
        ? "although no test failed"
        : "before any test had run";
    const cause = hasFailures || hasPasses ? "" : causeLine(output);
    return failed("exit-code", `The test command exited with code ${String(exitCode)}, ${when}.${cause}`);
  }
  if (isReported) return hasPasses ? undefined : noTests;
  return inconclusive(
    "no-test-report",
    `The test command passed, but its tests could not be counted: ${junit === undefined ? HOW_TO_COUNT : `it did not write ${junit}. Give a \`test-command\` that writes it.`}`,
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
  const passedBefore = new Set(base.cases.filter(({ status }) => status === "passed").map(({ key }) => key));
  if (head.hung.some(({ key }) => passedBefore.has(key))) return note;
  if (before?.status === "failed" && before.reason === verdict.reason) return excused("This fails on the base too");
  const stoppedSooner =
    verdict.reason === "exit-code" && !base.exitIgnoresTests && base.cases.some(({ status }) => status === "failed");
  return stoppedSooner
    ? excused("On the base a test fails before the command gets this far, so this may be older than the change")
    : note;
}

/** A command that reports no tests has only its exit code, so chance is ruled out by repeating all of it. */
export async function unlessFlaky(note: Note, run: TestRun, head: Side, base: Side | undefined): Promise<Note> {
  const { result: verdict } = note;
  if (verdict.status !== "failed" || verdict.reason !== "exit-code" || run.isReported) return note;
  if ((await head.reruns()).some(({ exitCode }) => exitCode === 0)) {
    const why = "The test command is flaky: it both failed and passed on the same code. Its tests could not be counted";
    return { ...note, result: inconclusive("no-test-report", `${why}: ${HOW_TO_COUNT}`) };
  }
  const onBase = (await base?.run())?.isReported === false ? await base?.reruns() : [];
  return onBase?.some(({ exitCode }) => exitCode !== 0)
    ? { ...note, result: inconclusive("fails-on-base", `At times it fails on the base too: ${verdict.message}`) }
    : note;
}

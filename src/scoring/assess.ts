// From what ran to a score and checks. `evaluate` and the tasks gate share it.
import type { FileDiff } from "../change/patch.js";
import type { Check, Finding, Scorecard, TaskRow } from "../report/report.js";
import { errored, failed, passed, type Verdict } from "../report/verdict.js";
import { RunproofError } from "../support/errors.js";
import { matcherOf } from "../support/globs.js";
import type { CommandResult } from "./command.js";
import { type Attempt, Findings } from "./findings.js";
import type { JudgeChoice } from "./judge/choose.js";
import { formatScore, shareOf, type Thresholds } from "../report/score.js";

export interface TaskAttempt extends Attempt {
  criteria?: string;
  weight: number;
  required: boolean;
}

export interface Case {
  subject: string;
  afterEach: readonly Attempt[];
  tasks: readonly TaskAttempt[];
  /** All that ran, for the judge. */
  commands: readonly CommandResult[];
  changes(): Promise<readonly FileDiff[]>;
  /** For `expectedFiles`. */
  changedPaths(): Promise<readonly string[]>;
  expectedFiles: readonly string[];
  thresholds: Thresholds;
  instruction?: string;
  criteria?: string;
  judge: JudgeChoice;
  /** Kept from the judge. */
  secrets?: readonly string[];
  signal: AbortSignal;
}

export interface Assessment {
  checks: Check[];
  warnings: Finding[];
  scorecard: Scorecard;
}

const hasPassed = ({ outcome }: Attempt): boolean => "result" in outcome && outcome.result.exitCode === 0;
const isUnrun = ({ outcome }: Attempt): boolean => "unrun" in outcome;

export async function assess(given: Case): Promise<Assessment> {
  const { subject, afterEach, tasks, thresholds } = given;
  const found = new Findings(subject);
  const isWhole = !tasks.some(isUnrun);
  // A task that did not run is not held against the change.
  const best = shareOf(tasks, (task) => hasPassed(task) || isUnrun(task));
  const isTooLow = best !== undefined && best < thresholds.failBelow;

  for (const attempt of afterEach) found.addAttempt("after-each", attempt);
  for (const task of tasks) {
    const byScore =
      isTooLow && task.weight > 0 && `The score is ${isWhole ? "" : "at most "}${below(best, thresholds.failBelow)}`;
    found.addAttempt(
      "task",
      task,
      (task.required && "The task is required, so fix what it reports.") || byScore || undefined,
    );
  }
  const changed = given.expectedFiles.length > 0 ? await given.changedPaths() : [];
  for (const pattern of given.expectedFiles) found.add("expected-file", pattern, expectation(pattern, changed));

  const computed = isWhole ? best : undefined;
  const { fault, ...reading } = await readCriteria(given, isWhole);
  const { judge } = reading;
  const score = fault ? undefined : judge ? Math.min(computed ?? 1, judge.score) : computed;
  if (fault) found.add("judge", "judge", errored("judge-unavailable", fault));
  const level = score ?? computed;
  if (level !== undefined && level < thresholds.warnBelow && !isTooLow) {
    const isLowered = judge !== undefined && level < (computed ?? 1);
    const lead = isLowered ? "The judge lowered the score to" : "The score is";
    const words = isLowered ? [judge.reason, judge.improvement].filter(Boolean) : [];
    const message = (limit: number): string => [`${lead} ${below(level, limit)}`, ...words].join("\n");
    if (level < thresholds.failBelow) found.add("score", "score", failed("low-score", message(thresholds.failBelow)));
    else
      found.warnings.push({
        ...found.placeOf("score", "score"),
        reason: "low-score",
        message: message(thresholds.warnBelow),
      });
  }
  return {
    checks: found.checks,
    warnings: found.warnings,
    scorecard: { subject, score, computed, tasks: tasks.map(rowOf), ...reading },
  };
}

function below(score: number, limit: number): string {
  return `${formatScore(score)}, below ${limit}.`;
}

function expectation(pattern: string, changed: readonly string[]): Verdict & Pick<Check, "ranNoCode"> {
  const name = pattern.replace(/^\.\//, "");
  // A plain name first: `app/[id]/page.tsx` is no glob.
  const isMet = changed.includes(name) || changed.some(matcherOf([name, name.replace(/\/?$/, "/**")]));
  return isMet
    ? { ...passed("The change touches it."), ranNoCode: true }
    : failed("file-not-changed", `The change was expected to touch ${pattern}, and does not.`);
}

async function readCriteria(
  given: Case,
  isWhole: boolean,
): Promise<Pick<Scorecard, "judge" | "note"> & { fault?: string }> {
  const { judge, instruction, criteria, commands, secrets = [], signal } = given;
  if (given.tasks.length === 0 && criteria === undefined) return {};
  const unread = (why: string): { note: string } => ({
    note: `The criteria were not read, and only exit codes counted: ${why}.`,
  });
  if ("whyNot" in judge) return unread(judge.whyNot);
  if (!isWhole) return unread("a task did not run");
  const tasks = given.tasks.map((task) => ({
    name: task.name,
    criteria: task.criteria,
    weight: task.weight,
    exitCode: rowOf(task).exitCode as number,
  }));
  const evidence = { instruction, criteria, tasks, commands, changes: await given.changes() };
  try {
    const judgement = await (await import("./judge/consult.js")).consult(judge, evidence, secrets, signal);
    return { judge: { ...("endpoint" in judge && { model: judge.endpoint.model }), ...judgement } };
  } catch (error) {
    if (!(error instanceof RunproofError) || signal.aborted) throw error;
    return { fault: error.message, note: "The criteria were not read: the judge gave no score." };
  }
}

function rowOf(task: TaskAttempt): TaskRow {
  const { name, criteria, weight, required, outcome } = task;
  if ("unrun" in outcome) return { name, criteria, weight, required, result: "not run" };
  const { exitCode, durationMs } = outcome.result;
  return { name, criteria, weight, required, result: hasPassed(task) ? "passed" : "missed", exitCode, durationMs };
}

// The only place where statuses are derived: for a run, for joined shards, and for a report that is not trusted.
import { type Check, checksOf, type GateResult, lowestScore, type PassRate, type Report, summary } from "./report.js";
import { type Reason, type Status, worst } from "./verdict.js";
import { RunproofError } from "../support/errors.js";
import { plural } from "../support/words.js";
import { COMPARES_CODE, NEEDS_PROBES, RUNS_CODE, TRIES_CODE } from "./gate-names.js";

export type GateFindings = Pick<GateResult, "gate" | "checks" | "warnings" | "scorecards" | "durationMs">;
export type Derived = Pick<Report, "status" | "message" | "subjects" | "gates" | "score" | "passRate">;

const PROVES_NOTHING: readonly Reason[] = ["passes-either-way", "needs-new-code", "snapshot-only"];

interface GateCheck {
  check: Check;
  runsCode: boolean;
  /** It ran code, and still cannot make anything pass. */
  triesCode: boolean;
}

/** `listed` are the subjects that are named even where there is nothing to say, in their order. */
export function derive(findings: readonly GateFindings[], listed: readonly string[], minPassRate?: number): Derived {
  const positions = new Map(listed.map((id, position) => [id, position]));
  const inOrder = <Item extends { subject: string }>(items: readonly Item[]): Item[] =>
    items.toSorted(
      (first, second) =>
        (positions.get(first.subject) ?? listed.length) - (positions.get(second.subject) ?? listed.length),
    );
  const gates = findings.map((gate) =>
    resultOf({ ...gate, checks: inOrder(gate.checks), warnings: inOrder(gate.warnings) }),
  );
  const all = gates.flatMap(({ gate, checks }) =>
    checks.map((check) => ({
      check,
      runsCode: RUNS_CODE.includes(gate) && !check.ranNoCode,
      triesCode: TRIES_CODE.includes(gate) && check.status === "passed" && !check.ranNoCode,
    })),
  );
  const status = rollUp(all);
  const subjects = subjectsOf(listed, all);
  return {
    status,
    message: status === "skipped" ? whySkipped(all, gates) : summary(checksOf({ gates })),
    subjects,
    gates,
    score: lowestScore(gates),
    passRate: minPassRate === undefined ? undefined : passRateOf(subjects, gates, minPassRate),
  };
}

export function resultOf({ gate, checks, warnings, scorecards = [], durationMs }: GateFindings): GateResult {
  const status = worst(checks.map((check) => check.status));
  const warned = warnings.length > 0 && plural(warnings.length, "warning");
  const message = summary(checks) || warned || "nothing to check";
  const passed = status !== "failed" && status !== "error";
  return { gate, status, passed, message, durationMs, checks, warnings, ...(scorecards.length > 0 && { scorecards }) };
}

/** `on-unavailable: skip` must never pass in silence. */
export function skipNotices(checks: readonly Check[]): string[] {
  const skips = checks.filter((check) => check.status === "skipped" && check.reason === "no-sandbox");
  const causes = [...new Set(skips.map(({ message }) => message))];
  return causes.length === 0 ? [] : [`${plural(skips.length, "check")} did not run. ${causes.join("\n")}`];
}

function rollUp(checks: readonly GateCheck[]): Status {
  return worst(
    checks.filter(({ check, runsCode }) => runsCode || check.status !== "passed").map(({ check }) => check.status),
  );
}

function whySkipped(checks: readonly GateCheck[], gates: readonly GateResult[] = []): string {
  const reasons = checks.flatMap(({ check }) => (check.status === "skipped" ? check.reason : []));
  if (reasons.some((reason) => PROVES_NOTHING.includes(reason))) return "no test proves the change";
  const hasCompared = ({ gate, status, warnings }: GateResult): boolean =>
    COMPARES_CODE.includes(gate) && (status === "passed" || warnings.length > 0);
  if (gates.some(hasCompared)) return "the code was only compared with the base";
  if (checks.some(({ triesCode }) => triesCode)) return "no test was run";
  return reasons.includes("warning-only") ? "no code was run to its end" : "no code was run";
}

function subjectsOf(listed: readonly string[], checks: readonly GateCheck[]): Report["subjects"] {
  const bySubject = new Map(listed.map((id): [string, GateCheck[]] => [id, []]));
  for (const entry of checks) {
    const own = bySubject.get(entry.check.subject);
    if (own) own.push(entry);
    // A changed file is listed only when there is something to say about it.
    else if (entry.runsCode || entry.check.status !== "passed") bySubject.set(entry.check.subject, [entry]);
  }
  return [...bySubject].map(([id, own]) => {
    const status = rollUp(own);
    return status === "skipped" ? { id, status, message: whySkipped(own) } : { id, status };
  });
}

export function refuseRateOfChange(minPassRate: number | undefined): void {
  if (minPassRate === undefined) return;
  throw new RunproofError(
    "`min-pass-rate` is for a batch, and this is a change.",
    "Give paths or a build folder, or leave it out.",
  );
}

/** What was not judged counts as not passed. A folder that has only its tasks is left out, and so is a README beside code. */
function passRateOf(subjects: Report["subjects"], gates: GateResult[], minimum: number): PassRate | undefined {
  const judging = gates.filter(({ gate }) => gate !== "tasks" && !NEEDS_PROBES.includes(gate));
  const checks = checksOf({ gates: judging });
  const checked = new Set(checks.map(({ subject }) => subject));
  const deciding = checksOf({ gates: judging.filter(({ gate }) => !TRIES_CODE.includes(gate)) });
  const declined = new Set(deciding.filter(({ status }) => status === "skipped").map(({ subject }) => subject));
  const counted = subjects.filter(({ id, status }) => (status === "skipped" ? declined : checked).has(id));
  const total = counted.length || subjects.filter(({ status }) => status === "skipped").length;
  const passed = counted.filter(({ status }) => status === "passed").length;
  return total === 0 ? undefined : { passed, total, minimum, met: passed / total >= minimum - 1e-12 };
}

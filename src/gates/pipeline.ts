import type { Subject } from "../change/change.js";
import { type Check, type GateResult, lowestScore, type Report, summary } from "../report/report.js";
import { type Status, worst } from "../report/verdict.js";
import { plural } from "../support/words.js";
import { type Acceptance, withAcceptance } from "./acceptance.js";
import { type Gate, type GateContext, type GateOutput, joinOutputs } from "./gate.js";
import { integrity } from "./integrity/integrity.js";
import type { GateName } from "./names.js";
import { projectTests } from "./project-tests/project-tests.js";
import { proof } from "./proof/proof.js";
import { response } from "./response/response.js";
import { Stops } from "./stops.js";
import { tasks } from "./tasks/tasks.js";
import { testRunner } from "./test-runner/test-runner.js";
import { typescript } from "./typescript/typescript.js";

const GATES: Record<GateName, Gate> = {
  response,
  typescript,
  "test-runner": testRunner,
  "project-tests": projectTests,
  integrity,
  proof,
  tasks,
};

/** Runs the configured gates in order. This is the only place where statuses are derived. */
export async function runPipeline(
  context: Omit<GateContext, "earlier">,
  acceptance: () => Promise<Acceptance>,
): Promise<Pick<Report, "status" | "message" | "lead" | "subjects" | "gates" | "score">> {
  const results = new Map<GateName, GateResult>();
  const stops = new Stops(context.change, context.config.failFast);
  const all: GateCheck[] = [];
  let lead: string | undefined;
  for (const name of context.config.gates) {
    const started = performance.now();
    const given = await GATES[name].run({ ...context, change: stops.remainder(), earlier: results });
    const output = GATES[name].isAcceptable ? await withAcceptance(given, acceptance) : given;
    lead ??= output.lead;
    context.signal.throwIfAborted();
    const whole = joinOutputs([output, { checks: stops.checksFor(name), warnings: [] }]);
    results.set(name, resultOf(name, whole, Math.round(performance.now() - started)));
    stops.record(name, output);
    for (const check of whole.checks)
      all.push({ check, runsCode: GATES[name].runsCode && !whole.unproved?.includes(check.subject) });
  }
  const status = rollUp(all);
  return {
    status,
    message: status === "skipped" ? whySkipped(all) : summary(all.map(({ check }) => check)),
    lead,
    subjects: subjectsOf(context.change.subjects, all),
    gates: [...results.values()],
    score: lowestScore([...results.values()]),
  };
}

function resultOf(gate: GateName, { checks, warnings, scorecards = [] }: GateOutput, durationMs: number): GateResult {
  const status = worst(checks.map((check) => check.status));
  const warned = warnings.length > 0 && plural(warnings.length, "warning");
  const message = summary(checks) || warned || "nothing to check";
  return {
    gate,
    status,
    passed: status !== "failed" && status !== "error",
    message,
    durationMs,
    checks,
    warnings,
    ...(scorecards.length > 0 && { scorecards }),
  };
}

interface GateCheck {
  check: Check;
  runsCode: boolean;
}

function rollUp(checks: readonly GateCheck[]): Status {
  return worst(
    checks.filter(({ check, runsCode }) => runsCode || check.status !== "passed").map(({ check }) => check.status),
  );
}

function whySkipped(checks: readonly GateCheck[]): string {
  const ranAndWarned = checks.some(({ check }) => check.status === "skipped" && check.reason === "warning-only");
  if (
    checks.some(
      ({ check }) =>
        check.status === "skipped" && /^(passes-either-way|needs-new-code|snapshot-only)$/.test(check.reason),
    )
  )
    return "no test proves the change";
  return ranAndWarned ? "no code was run to its end" : "no code was run";
}

function subjectsOf(subjects: readonly Subject[], checks: readonly GateCheck[]): Report["subjects"] {
  const bySubject = new Map(subjects.map(({ id }): [string, GateCheck[]] => [id, []]));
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

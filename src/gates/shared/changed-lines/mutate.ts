// Decides which mutants are tried, and in which order, within one budget for all of a run's projects.
import { MUTATION_KINDS } from "../../../languages/probes/code-map.js";
import type { Project } from "../../../project/plan.js";
import type { Mutant } from "../../../project/probes/mutants.js";
import type { Reach } from "../../../project/probes/reach.js";
import type { Projects } from "../../../project/projects.js";
import { RunproofError } from "../../../support/errors.js";
import { sum } from "../../../support/lists.js";
import type { GateContext } from "../../gate.js";
import { quoteOf, reachOf } from "./measure-coverage.js";
import { MAX_SURVIVORS, type MutantResult, type ProjectMutants } from "./mutant-results.js";
import { MutantTrial, type WarmOutcome } from "./mutant-trial.js";

const MIN_BUDGET_MS = 20_000;
/** Less is not enough to start a runner twice. */
const MIN_SHARE_MS = 5000;
/** The rest is for fresh processes. */
const WARM_SHARE = 0.6;

/** A condition that never had its other value says nothing new, where the lines behind it are known not to run. */
function repeatsCoverage({ statement: { point }, file }: Mutant, reach: Reach): boolean {
  return file.statements.some(
    ({ id, point: inner }) => inner.from > point.from && inner.to <= point.to && !reach.has(id),
  );
}

/** The likely survivors first, the plainest of each function ahead of its others. */
function inOrderOfWorth(mutants: readonly Mutant[], warm: ReadonlyMap<number, WarmOutcome>): Mutant[] {
  const rankOf = ({ id, mutation }: Mutant): number =>
    (["passed", "unchanged", undefined] as const).findIndex((outcome) => outcome === warm.get(id)) *
      MUTATION_KINDS.length +
    MUTATION_KINDS.indexOf(mutation.kind);
  return mutants.toSorted((first, second) => rankOf(first) - rankOf(second));
}

async function mutateProject(
  project: Project,
  projects: Projects,
  reach: Reach,
  { budgetMs, wanted, isRed }: { budgetMs: number; wanted: number; isRed: boolean },
): Promise<ProjectMutants> {
  const started = performance.now();
  const trial = new MutantTrial(project, projects, reach);
  const mutants = (await projects.mutantsOf(project.codebase)).mutants.filter(({ statement }) =>
    reach.has(statement.id),
  );
  const results = new Map<Mutant, MutantResult>(
    mutants.map((mutant) => [mutant, { key: `${project.codebase.prefix}${mutant.id}`, outcome: "untried" }]),
  );
  const settle = (mutant: Mutant, result: Omit<MutantResult, "key">): unknown =>
    Object.assign(results.get(mutant) ?? {}, result);
  const done = (obstacle?: string): ProjectMutants => ({
    subject: project.id,
    results: [...results.values()],
    obstacle,
  });
  if (isRed) return done("The change's tests fail.");
  if (reach.run.cases.length === 0 || reach.run.cases.some(({ file, isFault }) => !file && !isFault))
    return done("The test command does not report each test with its file.");

  const testable = mutants.filter((mutant) => trial.testsOf(mutant).length > 0);
  const warm = await trial.warm(testable, started + budgetMs * WARM_SHARE);
  const shown: Mutant[] = [];
  for (const mutant of inOrderOfWorth(testable, warm)) {
    const { id, file, line, statement, mutation, source } = mutant;
    const outcome = warm.get(id);
    if (outcome) settle(mutant, { outcome: outcome === "killed" ? "killed" : "suspect" });
    const isShown = shown.some(
      (other) => other.statement === statement || (other.file === file && other.line === line),
    );
    if (outcome !== "killed" && (isShown || (outcome === "unchanged" && repeatsCoverage(mutant, reach))))
      settle(mutant, { outcome: "moot" });
    else if (outcome !== "killed" && shown.length < wanted && trial.obstacle === undefined) {
      const fresh = await trial.fresh(mutant, started + budgetMs);
      if (fresh.outcome === "killed") settle(mutant, fresh);
      if (fresh.outcome !== "survived") continue;
      const { changedNothing, tests } = fresh;
      const { kind, by } = mutation;
      const place = { file: project.codebase.prefix + file.path, line, routine: statement.point.routine };
      const survivor = { ...place, kind, source: quoteOf(source), by: by && quoteOf(by), changedNothing, tests };
      if (changedNothing && repeatsCoverage(mutant, reach)) settle(mutant, { outcome: "moot" });
      else {
        settle(mutant, { outcome: "survived", survivor });
        shown.push(mutant);
      }
    }
  }
  return done(trial.obstacle);
}

async function mutateAll({ change, earlier, onProgress }: GateContext, projects: Projects): Promise<ProjectMutants[]> {
  const measured: { project: Project; reach: Reach }[] = [];
  for (const project of await projects.shareOf(change)) {
    const { mutants } = await projects.mutantsOf(project.codebase);
    const reach = mutants.length > 0 ? await reachOf(project, projects) : undefined;
    if (typeof reach === "object" && mutants.some(({ statement }) => reach.has(statement.id)))
      measured.push({ project, reach });
  }
  const suitesMs = sum(measured.map(({ reach }) => reach.run.durationMs ?? 0));
  const deadline = performance.now() + Math.max(MIN_BUDGET_MS, suitesMs);
  const failures = earlier.get("project-tests")?.checks.filter(({ status }) => status === "failed") ?? [];
  const all: ProjectMutants[] = [];
  for (const [done, { project, reach }] of measured.entries()) {
    onProgress({ gate: "mutation", done, total: measured.length });
    const leftMs = deadline - performance.now();
    const limits = {
      budgetMs: Math.max(leftMs / (measured.length - done), Math.min(leftMs, MIN_SHARE_MS)),
      wanted: MAX_SURVIVORS - all.flatMap(({ results }) => results.filter(({ survivor }) => survivor)).length,
      isRed: failures.some(({ subject }) => subject === project.id),
    };
    all.push(
      await mutateProject(project, projects, reach, limits).catch((error: unknown) => {
        if (!(error instanceof RunproofError)) throw error;
        return { subject: project.id, results: [], obstacle: error.problem };
      }),
    );
  }
  return all;
}

const runs = new WeakMap<Projects, Promise<ProjectMutants[]>>();

/** What this shard's projects make of the change's mutants. It is done once, whichever gate asks first. */
export async function mutate(context: GateContext): Promise<ProjectMutants[]> {
  const projects = await context.projects();
  const run = runs.get(projects) ?? mutateAll(context, projects);
  runs.set(projects, run);
  return run;
}

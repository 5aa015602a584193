// Shares one budget among the projects whose tests run the changed lines.
import type { Projects } from "../../../project/projects.js";
import { RunproofError } from "../../../support/errors.js";
import { sum } from "../../../support/lists.js";
import { memoizeWeakly } from "../../../support/memoize.js";
import type { GateContext } from "../../gate.js";
import { reachOf } from "./measure-coverage.js";
import { joinResults, type ProjectMutants } from "./mutant-results.js";
import { mutateProject, resultsOf, type Task } from "./mutate-project.js";

const MIN_BUDGET_MS = 20_000;
/** Less is not enough to start a runner twice. */
const MIN_SHARE_MS = 5000;

async function tasksOf({ change }: GateContext, projects: Projects): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const project of await projects.shareOf(change)) {
    const all = (await projects.probes.mutantsOf(project.codebase)).mutants;
    const reach = all.length > 0 ? await reachOf(project, projects) : undefined;
    if (typeof reach !== "object") continue;
    const mutants = all.filter(({ statement }) => reach.has(statement.id));
    if (mutants.length === 0) continue;
    tasks.push({ project, reach, mutants });
    // An install is no part of the budget. One that fails is met again, and reported then.
    await projects.probes.withMutants(project, {}).catch(() => undefined);
  }
  return tasks;
}

function obstacleTo({ project, reach: { run } }: Task, { earlier }: GateContext): string | undefined {
  const checks = earlier.get("project-tests")?.checks ?? [];
  if (checks.some(({ status, subject }) => status === "failed" && subject === project.id))
    return "The change's tests fail.";
  const isTold = run.cases.length > 0 && run.cases.every(({ file, isFault }) => isFault || file !== undefined);
  return isTold ? undefined : "The test command does not report each test with its file.";
}

async function mutateAll(context: GateContext, projects: Projects): Promise<ProjectMutants[]> {
  const tasks = await tasksOf(context, projects);
  const suitesMs = sum(tasks.map(({ reach }) => reach.run.durationMs ?? 0));
  const deadline = performance.now() + Math.max(MIN_BUDGET_MS, suitesMs);
  const all: ProjectMutants[] = [];
  for (const [done, task] of tasks.entries()) {
    const onStep = (step: string): void => context.onProgress({ gate: "mutation", done, total: tasks.length, step });
    const leftMs = deadline - performance.now();
    const budgetMs = Math.max(leftMs / (tasks.length - done), Math.min(leftMs, MIN_SHARE_MS));
    const obstacle = obstacleTo(task, context);
    try {
      all.push(
        obstacle === undefined
          ? await mutateProject(task, projects, budgetMs, joinResults(all), onStep)
          : resultsOf(task, new Map(), obstacle),
      );
    } catch (error) {
      if (!(error instanceof RunproofError)) throw error;
      all.push(resultsOf(task, new Map(), error.problem));
    }
  }
  return all;
}

const mutateOnce = memoizeWeakly((projects: Projects, context: GateContext) => mutateAll(context, projects));

/** What this shard's projects make of the change's mutants. It is done once, whichever gate asks first. */
export async function mutate(context: GateContext): Promise<ProjectMutants[]> {
  return mutateOnce(await context.projects(), context);
}

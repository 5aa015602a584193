import type { FileChange } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import type { Plan, Project } from "../../project/plan.js";
import type { Projects } from "../../project/projects.js";
import type { Position } from "../../project/results/locator.js";
import type { TestCase, TestRun } from "../../project/results/test-run.js";
import { inconclusive, type Verdict } from "../../report/verdict.js";
import { RunproofError } from "../../support/errors.js";
import { caseOutcome } from "./case-verdict.js";
import { againstBase, endingOutcome } from "./ending-verdict.js";
import { withSecondRun } from "./rerun.js";
import { judgeSetup, registryDown } from "../shared/setup-verdict.js";

/** A check, before it has its place in the report. */
export interface Outcome {
  name: string;
  verdict: Verdict;
  at?: Position;
  output?: string;
  /** The warning, for a test that failed and passed. */
  flaky?: string;
}

export async function judgeProject(project: Project, projects: Projects): Promise<Outcome[]> {
  const { codebase, module } = project;
  const plan = await project.planOn(codebase.head);
  if (plan === undefined) return [];
  if (plan.test === undefined) return [withoutTests(project, plan)];
  const installation = await projects.install(plan, codebase.head, codebase);
  if (installation.failure) return [await judgeSetup(project, plan, installation.failure, projects)];

  const first = (await projects.test(project, codebase.head)) as TestRun;
  const again =
    first.cases.some(({ status }) => status === "failed") && (await projects.suiteOf(project, codebase.head));
  const run = again ? withSecondRun(first, await again.test()) : first;
  const ending = endingOutcome(run, plan);
  const hasFailed = ending?.verdict.status === "failed" || run.cases.some(({ status }) => status === "failed");
  if (hasFailed && installation.shortfall) return [registryDown(installation.shortfall)];

  const base = hasFailed && codebase.base ? await runOnBase(project, codebase.base, projects) : undefined;
  const onBase = new Map(base?.cases.map((test) => [keyOnHead(test, codebase.files), test]));
  const outcomes = run.cases.map((test) => caseOutcome(test, { onBase, network: plan.network, module }));
  return ending ? [...outcomes, base ? againstBase(ending, run, base, plan) : ending] : outcomes;
}

function withoutTests({ module }: Project, { remedy = "" }: Plan): Outcome {
  if (module)
    return {
      name: "module",
      at: { file: module.file },
      verdict: inconclusive("no-tests", `It has no tests. ${remedy}`),
    };
  return { name: "project", verdict: inconclusive("no-project", `No tests were found for this code. ${remedy}`) };
}

/** Undefined where the base has no such project, or it cannot be run. */
async function runOnBase(project: Project, base: Tree, projects: Projects): Promise<TestRun | undefined> {
  try {
    return await projects.test(project, base);
  } catch (error) {
    // Such as an image that only the base names.
    if (error instanceof RunproofError) return undefined;
    throw error;
  }
}

/** A test stays the same test when its file is renamed. */
function keyOnHead({ key, file }: TestCase, changes: readonly FileChange[]): string {
  const renamed = changes.find(({ basePath }) => file !== undefined && basePath === file);
  return renamed ? key.replace(JSON.stringify(file), () => JSON.stringify(renamed.path)) : key;
}

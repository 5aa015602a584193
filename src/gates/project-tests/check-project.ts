import type { FileChange } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import type { Plan, Project } from "../../project/plan.js";
import type { Projects } from "../../project/projects.js";
import { keyOf, type TestCase, type TestRun } from "../../project/results/test-run.js";
import { inconclusive } from "../../report/verdict.js";
import { RunproofError } from "../../support/errors.js";
import type { Note } from "../note.js";
import { caseNotes, type TestNote } from "./case-verdict.js";
import { againstBase, endingNote } from "./ending-verdict.js";
import { withSecondRun } from "./rerun.js";
import { registryDown, setupNote } from "../shared/setup-verdict.js";

export async function checkProject(project: Project, projects: Projects): Promise<TestNote[]> {
  const { codebase, module } = project;
  const plan = await project.planOn(codebase.head);
  if (plan === undefined) return [];
  if (plan.test === undefined) return [withoutTests(project, plan)];
  const installation = await projects.install(plan, codebase.head, codebase);
  if (installation.failure) return [await setupNote(project, plan, installation.failure, projects)];

  const first = (await projects.test(project, codebase.head)) as TestRun;
  const again =
    first.cases.some(({ status }) => status === "failed") && (await projects.suiteOf(project, codebase.head));
  const run = again ? withSecondRun(first, await again.test()) : first;
  const ending = endingNote(run, plan);
  const hasFailed = ending?.result.status === "failed" || run.cases.some(({ status }) => status === "failed");
  if (hasFailed && installation.shortfall) return [registryDown(installation.shortfall)];

  const base = hasFailed && codebase.base ? await runOnBase(project, codebase.base, projects) : undefined;
  const onBase = new Map(base?.cases.map((test) => [keyOnHead(test, codebase.files), test]));
  const notes = run.cases.flatMap((test) => caseNotes(test, { onBase, network: plan.network, module }));
  return ending ? [...notes, base ? againstBase(ending, run, base, plan) : ending] : notes;
}

function withoutTests({ module }: Project, { remedy = "" }: Plan): Note {
  if (module)
    return {
      name: "module",
      at: { file: module.file },
      result: inconclusive("no-tests", `It has no tests. ${remedy}`),
    };
  return { name: "project", result: inconclusive("no-project", `No tests were found for this code. ${remedy}`) };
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
function keyOnHead(test: TestCase, changes: readonly FileChange[]): string {
  const renamed = changes.find(({ basePath }) => test.file !== undefined && basePath === test.file);
  return keyOf({ ...test, file: renamed?.path ?? test.file });
}

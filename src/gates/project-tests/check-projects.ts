import { checkIds } from "../../support/unique-ids.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { outputOf } from "../note.js";
import { faultVerdict } from "../shared/fault-verdict.js";
import type { TestNote } from "./case-verdict.js";
import { checkProject } from "./check-project.js";

const NAME = "project-tests";

/** One project at a time: a test framework uses every processor by itself. */
export async function checkProjects(context: GateContext): Promise<GateOutput> {
  const service = await context.projects();
  const projects = await service.shareOf(context.change);
  const nextId = checkIds(NAME);
  const outputs: GateOutput[] = [];
  for (const [done, project] of projects.entries()) {
    context.onProgress({ gate: NAME, done, total: projects.length });
    const notes = await checkProject(project, service).catch((error: unknown): TestNote[] => [
      { name: "tests", result: faultVerdict(error, context) },
    ]);
    let checkId = "";
    const output = await outputOf(notes, project.codebase, ({ result }) => {
      // A warning is about the check before it.
      if (result.status === "warning") return { id: `${checkId}:${result.reason}`, subject: project.id };
      checkId = nextId(project.id);
      return { id: checkId, subject: project.id };
    });
    context.onSubjectDone(project, output);
    outputs.push({ ...output, flakyTests: notes.flatMap(({ flakyTest }) => flakyTest?.key ?? []) });
  }
  return joinOutputs(outputs);
}

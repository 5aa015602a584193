import { readText } from "../../change/line-diff.js";
import type { Project } from "../../project/plan.js";
import type { Place } from "../../report/report.js";
import { withLineFeeds } from "../../support/lines.js";
import { memoize } from "../../support/memoize.js";
import { checkIds } from "../../support/unique-ids.js";
import { keepEnd } from "../../support/words.js";
import { faultVerdict } from "../shared/fault-verdict.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { excerptOf } from "../shared/place.js";
import { judgeProject, type Outcome } from "./check-project.js";

const NAME = "project-tests";
const MAX_OUTPUT_LENGTH = 3000;

/** One project at a time: a test framework uses every processor by itself. */
export async function checkProjects(context: GateContext): Promise<GateOutput> {
  const service = await context.projects();
  const projects = await service.shareOf(context.change);
  const nextId = checkIds(NAME);
  const outputs: GateOutput[] = [];
  for (const [done, project] of projects.entries()) {
    context.onProgress({ gate: NAME, done, total: projects.length });
    const outcomes = await judgeProject(project, service).catch((error: unknown): Outcome[] => [
      { name: "tests", verdict: faultVerdict(error, context) },
    ]);
    outputs.push(await outputOf(project, outcomes, nextId));
  }
  return joinOutputs(outputs);
}

async function outputOf(
  project: Project,
  outcomes: readonly Outcome[],
  nextId: (subject: string) => string,
): Promise<GateOutput> {
  const { head, prefix } = project.codebase;
  const textOf = memoize((file: string) => readText(head, file));
  const result: GateOutput = { checks: [], warnings: [] };
  for (const { name, verdict, at, output, flaky } of outcomes) {
    const isQuoted = flaky !== undefined || verdict.status === "failed";
    const text = isQuoted && at?.line !== undefined ? await textOf(at.file) : undefined;
    const excerpt =
      text === undefined ? undefined : excerptOf({ code: withLineFeeds(text), codeLine: 1 }, at?.line ?? 1);
    const place: Place = {
      id: nextId(project.id),
      name,
      subject: project.id,
      file: at && prefix + at.file,
      line: at?.line,
    };
    const printed = output ? keepEnd(output, MAX_OUTPUT_LENGTH) : undefined;
    result.checks.push({ ...place, ...(flaky === undefined && { excerpt }), output: printed, ...verdict });
    if (flaky !== undefined)
      result.warnings.push({ ...place, id: `${place.id}:flaky`, excerpt, reason: "flaky", message: flaky });
  }
  return result;
}

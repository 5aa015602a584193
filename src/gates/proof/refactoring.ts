import type { Project } from "../../project/plan.js";
import type { GateContext } from "../gate.js";
import { reachOf } from "../shared/changed-lines/measure-coverage.js";
import { mutate } from "../shared/changed-lines/mutate.js";

/** Whether a project's tests run every changed statement, and notice each way in which those were broken. */
export async function checksChangedLines(project: Project, context: GateContext): Promise<boolean> {
  if (!context.config.gates.includes("mutation")) return false;
  const projects = await context.projects();
  const { files, unread } = await projects.changedCodeOf(project.codebase);
  const reach = files.length > 0 && unread.length === 0 ? await reachOf(project, projects) : undefined;
  if (typeof reach !== "object" || !files.every(({ statements }) => statements.every(({ id }) => reach.has(id))))
    return false;
  const results = (await mutate(context)).flatMap((each) => (each.subject === project.id ? each.results : []));
  return results.length > 0 && results.every(({ outcome }) => outcome === "killed");
}

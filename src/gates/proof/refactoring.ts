import type { Project } from "../../project/plan.js";
import type { GateContext } from "../gate.js";
import { reachOf } from "../shared/changed-lines/measure-coverage.js";
import { mutate } from "../shared/changed-lines/mutate.js";
import { hasUnmutatedEffect, onlyMovesFunctions } from "./rewrites.js";

/** Whether a project's tests run every changed statement, and notice each way in which those were broken. */
export async function checksChangedLines(project: Project, context: GateContext): Promise<boolean> {
  if (!context.config.gates.includes("mutation")) return false;
  const projects = await context.projects();
  const code = await projects.probes.changedCodeOf(project.codebase);
  if (code.unread.length > 0 || hasUnmutatedEffect(code.versions)) return false;
  const onlyMoves = onlyMovesFunctions(code.versions);
  if (code.files.length === 0) return onlyMoves;
  const reach = await reachOf(project, projects);
  if (typeof reach !== "object" || !code.files.every(({ statements }) => statements.every(({ id }) => reach.has(id))))
    return false;
  const results = (await mutate(context)).flatMap((each) => (each.subject === project.id ? each.results : []));
  return results.length > 0 ? results.every(({ outcome }) => outcome === "killed") : onlyMoves;
}

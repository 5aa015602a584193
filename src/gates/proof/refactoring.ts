import type { StaticTest } from "../../languages/syntax.js";
import { hasSyntax } from "../../languages/syntaxes.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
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

/**
 * Whether a change rewrites tests, and gives them no new test, assertion, row or data. That is a sweep through the whole
 * code, as for a linter or for types, which no test could prove.
 */
export function onlyRestylesTests({ files, added, successions }: TestChanges, paths: readonly string[]): boolean {
  const gains = (old: StaticTest, test: StaticTest): boolean =>
    test.assertions.length > old.assertions.length || (test.rows?.length ?? 0) > (old.rows?.length ?? 0);
  return (
    files.some(({ before }) => before.tests.length > 0) &&
    paths.every(hasSyntax) &&
    added.length === 0 &&
    ![...successions].some(([old, { successor }]) => successor && gains(old, successor))
  );
}

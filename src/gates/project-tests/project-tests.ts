import { isProse } from "../../change/roles.js";
import type { Gate } from "../gate.js";

/** Do the project's or the build folder's tests pass? */
export const projectTests: Gate = {
  splitsProjects: true,
  async run(context) {
    const isCode = ({ path, basePath = path }: { path: string; basePath?: string }): boolean =>
      !isProse(path) || !isProse(basePath);
    const codebases = context.change.codebases.filter(({ files }) => files.some(isCode));
    // Checked first, so that a change to prose alone loads nothing and starts no container.
    if (codebases.length === 0) return { checks: [], warnings: [] };
    return (await import("./check-projects.js")).checkProjects(context);
  },
};

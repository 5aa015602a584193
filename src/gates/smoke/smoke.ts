import { isProse } from "../../change/roles.js";
import type { Gate } from "../gate.js";

/** Does the changed code itself parse, resolve, load, build and start? */
export const smoke: Gate = {
  async run(context) {
    const codebases = context.change.codebases.filter(({ files }) => files.some(({ path }) => !isProse(path)));
    // Checked first, so that a change to prose alone loads nothing.
    if (codebases.length === 0) return { checks: [], warnings: [] };
    return (await import("./check-codebases.js")).checkCodebases(codebases, context);
  },
};

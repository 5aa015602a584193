import type { Gate } from "../gate.js";
import { changesCode } from "../shared/changes-code.js";

/** Does the changed code itself parse, resolve, load, build and start? */
export const smoke: Gate = {
  async readAhead(context) {
    const { readCodebase } = await import("./read-codebase.js");
    for (const codebase of context.change.codebases.filter(changesCode)) await readCodebase(codebase, context);
  },
  async run(context) {
    const codebases = context.change.codebases.filter(changesCode);
    // Checked first, so that a change to prose alone loads nothing.
    if (codebases.length === 0) return { checks: [], warnings: [] };
    return (await import("./check-codebases.js")).checkCodebases(codebases, context);
  },
};

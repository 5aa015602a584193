import type { Gate } from "../gate.js";

/** Do the configured commands meet their weighted criteria? */
export const tasks: Gate = {
  async run(context) {
    const { afterEach, tasks: list, expectedFiles } = context.config;
    if (afterEach.length + list.length + expectedFiles.length === 0) return { checks: [], warnings: [] };
    return (await import("./score-codebases.js")).scoreCodebases(context);
  },
};

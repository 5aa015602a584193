import type { Gate } from "../gate.js";
import { changesShippedCode } from "../shared/changed-lines/findings.js";
import { conclude, type CoveragePart } from "./conclusion.js";

/** Which changed lines did no test run? */
export const coverage: Gate<CoveragePart> = {
  splitsProjects: true,
  isAcceptable: true,
  async run(context) {
    const { change, config } = context;
    if (!change.codebases.some(changesShippedCode)) return { checks: [], warnings: [] };
    const { measureCoverage } = await import("../shared/changed-lines/measure-coverage.js");
    const part = { files: await measureCoverage(context), isRequired: config.requiresCoverage };
    return change.shard ? { checks: [], warnings: [], partial: part } : conclude([part]);
  },
  join: {
    schema: async () => (await import("./part-schema.js")).savedPart,
    canFail: ({ isRequired }) => isRequired,
    conclude,
  },
};

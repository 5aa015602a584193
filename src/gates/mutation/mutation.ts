import type { Gate } from "../gate.js";
import { changesShippedCode } from "../shared/changed-lines/findings.js";
import { conclude, type MutationPart } from "./conclusion.js";

/** Which changed lines could be wrong with every test green? */
export const mutation: Gate<MutationPart> = {
  splitsProjects: true,
  isAcceptable: true,
  async readAhead({ change, projects }) {
    return Promise.all(change.codebases.filter(changesShippedCode).map((await projects()).probes.mutantsOf));
  },
  async run(context) {
    const { change, config } = context;
    if (!change.codebases.some(changesShippedCode)) return { checks: [], warnings: [] };
    const { measureCoverage } = await import("../shared/changed-lines/measure-coverage.js");
    const { mutate } = await import("../shared/changed-lines/mutate.js");
    const part = {
      files: await measureCoverage(context),
      projects: await mutate(context),
      isRequired: config.requiresMutation,
      hasCoverageGate: config.gates.includes("coverage"),
    };
    return change.shard ? { checks: [], warnings: [], partial: part } : conclude([part]);
  },
  join: {
    schema: async () => (await import("./part-schema.js")).savedPart,
    canFail: ({ isRequired }) => isRequired,
    conclude,
  },
};

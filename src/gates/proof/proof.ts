import type { Gate } from "../gate.js";
import { changesCode } from "../shared/changes-code.js";
import { conclude } from "./conclusion.js";
import type { ProofPart } from "./part.js";

/** Do the new tests fail without the change, and do the old tests pass with it? */
export const proof: Gate<ProofPart> = {
  splitsProjects: true,
  isAcceptable: true,
  async run(context) {
    const codebases = context.change.codebases.filter(changesCode);
    if (codebases.length === 0) return { checks: [], warnings: [] };
    return (await import("./check-codebases.js")).checkCodebases(codebases, context);
  },
  join: {
    schema: async () => (await import("./part-schema.js")).savedPart,
    canFail: ({ change }) => change?.isRequired ?? false,
    conclude,
  },
};

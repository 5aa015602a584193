import { isProse } from "../../change/roles.js";
import { type Gate, joinOutputs } from "../gate.js";

/** Were tests deleted, skipped, weakened or rigged? */
export const integrity: Gate = {
  isAcceptable: true,
  async readAhead({ change }) {
    const { testChangesOf } = await import("../../test-changes/test-changes.js");
    return Promise.all(change.codebases.map(testChangesOf));
  },
  async run({ change }) {
    const codebases = change.codebases.filter(({ files }) => files.some(({ path }) => !isProse(path)));
    if (codebases.length === 0) return { checks: [], warnings: [] };
    const { checkCodebase } = await import("./check-codebase.js");
    return joinOutputs(await Promise.all(codebases.map(checkCodebase)));
  },
};

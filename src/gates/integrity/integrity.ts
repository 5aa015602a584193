import { type Gate, joinOutputs } from "../gate.js";
import { changesCode } from "../shared/changes-code.js";

/** Were tests deleted, skipped, weakened or rigged? */
export const integrity: Gate = {
  isAcceptable: true,
  async readAhead({ change }) {
    const { testChangesOf } = await import("../../test-changes/test-changes.js");
    return Promise.all(change.codebases.filter(changesCode).map(testChangesOf));
  },
  async run({ change }) {
    const codebases = change.codebases.filter(changesCode);
    if (codebases.length === 0) return { checks: [], warnings: [] };
    const { checkCodebase } = await import("./check-codebase.js");
    return joinOutputs(await Promise.all(codebases.map(checkCodebase)));
  },
};

import type { Subject } from "../../change/change.js";
import { type Gate, type GateOutput, joinOutputs } from "../gate.js";
import { blocksToCheck, strictnessOf } from "../shared/strictness.js";
import { isCheckable } from "./checkable.js";
import { governedIn } from "./governed.js";
import { looseFilesOf } from "./loose-files.js";

/** Does the TypeScript compile against real types? */
export const typescript: Gate = {
  checksResponses: true,
  async run(context) {
    const { change, config } = context;
    const isWanted = (subject: Subject): boolean =>
      strictnessOf(subject, config) !== "off" && blocksToCheck(subject).some(isCheckable);
    const governed = (await Promise.all(change.codebases.map(governedIn))).flat();
    const [subjects, loose] = [change.subjects.filter(isWanted), await looseFilesOf(change, governed)];
    const outputs: GateOutput[] = [];
    // On demand: the compiler takes longer to load than most runs take in all.
    if (subjects.length + loose.subjects.length > 0)
      outputs.push(await (await import("./check-sources.js")).checkSources(subjects, loose, context));
    for (const group of governed) outputs.push(await (await import("./check-project.js")).checkProject(group, context));
    return joinOutputs(outputs);
  },
};

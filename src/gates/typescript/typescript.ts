import type { Subject } from "../../change/change.js";
import type { CodeBlock } from "../../change/code-blocks.js";
import { languageOf } from "../../languages/languages.js";
import type { Gate } from "../gate.js";
import { judgedBlocks, strictnessOf } from "../strictness.js";
import { looseFilesOf } from "./loose-files.js";

export function isCheckable({ language, noRun }: CodeBlock): boolean {
  return !noRun && languageOf(language)?.name === "TypeScript";
}

/** Does the TypeScript compile against real types? */
export const typescript: Gate = {
  runsCode: false,
  async run(context) {
    const { change, config } = context;
    const isWanted = (subject: Subject): boolean =>
      strictnessOf(subject, config) !== "off" && judgedBlocks(subject).some(isCheckable);
    const [subjects, loose] = [change.subjects.filter(isWanted), await looseFilesOf(change)];
    if (subjects.length + loose.subjects.length === 0) return { checks: [], warnings: [] };
    // On demand: the compiler takes longer to load than most runs take in all.
    return (await import("./check-sources.js")).checkSources(subjects, loose, context);
  },
};

// All that the gate learns of a codebase without a sandbox.
import type { Codebase } from "../../change/change.js";
import { ECOSYSTEMS } from "../../project/detect.js";
import { memoizeWeakly } from "../../support/memoize.js";
import type { GateContext } from "../gate.js";
import { checkDataFiles } from "./data-files.js";
import { Problems } from "./problems.js";
import { type LanguageReading, readLanguage } from "./read-language.js";

interface Reading {
  problems: Problems;
  data: Awaited<ReturnType<typeof checkDataFiles>>;
  languages: LanguageReading[];
}

async function read(codebase: Codebase, context: GateContext): Promise<Reading> {
  const [problems, data] = [new Problems(), await checkDataFiles(codebase)];
  problems.add(...data.problems);
  const languages: LanguageReading[] = [];
  for (const { runtime, smoke, ...ecosystem } of ECOSYSTEMS)
    if (runtime && smoke)
      languages.push(await readLanguage(codebase, { ...ecosystem, runtime, smoke }, problems, context));
  return { problems, data, languages };
}

/** It is done once, ahead of the gate's turn or in it. */
export const readCodebase = memoizeWeakly(read);

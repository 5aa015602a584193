import { CHANGE_ID, type Codebase } from "../../change/change.js";
import { diffsOf, pathsOf } from "../../change/patch.js";
import { assess } from "../../scoring/assess.js";
import type { Attempt } from "../../scoring/findings.js";
import { folderPath } from "../../project/files.js";
import { secretValuesOf } from "../../secrets/mask.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { outputOf } from "../note.js";
import { runCommands } from "./run-commands.js";

export async function scoreCodebases(context: GateContext): Promise<GateOutput> {
  const outputs: GateOutput[] = [];
  for (const codebase of context.change.codebases) outputs.push(await scoreCodebase(codebase, context));
  return joinOutputs(outputs);
}

async function scoreCodebase(codebase: Codebase, context: GateContext): Promise<GateOutput> {
  const { config, judge, signal } = context;
  const subject = codebase.base ? CHANGE_ID : folderPath(codebase.prefix || ".");
  const { attempts, setups } = await runCommands([...config.afterEach, ...config.tasks], codebase, context);
  const { checks, warnings, scorecard } = await assess({
    subject,
    afterEach: attempts.slice(0, config.afterEach.length),
    tasks: config.tasks.map(({ criteria, weight = 1, required = false }, index) => ({
      ...(attempts[config.afterEach.length + index] as Attempt),
      ...{ criteria, weight, required },
    })),
    commands: attempts.flatMap(({ outcome }) => ("result" in outcome ? outcome.result : [])),
    changes: () => diffsOf(codebase, codebase.files),
    changedPaths: async () => pathsOf(await diffsOf(codebase, [...codebase.files, ...(codebase.excluded ?? [])])),
    secrets: config.projects?.flatMap(({ env = {} }) => secretValuesOf(env)),
    expectedFiles: config.expectedFiles,
    thresholds: config.thresholds,
    judge,
    signal,
  });
  const ofSetups = await outputOf(setups, codebase, (_note, index) => ({
    id: `tasks:${subject}:setup:${index + 1}`,
    subject,
  }));
  return joinOutputs([ofSetups, { checks, warnings, scorecards: config.tasks.length > 0 ? [scorecard] : [] }]);
}

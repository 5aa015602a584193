// How TestRunner runs one file of tests.
import { delimiter } from "node:path";
import { diskTree, walk } from "../../change/disk.js";
import { resolveConfig } from "../../config/resolve.js";
import { openDockerWorkspace } from "../../sandbox/docker/workspace.js";
import { runLimited } from "../../sandbox/workspace/limited.js";
import type { Ending } from "../../sandbox/workspace/workspace.js";
import { assetPath } from "../../support/assets.js";
import { hostEnvironment } from "../../support/command.js";
import { codeOf, RunproofError } from "../../support/errors.js";
import { displayPath } from "../../support/paths.js";
import { newRunId } from "../../support/run-id.js";
import { languageScript } from "../../project/language-script.js";
import { fill, isPathList, needsCompiler, runtimeOf, type TestLanguage } from "../../config/build-languages.js";
import { DEFAULT_TIMEOUT } from "../../project/plan.js";
import { limitReached } from "../../project/results/limits.js";
import type { TestResult, TestRunnerConfig } from "./types.js";
import { bringBack, NOTE_START } from "./written-files.js";
import { toolFiles } from "../../project/tool-files.js";
import { NOT_FOUND } from "../../support/shell.js";

export async function runTestFile(
  folder: string,
  file: string,
  language: TestLanguage,
  config: TestRunnerConfig,
): Promise<TestResult> {
  const timeoutMs = (config.timeout ?? DEFAULT_TIMEOUT) * 1000;
  const run = config.sandbox && config.sandbox !== "local" ? runInDocker : runHere;
  const { exitCode, output, stoppedBy } = await run(folder, file, language, { ...config, timeoutMs });
  const note = stoppedBy ? `\nThe tests ${limitReached(stoppedBy, timeoutMs)}.` : "";
  return { success: exitCode === 0, output: output + note, returnCode: exitCode ?? -1 };
}

type Conditions = TestRunnerConfig & { timeoutMs: number };

function notFound({ testCommand: [program] }: TestLanguage): RunproofError {
  return new RunproofError(
    `The command ${String(program)} was not found.`,
    "Install it, or change the language's test command.",
  );
}

async function runHere(
  folder: string,
  file: string,
  language: TestLanguage,
  { timeoutMs, signal }: Conditions,
): Promise<Ending> {
  const values = { file, build_dir: folder, tools: assetPath("tools") };
  const env = hostEnvironment();
  for (const [name, value] of Object.entries(language.env))
    env[name] = [fill(value, values), isPathList(name, value) && process.env[name]].filter(Boolean).join(delimiter);
  const command = language.testCommand.map((word) => fill(word, values));
  return runLimited({ command, env }, { timeoutMs, signal }).catch((error: unknown) => {
    throw codeOf(error) === "ENOENT" ? notFound(language) : error;
  });
}

async function runInDocker(
  folder: string,
  file: string,
  language: TestLanguage,
  conditions: Conditions,
): Promise<Ending> {
  const { timeoutMs, sandboxImage, image = sandboxImage, signal = new AbortController().signal } = conditions;
  const { images } = resolveConfig({}, { image });
  const entries = await diskTree(folder, () => walk(folder, (path) => path === ".git")).entries();
  const workspace = await openDockerWorkspace(images[runtimeOf(language)], {
    images,
    jobs: 1,
    runId: newRunId(),
    signal,
  });
  try {
    const script = `${NOTE_START}\n${languageScript(language, displayPath(folder, file))}`;
    const files = [
      ...toolFiles(needsCompiler(language)),
      ...entries.map((entry) => ({ ...entry, path: `build/${entry.path}` })),
    ];
    const ending = await workspace.run({ files, script, timeoutMs });
    if (ending.exitCode === NOT_FOUND && ending.output.includes(`${String(language.testCommand[0])}: not found`))
      throw notFound(language);
    if (ending.stoppedBy === null) await bringBack(workspace, folder);
    return ending;
  } finally {
    await workspace.close();
  }
}

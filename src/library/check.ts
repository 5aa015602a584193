import { resolve } from "node:path";
import { compareWorkingTree } from "../change/git/compare.js";
import type { ResponseRecord } from "../change/records.js";
import type { ConfigFile } from "../config/config.js";
import { parseSettings, SETTING_KEYS, type Settings } from "../config/settings.js";
import type { JudgeOption } from "../scoring/judge/judge.js";
import type { Progress } from "../gates/gate.js";
import type { Report } from "../report/report.js";
import { run } from "../run/run.js";
import { RunproofError } from "../support/errors.js";
import { refuseUnknownKeys } from "../support/keys.js";
import { newRunId } from "../support/run-id.js";

export interface CheckOptions extends Omit<Settings, "config"> {
  /** Files and globs of responses, source files, or build folders. */
  paths?: readonly string[];
  responses?: readonly ResponseRecord[];
  /** A pull request's description. */
  description?: string;
  /** The config file's path, or its keys. */
  config?: string | ConfigFile;
  /** The value of the Authorization header for `pistonUrl`. */
  pistonAuthorization?: string;
  judgeKey?: string;
  /** In place of `judgeUrl` and the like: a function, an endpoint, or false for none. */
  judge?: JudgeOption;
  cwd?: string;
  /** Aborting ends the code that is running, cleans up and rejects. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const OPTION_KEYS = [
  ...SETTING_KEYS,
  "paths",
  "responses",
  "description",
  "pistonAuthorization",
  "judgeKey",
  "judge",
  "cwd",
  "signal",
  "onProgress",
];

/** Judges code by running it. Wrong code and a missing sandbox are in the report; wrong usage throws `RunproofError`. */
export function check(options: CheckOptions): Promise<Report> {
  return checkWith(options, {});
}

/** What the gates for a single response decide for themselves. */
interface Overrides {
  agents?: readonly string[];
  pistonStartUpMs?: number;
}

export async function checkWith(options: CheckOptions, overrides: Overrides): Promise<Report> {
  refuseUnknownKeys(options, OPTION_KEYS, "an option of check()");
  const {
    paths,
    responses,
    description,
    config,
    pistonAuthorization,
    onProgress,
    signal = new AbortController().signal,
  } = options;
  for (const [name, list] of Object.entries({ paths, responses })) {
    if (list !== undefined && !Array.isArray(list))
      throw new RunproofError(`"${name}" is not an array.`, "Put it in one.");
  }
  if (description !== undefined && typeof description !== "string")
    throw new RunproofError('"description" is not a string.', "Give the pull request's body.");
  const given = { ...options, config: typeof config === "string" ? config : undefined };
  const settings = parseSettings(
    (key) => given[key],
    (key) => `the option ${key}`,
  );
  if ((paths ?? responses ?? description ?? settings.base) === undefined) {
    throw new RunproofError("There is nothing to judge.", "Give `paths`, `responses`, `description` or `base`.");
  }
  const cwd = resolve(options.cwd ?? ".");
  const comparison = settings.base === undefined ? undefined : compareWorkingTree(cwd, settings.base);
  const configFile =
    typeof config === "object"
      ? (await import("../config/parse.js")).validateConfig(config, () => "config")
      : undefined;
  const request = {
    settings,
    cwd,
    paths,
    responses,
    description,
    comparison,
    configFile,
    pistonAuthorization,
    judgeKey: options.judgeKey,
    judge: options.judge,
    signal,
    onProgress,
  };
  const { report } = await run({ caller: "library", runId: newRunId(), ...request, ...overrides });
  signal.throwIfAborted();
  return report;
}

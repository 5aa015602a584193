import { statSync } from "node:fs";
import { resolve } from "node:path";
import { RunproofError } from "../../support/errors.js";
import { refuseUnknownKeys } from "../../support/keys.js";
import { checkSeconds } from "../../support/seconds.js";

export interface TestContextOptions {
  /** By default, the current folder. */
  cwd?: string;
  /** The diff starts at the merge base with this ref. By default, at HEAD. */
  base?: string;
  /** Where commands run, on a copy of the files. `true` is `auto`. By default they run on this machine, in `cwd`. */
  sandbox?: boolean | "auto" | "docker" | "local";
  /** In a sandbox: the Docker image. By default, detected. */
  image?: string;
  /** In a sandbox: the install command, `reuse`, or "" for none. By default, detected. */
  setup?: string;
  /** In a sandbox: the Docker network of steps that have one. */
  setupNetwork?: string;
  /** In a sandbox: whether commands have the network. */
  network?: boolean;
  /** Variables for every command. */
  env?: Record<string, string>;
  /** Seconds for each command. By default, 120. */
  timeout?: number;
  /** Aborting ends the running command, which rejects. */
  signal?: AbortSignal;
}

export type CheckedOptions = TestContextOptions & { cwd: string; timeout: number };

const SANDBOX_KEYS = ["image", "setup", "setupNetwork", "network"] as const;
export const CONTEXT_KEYS = ["cwd", "base", "sandbox", ...SANDBOX_KEYS, "env", "timeout", "signal"];

const DEFAULT_TIMEOUT = 120;

/** A misspelt or forgotten `sandbox` would run the code on this machine. */
export function checkOptions(options: TestContextOptions): CheckedOptions {
  refuseUnknownKeys(options, CONTEXT_KEYS, "an option of TestContext");
  const { sandbox = false, env = {} } = options;
  const cwd = resolve(options.cwd ?? ".");
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new RunproofError(`${cwd} is not a folder.`, "Correct `cwd`.");
  if (![true, false, "auto", "docker", "local"].includes(sandbox))
    throw new RunproofError(`"${String(sandbox)}" cannot run commands.`, "Give `sandbox` as auto, docker or local.");
  const stray = SANDBOX_KEYS.find((key) => !sandbox && options[key] !== undefined);
  if (stray) throw new RunproofError(`\`${stray}\` has no effect on this machine.`, "Set `sandbox`, or leave it out.");
  const odd = Object.keys(env).find((name) => !/^[A-Za-z_]\w*$/.test(name) || typeof env[name] !== "string");
  if (odd !== undefined)
    throw new RunproofError(`The variable "${odd}" is not valid.`, "Give a plain name and a string.");
  return { ...options, cwd, timeout: checkSeconds(options.timeout ?? DEFAULT_TIMEOUT, "timeout") };
}

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { buffer, text } from "node:stream/consumers";
import { codeOf, messageOf } from "./errors.js";

export interface ToolResult {
  /** -1 when the program could not be started. */
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

export interface ToolOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

const JOB_SECRET = /^(INPUT_|STATE_|ACTIONS_|RUNPROOF_|GITHUB_TOKEN$|GH_TOKEN$)/i;

/** The environment for our own tools on the host: ours, without the job's inputs and tokens. */
export function toolEnvironment(): Record<string, string> {
  const kept = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !JOB_SECRET.test(entry[0]),
  );
  return Object.fromEntries(kept);
}

/** What it takes to find and start a program and its toolchain. */
const INHERITED = [
  ...["PATH", "HOME", "USER", "LANG", "LC_ALL", "TZ", "TMPDIR", "CI", "SystemRoot", "PATHEXT"],
  ...["PYENV_ROOT", "PYENV_VERSION", "VIRTUAL_ENV", "JAVA_HOME", "GOROOT", "GOPATH", "CARGO_HOME", "RUSTUP_HOME"],
];

/** The environment for code under test on the host. It holds no key. */
export function hostEnvironment(): Record<string, string> {
  return Object.fromEntries(INHERITED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}

/** A search of the PATH that finds nothing gives the error of an entry that it could not search, if there is one. */
export function isNotInstalled(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "EACCES"].includes(codeOf(error) ?? "");
}

function failure(program: string, error: unknown, cwd: string | undefined): ToolResult {
  const problem =
    cwd !== undefined && !existsSync(cwd)
      ? `cannot run in ${cwd}, which does not exist`
      : isNotInstalled(error)
        ? "is not installed"
        : `did not end: ${messageOf(error ?? "a signal")}`;
  return { exitCode: -1, stdout: Buffer.alloc(0), stderr: `${program} ${problem}` };
}

/** Runs one of our own tools, silently. It has no time limit, so it never runs code under test. */
export async function runTool(
  program: string,
  args: readonly string[],
  { cwd, env, input }: ToolOptions = {},
): Promise<ToolResult> {
  try {
    const child = spawn(program, args, { cwd, env: { ...toolEnvironment(), ...env }, windowsHide: true });
    await once(child, "spawn");
    child.stdin.on("error", () => undefined).end(input); // a broken pipe shows up in the exit code
    const [stdout, stderr] = await Promise.all([buffer(child.stdout), text(child.stderr), once(child, "close")]);
    if (child.exitCode === null) return failure(program, child.signalCode, cwd);
    return { exitCode: child.exitCode, stdout, stderr: stderr.trim() };
  } catch (error) {
    return failure(program, error, cwd);
  }
}

export function runToolSync(program: string, args: readonly string[], { cwd, env, input }: ToolOptions): ToolResult {
  const options = { cwd, input, env: { ...toolEnvironment(), ...env }, maxBuffer: Infinity };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  return status === null
    ? failure(program, error, cwd)
    : { exitCode: status, stdout, stderr: stderr.toString().trim() };
}

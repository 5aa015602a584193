import { spawnSync } from "node:child_process";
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

/** Runs one of our own tools, silently. It has no time limit, so it never runs code under test. */
export async function runTool(
  program: string,
  args: readonly string[],
  { cwd, env, input }: ToolOptions = {},
): Promise<ToolResult> {
  const { exec } = await import("@actions/exec");
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  try {
    const exitCode = await exec(program, [...args], {
      cwd,
      env: { ...toolEnvironment(), ...env },
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
    });
    return { exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() };
  } catch (error) {
    const isMissing = messageOf(error).startsWith("Unable to locate");
    return {
      exitCode: -1,
      stdout: Buffer.alloc(0),
      stderr: isMissing ? `${program} is not installed` : messageOf(error),
    };
  }
}

export function runToolSync(program: string, args: readonly string[], { cwd, env, input }: ToolOptions): ToolResult {
  const options = { cwd, input, env: { ...toolEnvironment(), ...env }, maxBuffer: Infinity };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status !== null) return { exitCode: status, stdout, stderr: stderr.toString().trim() };
  const problem = codeOf(error) === "ENOENT" ? "is not installed" : `did not end: ${messageOf(error ?? "a signal")}`;
  return { exitCode: -1, stdout: Buffer.alloc(0), stderr: `${program} ${problem}` };
}

import { exec } from "@actions/exec";
import { messageOf } from "./errors.js";

export interface CommandResult {
  /** -1 when the program could not be started. */
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

const JOB_SECRET = /^(INPUT_|STATE_|ACTIONS_|RUNPROOF_|GITHUB_TOKEN$|GH_TOKEN$)/i;

/** The environment for our own tools on the host: ours, without the job's inputs and tokens. */
export function toolEnvironment(): Record<string, string> {
  const kept = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !JOB_SECRET.test(entry[0]),
  );
  return Object.fromEntries(kept);
}

/** Runs one of our own tools, silently. It has no time limit, so it never runs code under test. */
export async function runTool(
  program: string,
  args: readonly string[],
  { cwd, env, input }: { cwd?: string; env?: Record<string, string>; input?: string } = {},
): Promise<CommandResult> {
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

import { limitReached } from "../project/results/limits.js";
import type { CommandEnding } from "../sandbox/workspace/workspace.js";
import type { CommandResult } from "./command.js";

const TIMED_OUT = 124;

export interface Ran {
  result: CommandResult;
  /** Such as "timed out after 120 s". */
  limit?: string;
}

/** Runs a command and gives its result. Where a limit stopped it, its standard error ends by saying so. */
export async function timed(
  { name, command, timeoutMs }: { name: string; command: string; timeoutMs: number },
  run: () => Promise<CommandEnding>,
): Promise<Ran> {
  const started = performance.now();
  const { stoppedBy, stdout, stderr, exitCode } = await run();
  const result = { name, command, stdout, stderr, exitCode, durationMs: Math.round(performance.now() - started) };
  if (stoppedBy === null) return { result };
  const limit = limitReached(stoppedBy, timeoutMs);
  const note = `${/[^\n]$/.test(stderr.slice(-1)) ? "\n" : ""}The command ${limit}.\n`;
  return { result: { ...result, stderr: stderr + note, exitCode: stoppedBy === "time" ? TIMED_OUT : exitCode }, limit };
}

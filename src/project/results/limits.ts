import { type Ending, MAX_OUTPUT_BYTES, WORKSPACE_LIMITS } from "../../sandbox/workspace/workspace.js";

export function limitReached(cause: NonNullable<Ending["stoppedBy"]>, timeoutMs: number): string {
  return {
    time: `timed out after ${timeoutMs / 1000} s`,
    memory: `used more than ${WORKSPACE_LIMITS.memoryMb} MB of memory`,
    output: `printed more than ${MAX_OUTPUT_BYTES / 1024 / 1024} MiB of output`,
  }[cause];
}

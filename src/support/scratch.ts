import { randomBytes } from "node:crypto";
import { readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An unused path in the temporary folder, named after the run so that `scratchPathsOf` finds it after a kill. */
export function scratchPath(runId: string): string {
  return join(realpathSync(tmpdir()), `runproof-${runId}-${randomBytes(6).toString("hex")}`);
}

export function scratchPathsOf(runId: string): string[] {
  return readdirSync(tmpdir())
    .filter((name) => name.startsWith(`runproof-${runId}-`))
    .map((name) => join(tmpdir(), name));
}

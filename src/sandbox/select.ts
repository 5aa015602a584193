import { SandboxUnavailableError } from "../support/errors.js";
import { memoize } from "../support/memoize.js";
import { openDocker } from "./docker/docker.js";
import { openLocal } from "./local/local.js";
import { openPiston } from "./piston/piston.js";
import type { Limits, Runtime, Sandbox, SandboxName, SandboxSettings } from "./sandbox.js";

/** Each throws `SandboxUnavailableError` where it cannot work. */
export const SANDBOXES: Record<SandboxName, (settings: SandboxSettings) => Promise<Sandbox>> = {
  piston: openPiston,
  docker: openDocker,
  local: openLocal,
};

export interface Selection extends SandboxSettings {
  choice: SandboxName | "auto";
  /** Whether `auto` may settle for a sandbox that does not isolate. */
  allowUnisolated: boolean;
  limits: Limits;
}

/** Opens sandboxes when a gate first needs one, and shares them for the rest of the run. */
export class Sandboxes {
  /** Those that were handed out. */
  readonly used = new Set<Sandbox>();
  /** What the user should know about the choice. */
  readonly notices = new Set<string>();
  private readonly opening: Promise<Sandbox>[] = [];

  constructor(private readonly selection: Selection) {}

  readonly forRuntime = memoize(async (runtime: Runtime): Promise<Sandbox> => {
    const { choice, piston, signal } = this.selection;
    // Someone who names a Piston server does not want the code to run elsewhere when it is down.
    const automatic: SandboxName[] = piston ? ["piston"] : ["docker", "local"];
    const refusals: { name: string; error: SandboxUnavailableError }[] = [];
    for (const name of choice === "auto" ? automatic : [choice]) {
      signal.throwIfAborted();
      try {
        return await this.use(name, runtime);
      } catch (error) {
        if (!(error instanceof SandboxUnavailableError)) throw error;
        refusals.push({ name, error });
      }
    }
    const problems = refusals.map(({ name, error }) => `${name}: ${error.problem}`).join("\n");
    const remedies = refusals.map(({ error }) => error.remedy).join(" ");
    throw new SandboxUnavailableError(`No sandbox can run ${runtime} here.\n${problems}`, remedies);
  });

  async close(): Promise<void> {
    await Promise.allSettled(this.opening.map(async (sandbox) => (await sandbox).close()));
  }

  private readonly open = memoize((name: SandboxName): Promise<Sandbox> => {
    const sandbox = SANDBOXES[name](this.selection);
    this.opening.push(sandbox);
    return sandbox;
  });

  private async use(name: SandboxName, runtime: Runtime): Promise<Sandbox> {
    const { choice, allowUnisolated, limits } = this.selection;
    const sandbox = await this.open(name);
    const why = sandbox.whyNotIsolated;
    if (why !== undefined && choice === "auto" && !allowUnisolated) {
      const remedy = "Or install bubblewrap, or set `sandbox: local` to run the code without isolation.";
      throw new SandboxUnavailableError(`It cannot isolate the code (${why}).`, remedy);
    }
    await sandbox.prepare(runtime, limits);
    if (why !== undefined) {
      this.notices.add(`The code ran without isolation (${why}). Start Docker or install bubblewrap to confine it.`);
    }
    this.used.add(sandbox);
    return sandbox;
  }
}

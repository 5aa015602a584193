import { SandboxUnavailableError } from "../support/errors.js";
import { memoize } from "../support/memoize.js";
import type { Limits, Runtime, Sandbox, SandboxName, SandboxSettings } from "./sandbox.js";
import type { Workspace } from "./workspace/workspace.js";

/** Each throws `SandboxUnavailableError` where it cannot work. */
export const SANDBOXES: Record<SandboxName, (settings: SandboxSettings) => Promise<Sandbox>> = {
  piston: async (settings) => (await import("./piston/piston.js")).openPiston(settings),
  docker: async (settings) => (await import("./docker/docker.js")).openDocker(settings),
  local: async (settings) => (await import("./local/local.js")).openLocal(settings),
};

const WORKSPACES: Record<SandboxName, (image: string, settings: SandboxSettings) => Promise<Workspace>> = {
  piston() {
    const remedy = "Set `sandbox: auto`, which keeps blocks on Piston, or leave out the gate.";
    return Promise.reject(new SandboxUnavailableError("It runs only self-contained programs.", remedy));
  },
  docker: async (image, settings) => (await import("./docker/workspace.js")).openDockerWorkspace(image, settings),
  local: async (image, settings) => (await import("./local/workspace.js")).openLocalWorkspace(image, settings),
};

export interface Selection extends SandboxSettings {
  choice: SandboxName | "auto";
  /** Whether `auto` may settle for a sandbox that does not isolate, for blocks. */
  allowUnisolated: boolean;
  limits: Limits;
}

type Place = Pick<Sandbox, "name" | "whyNotIsolated" | "close">;

/** Opens sandboxes when a gate first needs one, and shares them for the rest of the run. */
export class Sandboxes {
  /** Those that were handed out, by name, each with whether it isolates. */
  readonly used = new Map<string, boolean>();
  /** What the user should know about the choice. */
  readonly notices = new Set<string>();
  private readonly requests: Record<Runtime, number> = { node: 0, python: 0 };
  private readonly opening: Promise<Place>[] = [];

  constructor(private readonly selection: Selection) {}

  readonly forRuntime = (runtime: Runtime): Promise<Sandbox> => {
    this.requests[runtime] += 1;
    return this.choose(runtime);
  };

  private readonly choose = memoize((runtime: Runtime): Promise<Sandbox> => {
    const { piston, allowUnisolated, limits } = this.selection;
    // Someone who names a Piston server does not want the code to run elsewhere when it is down.
    return this.firstOf(piston ? ["piston"] : ["docker", "local"], runtime, async (name) => {
      const sandbox = await this.open(name);
      if (!allowUnisolated) this.requireIsolation(sandbox);
      await sandbox.prepare(runtime, limits, this.requests[runtime]);
      return sandbox;
    });
  });

  /** A new one each time. */
  readonly workspace = (image: string): Promise<Workspace> =>
    this.firstOf(["docker", "local"], "a project", async (name) => {
      const workspace = await this.track(WORKSPACES[name](image, this.selection));
      this.requireIsolation(workspace);
      return workspace;
    });

  async close(): Promise<void> {
    await Promise.allSettled(this.opening.map(async (place) => (await place).close()));
  }

  private readonly open = memoize((name: SandboxName) => this.track(SANDBOXES[name](this.selection)));

  private track<Opened extends Place>(opening: Promise<Opened>): Promise<Opened> {
    this.opening.push(opening);
    return opening;
  }

  private requireIsolation({ whyNotIsolated: why }: Place): void {
    if (why === undefined || this.selection.choice !== "auto") return;
    const remedy = "Or install bubblewrap, or set `sandbox: local` to run the code without isolation.";
    throw new SandboxUnavailableError(`It cannot isolate the code (${why}).`, remedy);
  }

  private async firstOf<Opened extends Place>(
    automatic: readonly SandboxName[],
    what: string,
    open: (name: SandboxName) => Promise<Opened>,
  ): Promise<Opened> {
    const { choice, signal } = this.selection;
    const refusals: { name: string; error: SandboxUnavailableError }[] = [];
    for (const name of choice === "auto" ? automatic : [choice]) {
      signal.throwIfAborted();
      try {
        const opened = await open(name);
        const why = opened.whyNotIsolated;
        if (why !== undefined)
          this.notices.add(
            `The code ran without isolation (${why}). Start Docker or install bubblewrap to confine it.`,
          );
        this.used.set(name, why === undefined);
        return opened;
      } catch (error) {
        if (!(error instanceof SandboxUnavailableError)) throw error;
        refusals.push({ name, error });
      }
    }
    const problems = refusals.map(({ name, error }) => `${name}: ${error.problem}`).join("\n");
    const remedies = refusals.map(({ error }) => error.remedy).join(" ");
    throw new SandboxUnavailableError(`No sandbox can run ${what} here.\n${problems}`, remedies);
  }
}

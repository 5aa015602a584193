import { delimiter, dirname } from "node:path";
import { assetPath } from "../../support/assets.js";
import { memoize } from "../../support/memoize.js";
import { scratchPath } from "../../support/scratch.js";
import type { Runtime, Sandbox, SandboxSettings } from "../sandbox.js";
import { WorkerPool } from "../supervisor/pool.js";
import { type Launch, supervisorArgs } from "../supervisor/worker.js";
import { launchEnvironment, probeBubblewrap } from "./bubblewrap.js";
import { findToolchain, type Toolchain } from "./toolchain.js";

/** The host's own interpreters: under bubblewrap where that works, else guarded against accidents only. */
export async function openLocal({ jobs, runId }: SandboxSettings): Promise<Sandbox> {
  const bubblewrap = await probeBubblewrap();
  const toolchainOf = memoize(findToolchain);
  const isolated = "confine" in bubblewrap;
  return new WorkerPool(
    {
      name: "local",
      whyNotIsolated: isolated ? undefined : bubblewrap.whyNot,
      remedy: (runtime) => `Check this machine's ${runtime} installation, or use Docker.`,
      async launch(runtime) {
        const toolchain = await toolchainOf(runtime);
        if (!isolated) return unconfined(runtime, toolchain, scratchPath(runId));
        return {
          command: [...bubblewrap.confine(toolchain), ...supervisorArgs(runtime)],
          env: launchEnvironment(),
          folder: "/tmp/work",
          interpreter: [toolchain.executable],
        };
      },
    },
    // Unconfined programs share the host's ports, so two at once could change each other's verdict.
    isolated ? jobs : 1,
  );
}

function unconfined(runtime: Runtime, { executable }: Toolchain, folder: string): Launch {
  return {
    command: [process.execPath, assetPath("supervisor.cjs")],
    env: { PATH: [dirname(executable), "/usr/bin", "/bin"].join(delimiter) },
    folder,
    interpreter: runtime === "node" ? [executable, ...permissionFlags(folder)] : [executable],
    programEnv: { SANDBOX_UNCONFINED: "1" },
  };
}

function permissionFlags(folder: string): string[] {
  const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
  return [flag, `--allow-fs-read=${folder}/*`, `--allow-fs-write=${folder}/*`, "--allow-worker", "--no-warnings"];
}

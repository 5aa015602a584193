import { delimiter, dirname } from "node:path";
import { assetPath } from "../../support/assets.js";
import { memoize } from "../../support/memoize.js";
import { scratchPath } from "../../support/scratch.js";
import type { Sandbox, SandboxSettings } from "../sandbox.js";
import { WorkerPool } from "../supervisor/pool.js";
import { supervisorArgs } from "../supervisor/worker.js";
import { type Bubblewrap, launchEnvironment, probeBubblewrap } from "./bubblewrap.js";
import type { HostTools } from "./host-tools.js";
import { findToolchain } from "./toolchain.js";

/** The host's own interpreters: under bubblewrap where that works, else guarded against accidents only. */
export async function openLocal(settings: SandboxSettings): Promise<Sandbox> {
  return processPool(settings, await probeBubblewrap());
}

/** With `workspace`, programs see its `folder` at `root`, and get its Python. */
export function processPool(
  { jobs, runId }: SandboxSettings,
  bubblewrap: Bubblewrap,
  workspace?: { folder: string; root: string; tools: HostTools },
): Sandbox {
  const toolchainOf = memoize(findToolchain);
  const isolated = "confine" in bubblewrap;
  return new WorkerPool(
    {
      name: "local",
      whyNotIsolated: isolated ? undefined : bubblewrap.whyNot,
      remedy: (runtime) => `Check this machine's ${runtime} installation, or use Docker.`,
      async launch(runtime) {
        const { executable, paths } = await toolchainOf(runtime);
        const interpreter = runtime === "python" && workspace ? `${workspace.root}/venv/bin/python` : executable;
        const searchPath = [dirname(executable), "/usr/local/bin", "/usr/bin", "/bin"].join(delimiter);
        if (isolated) {
          const mounts = workspace && ["--ro-bind", workspace.folder, workspace.root];
          const confined = bubblewrap.confine({
            paths: [...paths, ...(workspace?.tools.paths ?? [])],
            searchPath,
            mounts,
          });
          const command = [...confined, executable, ...supervisorArgs(runtime)];
          return { command, env: launchEnvironment(), folder: "/tmp/work", interpreter: [interpreter] };
        }
        const folder = scratchPath(runId);
        return {
          command: [process.execPath, assetPath("supervisor.cjs")],
          env: { PATH: searchPath },
          folder,
          interpreter: [interpreter, ...(runtime === "node" ? permissionFlags(folder, workspace?.root) : [])],
          programEnv: { SANDBOX_UNCONFINED: "1" },
        };
      },
    },
    // Unconfined programs share the host's ports, so two at once could change each other's verdict.
    isolated ? jobs : 1,
  );
}

function permissionFlags(folder: string, readable: string | undefined): string[] {
  const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
  const reads = [folder, ...(readable === undefined ? [] : [readable])].map((path) => `--allow-fs-read=${path}/*`);
  return [flag, ...reads, `--allow-fs-write=${folder}/*`, "--allow-worker", "--no-warnings"];
}

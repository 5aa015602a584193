import { toolEnvironment } from "../../support/command.js";
import { memoize } from "../../support/memoize.js";
import { DISK_MB, type Runtime, type Sandbox, type SandboxSettings } from "../sandbox.js";
import { WorkerPool } from "../supervisor/pool.js";
import { supervisorArgs } from "../supervisor/worker.js";
import { containerCommand, newName } from "./container.js";
import { removeContainers, requireImage, requireLinuxDaemon } from "./engine.js";

const INTERPRETERS: Record<Runtime, string> = { node: "node", python: "python3" };

// The supervisor keeps a program's limits. The container's own are a backstop, with room for the supervisor.
const SUPERVISOR_MB = 64;
const SUPERVISOR_THREADS = 32;

const BLOCK_FLAGS = [
  ["--tmpfs", `/tmp:exec,mode=1777,size=${DISK_MB}m`],
  ["--shm-size", `${DISK_MB}m`],
  // The supervisor must be process 1, which no program can signal.
  ["--init=false"],
].flat();

export async function openDocker(settings: SandboxSettings): Promise<Sandbox> {
  await requireLinuxDaemon(settings.signal);
  return containerPool(settings);
}

/** With `workspace`, each container has its mount, and programs get its Python. */
export function containerPool(
  { images, jobs, runId, signal }: SandboxSettings,
  workspace?: { mount: string[]; python: string },
): Sandbox {
  const pull = memoize((image: string) => requireImage(image, signal));
  return new WorkerPool(
    {
      name: "docker",
      remedy: (runtime) =>
        `Use an image that has \`${INTERPRETERS[runtime]}\` on its PATH, in place of ${images[runtime]}.`,
      async launch(runtime, { memoryMb, processes }) {
        await pull(images[runtime]);
        const name = newName(runId);
        return {
          command: containerCommand({
            name,
            runId,
            image: images[runtime],
            network: "none",
            memoryMb: memoryMb + SUPERVISOR_MB + DISK_MB,
            processes: processes + SUPERVISOR_THREADS,
            flags: [...BLOCK_FLAGS, ...(workspace?.mount ?? [])],
            command: [INTERPRETERS[runtime], ...supervisorArgs(runtime)],
          }),
          env: toolEnvironment(),
          folder: "/tmp/work",
          interpreter: [runtime === "python" && workspace ? workspace.python : INTERPRETERS[runtime]],
          remove: () => removeContainers([name]),
        };
      },
    },
    jobs,
  );
}

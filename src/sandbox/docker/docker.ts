import { toolEnvironment } from "../../support/command.js";
import { memoize } from "../../support/memoize.js";
import { DISK_MB, type Limits, type Runtime, type Sandbox, type SandboxSettings } from "../sandbox.js";
import { WorkerPool } from "../supervisor/pool.js";
import { supervisorArgs } from "../supervisor/worker.js";
import { removeContainers, requireImage, requireLinuxDaemon, RUN_LABEL } from "./engine.js";

const INTERPRETERS: Record<Runtime, string> = { node: "node", python: "python3" };

// The supervisor keeps a program's limits. The container's own are a backstop, with room for the supervisor.
const SUPERVISOR_MB = 64;
const SUPERVISOR_THREADS = 32;

// The client copies these from its config file into every container, and they can hold a password.
const PROXY_VARIABLES = ["http", "https", "ftp", "all", "no"].flatMap((kind) => [
  `${kind}_proxy`,
  `${kind.toUpperCase()}_PROXY`,
]);

function confinement({ memoryMb, processes }: Limits): string[] {
  const memory = `${memoryMb + SUPERVISOR_MB + DISK_MB}m`;
  return [
    ["--network", "none"],
    ["--cap-drop", "ALL"],
    ["--security-opt", "no-new-privileges"],
    // `nobody` has a passwd entry in every image, which os.userInfo() needs.
    ["--user", "65534:65534"],
    ["--read-only"],
    ["--tmpfs", `/tmp:exec,mode=1777,size=${DISK_MB}m`],
    ["--shm-size", `${DISK_MB}m`],
    ["--memory", memory, "--memory-swap", memory],
    ["--pids-limit", String(processes + SUPERVISOR_THREADS)],
    ["--ulimit", "core=0"],
    // The only name that resolves without a network.
    ["--hostname", "localhost"],
    // The supervisor must be process 1, which no program can signal.
    ["--init=false", "--no-healthcheck"],
    ...PROXY_VARIABLES.map((name) => ["--env", `${name}=`]),
  ].flat();
}

export async function openDocker({ images, jobs, runId, signal }: SandboxSettings): Promise<Sandbox> {
  await requireLinuxDaemon(signal);
  const pull = memoize((image: string) => requireImage(image, signal));
  let started = 0;
  return new WorkerPool(
    {
      name: "docker",
      remedy: (runtime) =>
        `Use an image that has \`${INTERPRETERS[runtime]}\` on its PATH, in place of ${images[runtime]}.`,
      async launch(runtime, limits) {
        await pull(images[runtime]);
        const name = `runproof-${runId}-${++started}`;
        const command = [
          ["docker", "run", "--rm", "--interactive", "--pull", "never", "--log-driver", "none"],
          ["--name", name, "--label", `${RUN_LABEL}=${runId}`, "--workdir", "/"],
          confinement(limits),
          ["--entrypoint", INTERPRETERS[runtime], images[runtime]],
          supervisorArgs(runtime),
        ].flat();
        return {
          command,
          env: toolEnvironment(),
          folder: "/tmp/work",
          interpreter: [INTERPRETERS[runtime]],
          remove: () => removeContainers([name]),
        };
      },
    },
    jobs,
  );
}

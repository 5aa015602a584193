import { randomBytes } from "node:crypto";
import { RUN_LABEL } from "./engine.js";

// The client copies these from its config file into every container, and they can hold a password.
const PROXY_VARIABLES = ["http", "https", "ftp", "all", "no"].flatMap((kind) => [
  `${kind}_proxy`,
  `${kind.toUpperCase()}_PROXY`,
]);

export interface Container {
  name: string;
  runId: string;
  image: string;
  network: string;
  memoryMb: number;
  processes: number;
  /** More flags for `docker run`. */
  flags: readonly string[];
  command: readonly string[];
}

/** The command that runs a confined container until its process ends. */
export function containerCommand(container: Container): string[] {
  const { name, runId, image, network, memoryMb, processes, flags } = container;
  const [program = "", ...args] = container.command;
  return [
    ["docker", "run", "--rm", "--interactive", "--pull", "never", "--log-driver", "none"],
    ["--name", name, "--label", `${RUN_LABEL}=${runId}`, "--workdir", "/"],
    ["--network", network],
    ["--cap-drop", "ALL"],
    ["--security-opt", "no-new-privileges"],
    // `nobody` has a passwd entry in every image, which os.userInfo() needs.
    ["--user", "65534:65534"],
    ["--read-only", "--no-healthcheck"],
    ["--memory", `${memoryMb}m`, "--memory-swap", `${memoryMb}m`],
    ["--pids-limit", String(processes)],
    ["--ulimit", "core=0"],
    // The only name that resolves without a network.
    network === "none" ? ["--hostname", "localhost"] : [],
    ...PROXY_VARIABLES.map((variable) => ["--env", `${variable}=`]),
    flags,
    ["--entrypoint", program, image, ...args],
  ].flat();
}

/** A name for a container or volume. */
export function newName(runId: string): string {
  return `runproof-${runId}-${randomBytes(4).toString("hex")}`;
}

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import pRetry from "p-retry";
import { isNotInstalled, runTool, toolEnvironment } from "../../support/command.js";
import { messageOf, SandboxUnavailableError } from "../../support/errors.js";
import { complaintIn } from "../complaint.js";

/** Every container and volume carries this label, with the id of the run that made it. */
export const RUN_LABEL = "dev.runproof.run";

const ANSWER_MS = 20_000;
const PULL_MS = 600_000;

/** For the calls that can hang, on a daemon or a registry that accepts and never answers. */
async function dockerWithin(timeout: number, args: string[], signal: AbortSignal): Promise<string> {
  try {
    const { stdout } = await promisify(execFile)("docker", args, { env: toolEnvironment(), timeout, signal });
    return stdout.trim();
  } catch (cause) {
    const { killed, stderr } = cause as { killed?: boolean; stderr?: string };
    if (isNotInstalled(cause)) throw new Error("docker is not installed", { cause });
    throw new Error(killed ? `no answer in ${timeout / 1000} s` : complaintIn(stderr ?? "") || messageOf(cause), {
      cause,
    });
  }
}

/** A client proves nothing: some runners have no daemon, and Windows has one for Windows containers. */
export async function requireLinuxDaemon(signal: AbortSignal): Promise<void> {
  const remedy = "Start Docker, or use a Linux runner that has it, such as ubuntu-24.04.";
  const system = await dockerWithin(ANSWER_MS, ["version", "--format", "{{.Server.Os}}"], signal).catch(
    (cause: unknown) => {
      throw new SandboxUnavailableError(`No Docker daemon answers: ${messageOf(cause)}`, remedy, { cause });
    },
  );
  if (system !== "linux")
    throw new SandboxUnavailableError(`Docker runs ${system} containers, not Linux ones.`, remedy);
}

export async function requireImage(image: string, signal: AbortSignal): Promise<void> {
  if ((await runTool("docker", ["image", "inspect", "--format", "{{.Id}}", image])).exitCode === 0) return;
  await dockerWithin(PULL_MS, ["pull", "--quiet", image], signal).catch((cause: unknown) => {
    const remedy = "Pull it beforehand, or name another with `image` or the config's `images`.";
    throw new SandboxUnavailableError(`The image ${image} could not be pulled: ${messageOf(cause)}`, remedy, { cause });
  });
}

export async function removeContainers(names: readonly string[]): Promise<void> {
  await runTool("docker", ["rm", "--force", "--volumes", ...names]);
}

export async function containersOf(runId: string): Promise<string[]> {
  const { stdout } = await runTool("docker", ["ps", "--all", "--quiet", "--filter", `label=${RUN_LABEL}=${runId}`]);
  return stdout.toString().split("\n").filter(Boolean);
}

const REMOVAL_ATTEMPTS = 20;

/** A volume is in use until the daemon has removed its last container, which takes a moment. */
export async function removeVolumes(names: readonly string[]): Promise<void> {
  await pRetry(
    async () => {
      const { stderr } = await runTool("docker", ["volume", "rm", ...names]);
      // A client that was killed early leaves a container that never started.
      const users = stderr.match(/\b[\da-f]{64}\b/g);
      if (users === null) return;
      await removeContainers(users);
      throw new Error(stderr);
    },
    { retries: REMOVAL_ATTEMPTS, minTimeout: 50, maxTimeout: 500 },
  ).catch(() => undefined);
}

export async function volumesOf(runId: string): Promise<string[]> {
  const { stdout } = await runTool("docker", ["volume", "ls", "--quiet", "--filter", `label=${RUN_LABEL}=${runId}`]);
  return stdout.toString().split("\n").filter(Boolean);
}

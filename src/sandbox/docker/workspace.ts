import { toolEnvironment } from "../../support/command.js";
import type { SandboxSettings } from "../sandbox.js";
import { Steps } from "../workspace/step.js";
import { type Workspace, WORKSPACE_LIMITS } from "../workspace/workspace.js";
import { containerCommand, newName } from "./container.js";
import { containerPool } from "./docker.js";
import { removeContainers, removeVolumes, requireImage, requireLinuxDaemon, RUN_LABEL } from "./engine.js";

const ROOT = "/app";

/** A volume, and a container for each step. */
export async function openDockerWorkspace(image: string, settings: SandboxSettings): Promise<Workspace> {
  const { runId, signal, setupNetwork = "bridge" } = settings;
  await requireLinuxDaemon(signal);
  await requireImage(image, signal);
  const [files, temporary] = [newName(runId), newName(runId)];
  const mount = (volume: string, path: string, ...options: string[]): string[] => [
    "--mount",
    [`type=volume,src=${volume},dst=${path},volume-label=${RUN_LABEL}=${runId}`, ...options].join(),
  ];
  const flags = [
    // A new volume is root's, until it takes the mode of a folder that everyone may write to.
    mount(files, "/var/tmp"),
    mount(files, ROOT, "volume-nocopy"),
    mount(temporary, "/tmp"),
    ["--init", "--shm-size", "512m"],
  ].flat();
  const programs = containerPool(
    { ...settings, images: { node: image, python: image } },
    { mount: mount(files, ROOT, "volume-nocopy", "readonly"), python: `${ROOT}/venv/bin/python` },
  );
  const steps = new Steps(
    ROOT,
    (command, step) => {
      const name = newName(runId);
      const network = step.network ? setupNetwork : "none";
      return {
        command: containerCommand({ name, runId, image, network, ...WORKSPACE_LIMITS, flags, command }),
        env: toolEnvironment(),
        hasOwnCgroup: true,
        remove: () => removeContainers([name]),
      };
    },
    signal,
    { isSlowToStart: true },
  );
  return {
    name: "docker",
    root: ROOT,
    programs,
    run: steps.run,
    runCommand: steps.runCommand,
    pipe: steps.pipe,
    async close() {
      await Promise.all([steps.close(), programs.close()]);
      await removeVolumes([files, temporary]);
    },
  };
}

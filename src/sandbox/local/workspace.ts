import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { removeTree } from "../../support/remove-tree.js";
import { scratchPath } from "../../support/scratch.js";
import type { SandboxSettings } from "../sandbox.js";
import { Steps } from "../workspace/step.js";
import type { Workspace } from "../workspace/workspace.js";
import { launchEnvironment, probeBubblewrap } from "./bubblewrap.js";
import { findHostTools } from "./host-tools.js";
import { processPool } from "./local.js";

const CONFINED_ROOT = "/app";

/** A scratch folder, and the host's own tools in place of an image. */
export async function openLocalWorkspace(_image: string, settings: SandboxSettings): Promise<Workspace> {
  const [bubblewrap, tools] = await Promise.all([probeBubblewrap(), findHostTools()]);
  const scratch = scratchPath(settings.runId);
  const [folder, temporary] = [join(scratch, "app"), join(scratch, "tmp")];
  mkdirSync(scratch, { mode: 0o700 });
  for (const path of [folder, temporary]) mkdirSync(path);
  const isolated = "confine" in bubblewrap;
  const root = isolated ? CONFINED_ROOT : folder;
  const programs = processPool(settings, bubblewrap, { folder, root, tools });
  const steps = new Steps(
    root,
    (command, { network = false }) => {
      if (!isolated) return { command, env: { ...tools.env, PATH: tools.searchPath, TMPDIR: temporary } };
      const confined = bubblewrap.confine({ ...tools, network, temporary, mounts: ["--bind", folder, root] });
      return { command: [...confined, ...command], env: { ...tools.env, ...launchEnvironment() } };
    },
    settings.signal,
  );
  return {
    name: "local",
    whyNotIsolated: isolated ? undefined : bubblewrap.whyNot,
    root,
    programs,
    run: steps.run,
    runCommand: steps.runCommand,
    pipe: steps.pipe,
    async close() {
      await Promise.all([steps.close(), programs.close()]);
      removeTree(scratch);
    },
  };
}

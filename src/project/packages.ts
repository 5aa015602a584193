import type { Config } from "../config/config.js";
import type { Runtime } from "../sandbox/sandbox.js";
import { commandLine, script } from "../support/shell.js";
import { CREATE_VENV, FINISH_VENV, pipInstall } from "./ecosystems/python/python.js";
import { DEFAULT_TIMEOUT, type Plan } from "./plan.js";

/** For code without a manifest: `blocks.packages`, and any of `more`. */
export function packagesPlan(runtime: Runtime, { images, blocks }: Config, more: readonly string[] = []): Plan {
  const packages = [...blocks.packages[runtime], ...more];
  const install =
    runtime === "python"
      ? script(CREATE_VENV, pipInstall(packages), FINISH_VENV)
      : packages.length > 0 && `npm install --prefix . --no-save ${commandLine(packages)}`;
  return {
    root: ".",
    image: images[runtime],
    setup: { folder: ".", script: install || undefined, inputs: /$^/ },
    timeoutMs: DEFAULT_TIMEOUT * 1000,
    network: false,
  };
}

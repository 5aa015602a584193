import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runTool } from "../../support/command.js";
import { SandboxUnavailableError } from "../../support/errors.js";
import type { Runtime } from "../sandbox.js";

export interface Toolchain {
  executable: string;
  /** What the interpreter needs to read, beyond the system's folders. */
  paths: string[];
}

export async function findToolchain(runtime: Runtime): Promise<Toolchain> {
  return runtime === "node" ? findNode() : findPython();
}

function findNode(): Toolchain {
  const executable = realpathSync(process.execPath);
  // Some builds load their shared libraries from the lib folder beside bin.
  return { executable, paths: [executable, join(dirname(executable), "..", "lib")] };
}

const DESCRIBE_PYTHON = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";

/** Asks the interpreter where it is, since `python3` is often a shim that needs the user's home and environment. */
async function findPython(): Promise<Toolchain> {
  for (const name of ["python3", "python"]) {
    // Not in the checkout, whose `.python-version` would choose the program that a shim starts.
    const { exitCode, stdout } = await runTool(name, ["-I", "-c", DESCRIBE_PYTHON], { cwd: tmpdir() });
    const [executable, ...prefixes] = stdout.toString().trim().split(/\r?\n/);
    if (exitCode !== 0 || !executable) continue;
    const paths = prefixes.flatMap((prefix) => ["bin", "lib", "lib64", "pyvenv.cfg"].map((part) => join(prefix, part)));
    return { executable, paths: [...paths, dirname(executable), realpathSync(executable)] };
  }
  throw new SandboxUnavailableError("python3 is not installed.", "Install Python 3.9 or later, or use Docker.");
}

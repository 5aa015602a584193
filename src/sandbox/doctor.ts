import { RunproofError } from "../support/errors.js";
import {
  type Limits,
  RUNTIMES,
  type Runtime,
  type Sandbox,
  SANDBOX_NAMES,
  type SandboxName,
  type SandboxSettings,
} from "./sandbox.js";
import { SANDBOXES } from "./select.js";

export type Diagnosis = { sandbox: string; runtime?: Runtime } & (
  { works: true; version: string; whyNotIsolated?: string } | { works: false; problem: string; remedy: string }
);

const TRIVIAL_ARGS: Record<Runtime, string[]> = { node: ["-e", "console.log(6 * 7)"], python: ["-c", "print(6 * 7)"] };

/** Runs a program in each sandbox and runtime, since only a real run shows that one works. */
export async function diagnose(
  settings: SandboxSettings,
  limits: Limits,
  choice: SandboxName | "auto" = "auto",
): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const name of choice === "auto" ? SANDBOX_NAMES : [choice]) {
    try {
      const sandbox = await SANDBOXES[name](settings);
      const tried = Promise.all(RUNTIMES.map((runtime) => tryRuntime(sandbox, runtime, limits)));
      diagnoses.push(...(await tried.finally(() => sandbox.close())));
    } catch (error) {
      diagnoses.push({ sandbox: name, ...refusal(error) });
    }
  }
  return diagnoses;
}

async function tryRuntime(sandbox: Sandbox, runtime: Runtime, limits: Limits): Promise<Diagnosis> {
  const subject = { sandbox: sandbox.name, runtime };
  try {
    const version = await sandbox.prepare(runtime, limits);
    const { stdout, stderr } = await sandbox.run({ runtime, files: {}, args: TRIVIAL_ARGS[runtime] }, limits);
    if (stdout.trim() !== "42")
      throw new RunproofError(`A trivial program failed: ${stderr}`, "Check the interpreter.");
    return { ...subject, works: true, version, whyNotIsolated: sandbox.whyNotIsolated };
  } catch (error) {
    return { ...subject, ...refusal(error) };
  }
}

function refusal(error: unknown): { works: false; problem: string; remedy: string } {
  if (!(error instanceof RunproofError)) throw error;
  return { works: false, problem: error.problem, remedy: error.remedy };
}

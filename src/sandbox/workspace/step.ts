import { messageOf, RunproofError } from "../../support/errors.js";
import { exportsOf, script } from "../../support/shell.js";
import { lastLine } from "../../support/words.js";
import { archiveOf, textEntry, textsIn } from "./archive.js";
import { type Invocation, runLimited } from "./limited.js";
import { ROOT_VARIABLE, type Step, type StepResult } from "./workspace.js";

// Files come in as an archive on standard input, and results leave as one on standard output. So a step needs no
// mount of the host's, and an image needs only `sh` and `tar`.
const WRAPPER = `
cd "$1" && rm -rf results && mkdir -p build home results && tar -xmf - || exit 125
${ROOT_VARIABLE}=$1 HOME=$1/home sh step.sh </dev/null >&2
code=$?
mkdir -p results && echo $code >results/.exit
cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control >results/.memory 2>/dev/null
tar -cf - -C results .`;

/** The command that runs a step, inside a sandbox. */
export function stepCommand(root: string): string[] {
  return ["sh", "-c", WRAPPER, "step", root];
}

/** A proxy with a password in its address stays outside. */
function proxies(): Record<string, string> {
  const given = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
  return Object.fromEntries(given.flatMap(([name, value]) => (value && !value.includes("@") ? [[name, value]] : [])));
}

export async function runStep(
  invocation: Invocation & { hasOwnCgroup?: boolean },
  { files = [], script: text, network, timeoutMs }: Step,
  signal: AbortSignal,
): Promise<StepResult> {
  const input = archiveOf([...files, textEntry("step.sh", script(network && exportsOf(proxies()), text))]);
  const chunks: Buffer[] = [];
  const broken = (cause: string): RunproofError =>
    new RunproofError(`The sandbox broke down: ${cause}`, "Run `runproof doctor`. An image needs `sh` and `tar`.");
  const ending = await runLimited(invocation, {
    timeoutMs,
    signal,
    input,
    onStdout: (chunk) => chunks.push(chunk),
  }).catch((error: unknown) => {
    throw error instanceof RunproofError || signal.aborted ? error : broken(messageOf(error));
  });
  if (ending.stoppedBy !== null) return { ...ending, results: new Map() };
  const results = await textsIn(Buffer.concat(chunks)).catch(() => new Map<string, string>());
  const exitCode = Number.parseInt(results.get(".exit") ?? "");
  if (Number.isNaN(exitCode)) throw broken(lastLine(ending.output) || `it ended with code ${String(ending.exitCode)}`);
  const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && /^oom_kill [1-9]/m.test(results.get(".memory") ?? "");
  return { exitCode, output: ending.output, stoppedBy: ranOut ? "memory" : null, results };
}

import { open } from "node:fs/promises";
import type { Readable } from "node:stream";
import { messageOf, RunproofError } from "../../support/errors.js";
import { exportsOf, script } from "../../support/shell.js";
import { complaintIn } from "../complaint.js";
import { archiveOf, textEntry, textsIn } from "./archive.js";
import { jobCertificates } from "./certificates.js";
import { type Invocation, runApart, runLimited, start, supervise } from "./limited.js";
import { Standby } from "./standby.js";
import {
  type CommandEnding,
  type Ending,
  ROOT_VARIABLE,
  type Step,
  type StepResult,
  type Transfer,
} from "./workspace.js";

// Files come in as an archive on standard input, and results leave as one on standard output. So a step needs no
// mount of the host's, and an image needs only `sh` and `tar`.
const START = `
cd "$1" && rm -rf results && mkdir -p build home results && tar -xmf - || exit 125
${ROOT_VARIABLE}=$1 HOME=$1/home sh step.sh </dev/null`;
const MEMORY_EVENTS = "cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control";
const OUT_OF_MEMORY = /\boom_kill [1-9]/;

const WITH_RESULTS = `read -r go || exit 0${START} >&2
code=$?
mkdir -p results && echo $code >results/.exit
${MEMORY_EVENTS} >results/.memory 2>/dev/null
tar -cf - -C results .`;

const RESCUE_RESULTS = `cd "$1/results" && date +%s >.stopped && tar -cf - .`;
const RESCUE_MS = 30_000;

/** Without it, an exit code is the sandbox's own. */
const END_MARK = "runproof-step-ended";
const WITH_STREAMS = `${START}
code=$?
echo ${END_MARK} $(${MEMORY_EVENTS} 2>/dev/null) >&2
exit $code`;

/** How a sandbox starts a command. */
type Launch = (command: string[], step: Pick<Step, "network">) => Invocation & { hasOwnCgroup?: boolean };

/** Runs the steps of one workspace. */
export class Steps {
  /** Settles when the latest step has ended. */
  private idle: Promise<unknown> = Promise.resolve();
  private standby: Standby | undefined;

  constructor(
    private readonly root: string,
    private readonly launch: Launch,
    private readonly signal: AbortSignal,
    { isSlowToStart = false } = {},
  ) {
    if (isSlowToStart) this.standby = new Standby(() => this.withResults({}));
  }

  readonly run = async (step: Step): Promise<StepResult> => {
    const invocation = this.withResults(step);
    const chunks: Buffer[] = [];
    const running = async (): Promise<Ending> => {
      this.signal.throwIfAborted();
      const started = (step.network ? undefined : await this.standby?.take()) ?? (await start(invocation));
      started.child.stdin.write("\n");
      const conditions = this.conditionsOf(step);
      conditions.input.once("end", () => this.standby?.prepare());
      return supervise(started, { ...conditions, onStdout: (chunk) => chunks.push(chunk) });
    };
    const { output, ...ending } = await this.watch(running());
    if (ending.stoppedBy !== null) return { ...ending, output, ...(await this.rescueResults()) };
    const results = await resultsIn(chunks);
    const exitCode = Number.parseInt(results.get(".exit") ?? "");
    if (Number.isNaN(exitCode)) throw brokeDown(complaintIn(output) || `it ended with code ${String(ending.exitCode)}`);
    const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && OUT_OF_MEMORY.test(results.get(".memory") ?? "");
    return { exitCode, output, stoppedBy: ranOut ? "memory" : null, results };
  };

  readonly runCommand = async (step: Step): Promise<CommandEnding> => {
    const invocation = this.launch(["sh", "-c", WITH_STREAMS, "step", this.root], step);
    const ending = await this.watch(runApart(invocation, this.conditionsOf(step)));
    const { exitCode, stderr, stoppedBy } = ending;
    if (stoppedBy !== null) return ending;
    const mark = stderr.lastIndexOf(END_MARK);
    if (mark === -1) throw brokeDown(complaintIn(stderr) || `it ended with code ${exitCode}`);
    const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && OUT_OF_MEMORY.test(stderr.slice(mark));
    return { ...ending, stderr: stderr.slice(0, mark), stoppedBy: ranOut ? "memory" : null };
  };

  readonly pipe = async ({ from, to, ...step }: Transfer): Promise<Ending> => {
    const input = from === undefined ? undefined : (await open(from)).createReadStream();
    const output = to === undefined ? undefined : (await open(to, "wx")).createWriteStream();
    const invocation = this.launch(["sh", "-c", `cd "$1" || exit\n${step.script}`, "step", this.root], {});
    return this.watch(runLimited(invocation, { timeoutMs: step.timeoutMs, signal: this.signal, input, output }));
  };

  /** Waits for the latest step. */
  async close(): Promise<void> {
    const { standby } = this;
    this.standby = undefined;
    await Promise.all([this.idle, standby?.dismiss()]);
  }

  private withResults(step: Pick<Step, "network">): ReturnType<Launch> {
    return this.launch(["sh", "-c", WITH_RESULTS, "step", this.root], step);
  }

  /** What a step had written when it was stopped. */
  private async rescueResults(): Promise<Pick<StepResult, "results" | "stoppedAt">> {
    const chunks: Buffer[] = [];
    await this.watch(
      runLimited(this.launch(["sh", "-c", RESCUE_RESULTS, "step", this.root], {}), {
        timeoutMs: RESCUE_MS,
        signal: this.signal,
        onStdout: (chunk) => chunks.push(chunk),
      }),
    );
    const results = await resultsIn(chunks);
    return { results, stoppedAt: Number(results.get(".stopped")) * 1000 || undefined };
  }

  private conditionsOf(step: Step): { timeoutMs: number; signal: AbortSignal; input: Readable } {
    const { files = [], script: text, network, timeoutMs } = step;
    const certificates = network ? jobCertificates() : undefined;
    const whole = script(network && exportsOf(proxies()), certificates?.script, text);
    const input = archiveOf([...files, ...(certificates?.files ?? []), textEntry("step.sh", whole)]);
    return { timeoutMs, signal: this.signal, input: input.once("end", () => step.onSent?.()) };
  }

  private watch<Ended>(running: Promise<Ended>): Promise<Ended> {
    this.idle = running.catch(() => undefined);
    return running.catch((error: unknown) => {
      throw error instanceof RunproofError || this.signal.aborted ? error : brokeDown(messageOf(error));
    });
  }
}

function resultsIn(archive: readonly Buffer[]): Promise<Map<string, string>> {
  return textsIn(Buffer.concat(archive)).catch(() => new Map<string, string>());
}

function brokeDown(cause: string): RunproofError {
  return new RunproofError(`The sandbox broke down: ${cause}`, "Run `runproof doctor`. An image needs `sh` and `tar`.");
}

/** A proxy with a password in its address stays outside. */
function proxies(): Record<string, string> {
  const given = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
  return Object.fromEntries(given.flatMap(([name, value]) => (value && !value.includes("@") ? [[name, value]] : [])));
}

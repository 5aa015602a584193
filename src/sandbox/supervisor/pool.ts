import pLimit, { type LimitFunction } from "p-limit";
import { messageOf, RunproofError, SandboxUnavailableError } from "../../support/errors.js";
import type { Execution, Limits, Program, Runtime, Sandbox } from "../sandbox.js";
import { type Launch, Worker } from "./worker.js";

export interface Launcher {
  name: string;
  whyNotIsolated?: string;
  /** Throws `SandboxUnavailableError` when the runtime cannot be had. */
  launch(runtime: Runtime, limits: Limits): Promise<Launch>;
  /** What to do about a supervisor that does not start. */
  remedy(runtime: Runtime): string;
}

/** A sandbox made of warm supervisors, each used again only while its programs leave it clean. */
export class WorkerPool implements Sandbox {
  readonly name: string;
  readonly whyNotIsolated?: string;
  private readonly slots: LimitFunction;
  private readonly workers = new Set<Worker>();
  private readonly idle = new Map<string, Worker[]>();
  private isClosed = false;

  constructor(
    private readonly launcher: Launcher,
    jobs: number,
  ) {
    this.name = launcher.name;
    this.whyNotIsolated = launcher.whyNotIsolated;
    this.slots = pLimit(jobs);
  }

  async prepare(runtime: Runtime, limits: Limits, expected = 1): Promise<string> {
    const count = Math.min(expected, this.slots.concurrency);
    const workers = await Promise.all(Array.from({ length: count }, () => this.take(runtime, limits)));
    try {
      const [version = ""] = await Promise.all(workers.map(({ ready }) => ready));
      this.idleFor(runtime, limits).push(...workers);
      return version;
    } catch (cause) {
      await Promise.all(workers.map((worker) => this.retire(worker)));
      const problem = `The ${runtime} runtime did not start: ${messageOf(cause)}`;
      throw new SandboxUnavailableError(problem, this.launcher.remedy(runtime), { cause });
    }
  }

  run(program: Program, limits: Limits): Promise<Execution> {
    return this.slots(async () => {
      try {
        // An idle worker can die through no fault of this program.
        return await this.attempt(program, limits).catch(() => this.attempt(program, limits));
      } catch (cause) {
        const problem = `The ${this.name} sandbox broke down twice: ${messageOf(cause)}`;
        throw new RunproofError(problem, "Run `runproof doctor`, then try again.", { cause });
      }
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.workers].map((worker) => this.retire(worker)));
  }

  private async attempt(program: Program, limits: Limits): Promise<Execution> {
    const worker = await this.take(program.runtime, limits);
    try {
      const { execution, clean } = await worker.run(program, limits);
      if (clean && execution.stoppedBy === null) this.idleFor(program.runtime, limits).push(worker);
      else await this.retire(worker);
      return execution;
    } catch (error) {
      // Whatever ended this worker may have ended its idle peers.
      const suspects = [worker, ...this.idleFor(program.runtime, limits).splice(0)];
      await Promise.all(suspects.map((suspect) => this.retire(suspect)));
      throw error;
    }
  }

  private async take(runtime: Runtime, limits: Limits): Promise<Worker> {
    const idle = this.idleFor(runtime, limits).pop();
    if (idle) return idle;
    const launch = await this.launcher.launch(runtime, limits);
    if (this.isClosed) throw new Error("the sandbox is closed");
    const worker = new Worker(launch);
    this.workers.add(worker);
    return worker;
  }

  /** A container's memory limit is fixed when it starts. */
  private idleFor(runtime: Runtime, { memoryMb }: Limits): Worker[] {
    const kind = `${runtime} ${memoryMb}`;
    const workers = this.idle.get(kind) ?? [];
    this.idle.set(kind, workers);
    return workers;
  }

  private async retire(worker: Worker): Promise<void> {
    await worker.stop();
    this.workers.delete(worker);
  }
}

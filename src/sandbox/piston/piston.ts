import { deflateSync } from "node:zlib";
import pLimit from "p-limit";
import { readAsset } from "../../support/assets.js";
import { SandboxUnavailableError } from "../../support/errors.js";
import { memoize } from "../../support/memoize.js";
import {
  type Execution,
  type Limits,
  PROGRAM_ENV,
  type Program,
  type Runtime,
  type Sandbox,
  type SandboxSettings,
} from "../sandbox.js";
import type { Job } from "../supervisor/protocol.js";
import { endpointOf } from "./endpoint.js";
import { executionOf, outOfTime } from "./outcome.js";
import { JOB_FILE } from "./relay-protocol.js";
import { PistonServer } from "./server.js";
import { PistonError, PistonKeyError } from "./transport.js";

const RELAYS: Record<Runtime, string[]> = { node: ["relay.cjs"], python: ["relay.py", "supervisor.py"] };

const START_UP_MS = 30_000;
/** Of Piston's time, for the relay to start and to report. */
const RELAY_MS = 700;
/** After this many runs in a row have found the server broken, the rest do not try. */
const MAX_BREAKDOWNS = 3;

/** A server that turns our key down is there, and `on-unavailable: skip` must not hide that. */
function unavailable(cause: unknown): never {
  throw cause instanceof PistonError && !(cause instanceof PistonKeyError)
    ? new SandboxUnavailableError(cause.problem, cause.remedy, { cause })
    : cause;
}

export async function openPiston({ piston, jobs, signal }: SandboxSettings): Promise<Sandbox> {
  if (piston === undefined)
    throw new SandboxUnavailableError("No address is given.", "Set `piston-url` to use Piston.");
  const server = new PistonServer(endpointOf(piston.url, piston.authorization));
  await server.runtimes(piston.startUpMs ?? START_UP_MS, signal).catch(unavailable);
  const installed = memoize((runtime: Runtime) => server.ensure(runtime, signal));
  const slots = pLimit(jobs);
  let breakdowns: PistonError[] = [];

  async function run({ runtime, files, args }: Program, limits: Limits): Promise<Execution> {
    const { language, version } = await installed(runtime);
    const timeWithin = (allowedMs: number): number =>
      Math.min(limits.timeMs, Math.max(allowedMs - RELAY_MS, allowedMs / 2));
    // Piston counts time on the clock, so ask for room to queue for a processor.
    const { stage, allowedMs } = await server.execute(
      limits.timeMs * 2 + RELAY_MS + 2000,
      (allowed) => {
        const job: Job = { files, command: args, env: PROGRAM_ENV, limits: { ...limits, timeMs: timeWithin(allowed) } };
        const relay = RELAYS[runtime].map((name) => ({ name, content: readAsset(name) }));
        return {
          language,
          version,
          files: [...relay, { name: JOB_FILE, content: deflateSync(JSON.stringify(job)).toString("base64") }],
        };
      },
      signal,
    );
    const execution = executionOf(stage, allowedMs);
    const ranOutOfTime = execution.stoppedBy === "cpu" || execution.stoppedBy === "waiting";
    // A server limit equal to ours leaves the code almost all of its time, and decides nothing.
    if (ranOutOfTime && timeWithin(allowedMs) < limits.timeMs * 0.9) throw outOfTime(allowedMs);
    return execution;
  }

  return {
    name: "piston",
    prepare: async (runtime) => `${runtime === "node" ? "Node" : "Python"} ${(await installed(runtime)).version}`,
    run: (program, limits) =>
      slots(async () => {
        const finalBreakdown = breakdowns[MAX_BREAKDOWNS - 1];
        if (finalBreakdown) throw finalBreakdown;
        try {
          const execution = await run(program, limits);
          breakdowns = [];
          return execution;
        } catch (error) {
          if (error instanceof PistonError) breakdowns.push(error);
          throw error;
        }
      }),
    // Each request has a box of its own, which the server removes.
    close: () => Promise.resolve(),
  };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { KEPT_BYTES, type StopCause } from "../sandbox.js";
import { type Family, familyOf, killFamily, ownsNamespace } from "./family.js";
import { Meter } from "./meter.js";
import { cgroupEvents } from "./proc.js";
import type { Job, Outcome } from "./protocol.js";

const SAMPLE_MS = process.platform === "linux" ? 20 : 200;
const GRACE_MS = 1000;

/** Runs one program within its limits, then ends all that it started. */
export async function watch(
  { files, command, env, limits }: Job,
  folder: string,
  abort?: AbortSignal,
): Promise<Outcome> {
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  const eventsBefore = ownsNamespace ? cgroupEvents() : undefined;
  const mark = `${process.pid}-${Date.now()}`;
  const [program = "", ...args] = command;
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, HOME: folder, TMPDIR: folder, SANDBOX_RUN: mark, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    detached: true,
  });
  await once(child, "spawn");
  const leader = child.pid as number;
  const family = familyOf(leader, `SANDBOX_RUN=${mark}`);
  const closed = once(child, "close");

  const state: { stoppedBy: StopCause | null; outputBytes: number } = { stoppedBy: null, outputBytes: 0 };
  const kill = (): void => {
    killFamily(family, leader);
    child.kill("SIGKILL");
  };
  const stop = (cause: StopCause | null): void => {
    if (cause === null || state.stoppedBy !== null) return;
    state.stoppedBy = cause;
    kill();
  };
  const capture = (descriptor: number): (() => string) => {
    let kept = Buffer.alloc(0);
    (child.stdio[descriptor] as Readable).on("data", (chunk: Buffer) => {
      kept = Buffer.concat([kept, chunk]).subarray(-KEPT_BYTES);
      state.outputBytes += chunk.length;
      if (state.outputBytes > limits.outputBytes) stop("output");
    });
    return () => kept.toString();
  };
  const [stdout, stderr, report] = [capture(1), capture(2), capture(3)];

  const meter = new Meter(limits);
  const started = performance.now();
  const sampler = setInterval(() => stop(meter.sample(family(), performance.now() - started)), SAMPLE_MS);
  abort?.addEventListener("abort", kill);
  await once(child, "exit");
  abort?.removeEventListener("abort", kill);
  clearInterval(sampler);

  const left = family();
  stop(meter.sizeExceeded(left));
  const clean = left.length === 0 || (await endFamily(family, leader));
  await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
  if (eventsBefore) {
    const events = cgroupEvents();
    if (events.processes > eventsBefore.processes) state.stoppedBy = "processes";
    else if (events.memory > eventsBefore.memory) state.stoppedBy = "memory";
  }
  const { exitCode, signalCode: signal } = child;
  const { stoppedBy } = state;
  return { execution: { exitCode, signal, stdout: stdout(), stderr: stderr(), report: report(), stoppedBy }, clean };
}

/** Whether nothing is left. Node reaps no orphans, so as process 1 a zombie stays, and counts against the next program. */
async function endFamily(family: Family, leader: number): Promise<boolean> {
  const deadline = performance.now() + GRACE_MS;
  for (;;) {
    const members = family();
    if (members.length === 0) return true;
    killFamily(family, leader);
    if (members.every(({ state }) => state === "Z") || performance.now() > deadline) return false;
    await sleep(2);
  }
}

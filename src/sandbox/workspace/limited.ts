import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { familyOf, killFamily, ownsNamespace } from "../supervisor/family.js";
import { type CommandEnding, type Ending, MAX_OUTPUT_BYTES } from "./workspace.js";

export interface Invocation {
  command: readonly string[];
  env: Record<string, string>;
  cwd?: string;
  /** Ends what would outlive the process, such as its container. */
  remove?: () => Promise<void>;
}

export interface Conditions {
  timeoutMs: number;
  signal?: AbortSignal;
  input?: Readable;
  /** Takes standard output, however much there is. */
  output?: Writable;
  /** Takes standard output, which otherwise joins standard error. */
  onStdout?: (chunk: Buffer) => void;
  onStderr?: (chunk: Buffer) => void;
}

const KEPT_BYTES = 1024 * 1024;
const GRACE_MS = 1000;

export interface Started extends Pick<Invocation, "remove"> {
  child: ChildProcessWithoutNullStreams;
  /** In the environment of all that it starts. */
  mark: string;
  exited: Promise<unknown>;
  closed: Promise<unknown>;
}

type Limited = Promise<Ending & { signal?: NodeJS.Signals }>;

/** Rejects if it cannot start. */
export async function start({ command: [program = "", ...args], env, cwd, remove }: Invocation): Promise<Started> {
  const mark = randomUUID();
  const child = spawn(program, args, { cwd, env: { ...env, SANDBOX_RUN: mark }, detached: true, windowsHide: true });
  await once(child, "spawn");
  child.stdin.on("error", () => undefined); // a broken pipe shows up as the end of the process
  return { child, mark, remove, exited: once(child, "exit"), closed: once(child, "close") };
}

/** Runs a process within limits on time and output, then ends all that it started. Rejects if it cannot start. */
export async function runLimited(invocation: Invocation, conditions: Conditions): Limited {
  conditions.signal?.throwIfAborted();
  return supervise(await start(invocation), conditions);
}

/** The same, for one that has started. Its time counts from now. */
export async function supervise(
  { child, mark, remove, exited, closed }: Started,
  { timeoutMs, signal, input, output: sink, onStdout, onStderr }: Conditions,
): Limited {
  const state: { stoppedBy: Ending["stoppedBy"]; streamError?: Error; bytes: number } = { stoppedBy: null, bytes: 0 };
  const stop = (cause: Ending["stoppedBy"]): void => {
    state.stoppedBy ??= cause;
    child.kill("SIGKILL");
  };

  let kept: Buffer[] = [];
  const keep = (chunk: Buffer): void => {
    if (kept.push(chunk) > 256) kept = [Buffer.concat(kept).subarray(-KEPT_BYTES)];
  };
  const counted = (take: (chunk: Buffer) => void) => (chunk: Buffer) => {
    state.bytes += chunk.length;
    if (state.bytes > MAX_OUTPUT_BYTES) stop("output");
    else take(chunk);
  };
  const fail = (error: Error): void => {
    state.streamError ??= error;
    stop(null);
  };
  const written = sink && pipeline(child.stdout, sink).catch(fail);
  if (!sink) child.stdout.on("data", counted(onStdout ?? keep));
  child.stderr.on("data", counted(onStderr ?? keep));
  input?.on("error", fail);
  if (input) input.pipe(child.stdin);
  else child.stdin.end();

  const abort = (): void => stop(null);
  const timer = setTimeout(() => stop("time"), timeoutMs);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  await exited;
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  endFamily(child.pid as number, `SANDBOX_RUN=${mark}`);
  if (child.signalCode !== null) await remove?.();
  if (child.signalCode === null) await written;
  await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
  for (const stream of [input, ...child.stdio]) stream?.destroy();

  signal?.throwIfAborted();
  if (state.streamError) throw state.streamError;
  const { stoppedBy } = state;
  const output = Buffer.concat(kept).subarray(-KEPT_BYTES).toString();
  return {
    exitCode: stoppedBy === null ? child.exitCode : null,
    output,
    stoppedBy,
    signal: child.signalCode ?? undefined,
  };
}

/** The same, with each stream whole and apart. */
export async function runApart(invocation: Invocation, conditions: Conditions): Promise<CommandEnding> {
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  const { exitCode, stoppedBy, signal } = await runLimited(invocation, {
    ...conditions,
    onStdout: (chunk) => stdout.push(chunk),
    onStderr: (chunk) => stderr.push(chunk),
  });
  return {
    exitCode: exitCode ?? 128 + constants.signals[signal ?? "SIGKILL"],
    stdout: Buffer.concat(stdout).toString(),
    stderr: Buffer.concat(stderr).toString(),
    stoppedBy,
  };
}

function endFamily(leader: number, mark: string): void {
  // As process 1 of a container, we would take every other process for its family.
  try {
    if (ownsNamespace) process.kill(-leader, "SIGKILL");
    else killFamily(familyOf(leader, mark), leader);
  } catch {
    // It has already ended.
  }
}

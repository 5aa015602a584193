import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { readAsset } from "../../support/assets.js";
import { once } from "../../support/memoize.js";
import { keepEnd } from "../../support/words.js";
import { type Limits, PROGRAM_ENV, type Program, type Runtime } from "../sandbox.js";
import { onLines } from "./lines.js";
import type { Greeting, Job, Outcome, Ready } from "./protocol.js";

/** How one sandbox starts a supervisor, and how that starts programs. */
export interface Launch {
  command: string[];
  env: Record<string, string>;
  folder: string;
  /** The command, inside the sandbox, to which a program's arguments are added. */
  interpreter: string[];
  programEnv?: Record<string, string>;
  /** Removes what would outlive the supervisor. Safe to repeat. */
  remove?(): Promise<void> | void;
}

export function supervisorArgs(runtime: Runtime): string[] {
  return runtime === "node" ? ["-e", readAsset("supervisor.cjs")] : ["-I", "-S", "-c", readAsset("supervisor.py")];
}

const START_MS = 60_000;
const EXIT_MS = 3000;
const MAX_REPLY_LENGTH = 1024 * 1024;

/** The host's end of one supervisor. It runs one program at a time. */
export class Worker {
  /** Resolves to the runtime's version once the supervisor answers. */
  readonly ready: Promise<string>;
  private readonly key = randomBytes(16).toString("hex");
  private readonly child: ChildProcessWithoutNullStreams;
  /** Resolves to why the supervisor ended. */
  private readonly ended: Promise<string>;
  private canFork = false;
  /** Whether nothing runs in it, or may have been left. */
  private isTidy = true;
  private sentScript: string | undefined;
  private whyEnded: string | undefined;
  private waiting: ((reply: string | Error) => void) | undefined;

  constructor(private readonly launch: Launch) {
    const [program = "", ...args] = launch.command;
    // Detached, so that Ctrl-C reaches us alone and we end things in order.
    this.child = spawn(program, args, { env: launch.env, detached: true, windowsHide: true });
    let stderr = "";
    this.child.stderr.setEncoding("utf8").on("data", (chunk: string) => (stderr = keepEnd(stderr + chunk, 600)));
    this.child.stdin.on("error", () => undefined); // a broken pipe shows up as the end of the process
    this.ended = new Promise((resolve) => {
      const end = (why: string): void => {
        this.whyEnded ??= why;
        this.waiting?.(new Error(this.whyEnded));
        resolve(this.whyEnded);
      };
      this.child.on("error", (error) => end(error.message));
      this.child.on("close", (code, signal) =>
        end(stderr.trim() || `the supervisor ended with ${signal ?? `code ${String(code)}`}`),
      );
    });
    onLines(this.child.stdout, MAX_REPLY_LENGTH, (line) => {
      if (line.startsWith(`${this.key} `)) this.waiting?.(line.slice(this.key.length));
    });
    const greeting: Greeting = { key: this.key, folder: launch.folder };
    this.ready = this.ask<Ready>(JSON.stringify(greeting), START_MS).then(({ version, canFork = false }) => {
      this.canFork = canFork;
      return version;
    });
  }

  async run({ files, args, env: own, isReusable }: Program, limits: Limits): Promise<Outcome> {
    await this.ready;
    const env = { ...PROGRAM_ENV, ...this.launch.programEnv, ...own };
    const job: Job = { files, command: [...this.launch.interpreter, ...args], env, limits };
    if (isReusable && this.canFork) {
      const { [args.at(-1) ?? ""]: script = "", ...rest } = files;
      const sources = script === this.sentScript ? undefined : { script, server: readAsset("forkserver.py") };
      Object.assign(job, { files: rest, mayFork: true, sources });
      this.sentScript = script;
    }
    // The supervisor keeps the limits. This deadline, beyond its own patience, is for a supervisor that hangs.
    this.isTidy = false;
    const outcome = await this.ask<Outcome>(`\n${this.key} ${JSON.stringify(job)}`, limits.timeMs * 10 + START_MS);
    this.isTidy = outcome.clean && outcome.execution.stoppedBy === null;
    return outcome;
  }

  readonly stop = once(async (): Promise<void> => {
    this.child.stdin.end();
    await Promise.all([
      this.isTidy || this.launch.remove?.(),
      Promise.race([this.ended, sleep(EXIT_MS, undefined, { ref: false })]),
    ]);
    // A sandbox whose supervisor ended well has removed itself.
    if (this.child.exitCode === 0) return;
    this.child.kill("SIGKILL");
    await this.launch.remove?.();
  });

  private async ask<Reply>(line: string, timeoutMs: number): Promise<Reply> {
    if (this.whyEnded !== undefined) throw new Error(this.whyEnded);
    const timer = setTimeout(() => this.waiting?.(new Error(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
    const reply = await new Promise<string | Error>((resolve) => {
      this.waiting = resolve;
      this.child.stdin.write(`${line}\n`);
    });
    clearTimeout(timer);
    if (reply instanceof Error) throw reply;
    return JSON.parse(reply) as Reply;
  }
}

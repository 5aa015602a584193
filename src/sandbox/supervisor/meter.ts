import type { Limits, StopCause } from "../sandbox.js";
import type { Member } from "./family.js";
import { numberAfter, readKernelFile } from "./proc.js";

/** How many times its limit a program may take on the clock while it queues for a processor. */
const PATIENCE = 10;

/** Adds up what a program uses, from samples of its processes. */
export class Meter {
  private wallMs = 0;
  private idleMs = 0;
  private cpuMs = 0;

  constructor(private readonly limits: Limits) {}

  /** The limit that is used up after `wallMs` on the clock, if any. */
  sample(members: readonly Member[], wallMs: number): StopCause | null {
    if (!members.some(({ state }) => state === "R")) this.idleMs += wallMs - this.wallMs;
    this.wallMs = wallMs;
    this.cpuMs = Math.max(
      this.cpuMs,
      sum(members, ({ cpuMs }) => cpuMs),
    );
    return this.sizeExceeded(members) ?? this.timeExceeded();
  }

  sizeExceeded(members: readonly Member[]): StopCause | null {
    if (sum(members, ({ threads }) => threads) > this.limits.processes) return "processes";
    const limitKb = this.limits.memoryMb * 1024;
    // Resident sizes count a shared page once per process. The exact figure is slower to read.
    const isOver = sum(members, ({ residentKb }) => residentKb) > limitKb && sum(members, proportionalKb) > limitKb;
    return isOver ? "memory" : null;
  }

  private timeExceeded(): StopCause | null {
    const { timeMs } = this.limits;
    if (Math.min(this.wallMs, this.cpuMs + this.idleMs) >= timeMs) return this.cpuMs >= timeMs / 2 ? "cpu" : "waiting";
    return this.wallMs >= timeMs * PATIENCE ? "starved" : null;
  }
}

function proportionalKb({ pid, residentKb }: Member): number {
  return numberAfter("Pss:", readKernelFile(`/proc/${pid}/smaps_rollup`)) || residentKb;
}

function sum(members: readonly Member[], amount: (member: Member) => number): number {
  return members.reduce((total, member) => total + amount(member), 0);
}

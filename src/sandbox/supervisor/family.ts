import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { numberAfter, readKernelFile } from "./proc.js";

export interface Member {
  pid: number;
  state: string;
  cpuMs: number;
  threads: number;
  residentKb: number;
}

/** Lists the processes that a program has started, itself included. */
export type Family = () => Member[];

/** As process 1 we have a namespace to ourselves: every other process, and every writable folder, is the program's. */
export const ownsNamespace = process.pid === 1;

const MS_PER_CLOCK_TICK = 10;

/** `mark` is an entry of the program's environment, which finds a child that has left its session. */
export function familyOf(leader: number, mark: string): Family {
  return process.platform === "linux" ? familyFromProc(leader, mark) : familyFromPs(leader);
}

function familyFromProc(leader: number, mark: string): Family {
  const belongs = new Map<number, boolean>([
    [process.pid, false],
    [leader, true],
  ]);
  return () =>
    readdirSync("/proc").flatMap((name) => {
      const pid = Number(name);
      if (!Number.isInteger(pid) || belongs.get(pid) === false) return [];
      const stat = readKernelFile(`/proc/${pid}/stat`);
      if (stat === "") return [];
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      const field = (number: number): number => Number(fields[number - 3]); // numbered as in proc(5)
      const isMember =
        ownsNamespace ||
        belongs.has(pid) ||
        belongs.get(field(4)) === true ||
        field(6) === leader ||
        readKernelFile(`/proc/${pid}/environ`).includes(mark);
      belongs.set(pid, isMember);
      if (!isMember) return [];
      return {
        pid,
        state: fields[0] ?? "",
        cpuMs: (field(14) + field(15) + field(16) + field(17)) * MS_PER_CLOCK_TICK,
        threads: field(20),
        residentKb: numberAfter("VmRSS:", readKernelFile(`/proc/${pid}/status`)),
      };
    });
}

/** For systems without /proc. It sees the process group only, and nothing where there is no `ps`. */
export function familyFromPs(leader: number): Family {
  return () => {
    const { stdout, error } = spawnSync("ps", ["-A", "-o", "pid=,pgid=,stat=,time=,rss="], { encoding: "utf8" });
    if (error) return [];
    return stdout.split("\n").flatMap((row) => {
      const [pid, group, state = "", time = "", resident] = row.trim().split(/\s+/);
      if (Number(group) !== leader) return [];
      const seconds = time.split(":").reduce((total, part) => total * 60 + Number(part), 0);
      return {
        pid: Number(pid),
        state: state.charAt(0),
        cpuMs: seconds * 1000,
        threads: 1,
        residentKb: Number(resident),
      };
    });
  };
}

export function killFamily(family: Family, leader: number): void {
  const targets = ownsNamespace ? [-1] : [-leader, ...family().map(({ pid }) => pid)];
  for (const target of targets) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }
}

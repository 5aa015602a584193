import { readFileSync } from "node:fs";

/** Empty when the file is not there: a process can end at any moment, and kernels differ. */
export function readKernelFile(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

export function numberAfter(label: string, text: string): number {
  return Number(new RegExp(`\\b${label}\\s+(\\d+)`).exec(text)?.[1] ?? 0);
}

/** How often the container's cgroup, v2 or v1, has enforced a limit. */
export function cgroupEvents(): { memory: number; processes: number } {
  const read = (v2: string, v1: string): string =>
    readKernelFile(`/sys/fs/cgroup/${v2}`) || readKernelFile(`/sys/fs/cgroup/${v1}`);
  return {
    memory: numberAfter("oom_kill", read("memory.events", "memory/memory.oom_control")),
    processes: numberAfter("max", read("pids.events", "pids/pids.events")),
  };
}

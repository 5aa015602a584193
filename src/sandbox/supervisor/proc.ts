import { existsSync, readFileSync } from "node:fs";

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

const cgroupFile = (...names: string[]): string | undefined =>
  names.map((name) => `/sys/fs/cgroup/${name}`).find((path) => existsSync(path));
const MEMORY_EVENTS = cgroupFile("memory.events", "memory/memory.oom_control");
const PROCESS_EVENTS = cgroupFile("pids.events", "pids/pids.events");

/** How often the container's cgroup, v2 or v1, has enforced a limit. */
export function cgroupEvents(): { memory: number; processes: number } {
  const count = (label: string, path?: string): number => (path ? numberAfter(label, readKernelFile(path)) : 0);
  return { memory: count("oom_kill", MEMORY_EVENTS), processes: count("max", PROCESS_EVENTS) };
}

import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { removeTree } from "../../support/remove-tree.js";
import { ownsNamespace } from "./family.js";
import { numberAfter, readKernelFile } from "./proc.js";

const WRITABLE = ["/tmp", "/dev/shm", "/dev/mqueue"].filter((path) => existsSync(path));

/** What a program can change but we cannot undo. It must be the same after each program as at the start. */
function lastingState(): string {
  return [
    ...["shm", "sem", "msg"].map((kind) => readKernelFile(`/proc/sysvipc/${kind}`)),
    numberAfter("tw", readKernelFile("/proc/net/sockstat")),
    readKernelFile("/proc/self/limits"),
    ...WRITABLE.map((path) => statSync(path).mode),
    ...[...initialEntries].map((path) => statSync(path).ctimeMs),
  ].join();
}

function entries(): string[] {
  return WRITABLE.flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)));
}

// An interpreter that is installed under /tmp is mounted there.
const initialEntries = new Set(ownsNamespace ? entries() : []);
const initialState = ownsNamespace ? lastingState() : "";

/** Removes what a program left, and says whether that was all of it. */
export function sweep(folder: string): boolean {
  try {
    removeTree(folder);
    if (!ownsNamespace) return true;
    for (const path of entries()) if (!initialEntries.has(path)) removeTree(path);
    return lastingState() === initialState && entries().length === initialEntries.size;
  } catch {
    return false;
  }
}

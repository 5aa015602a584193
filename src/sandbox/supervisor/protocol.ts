// A supervisor reads lines on standard input and answers each on standard output. The first line is a `Greeting`.
// Every later line, both ways, is the greeting's key, a space and JSON: a program can write to both pipes through
// /proc, but cannot learn the key. `supervisor.py` speaks the same protocol, for images without Node.
import type { Execution, Limits } from "../sandbox.js";

export interface Greeting {
  key: string;
  /** Where each program's files go. The supervisor makes it, and removes it afterwards. */
  folder: string;
}

export interface Job {
  files: Record<string, string>;
  command: string[];
  env: Record<string, string>;
  limits: Limits;
  /** The source of forkserver.py, where the program may be started by it. */
  forkServer?: string;
}

export interface Ready {
  version: string;
}

export interface Outcome {
  execution: Execution;
  /** False when something outlived the sweep, so that the next program could see it. */
  clean: boolean;
}

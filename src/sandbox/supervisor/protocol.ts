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
  /** Whether a fork server may start it. Its script is then not among `files`. */
  mayFork?: boolean;
  /** That script, and forkserver.py. Left out where they are those of the last such job. */
  sources?: { script: string; server: string };
}

export interface Ready {
  version: string;
  canFork?: boolean;
}

export interface Outcome {
  execution: Execution;
  /** False when something outlived the sweep, so that the next program could see it. */
  clean: boolean;
}

import { lastLine } from "../support/words.js";

// The Docker client follows an error with these.
const POINTERS_TO_HELP = /^((Run|See) 'docker [^']*--help'|Usage: +docker ).*/gm;

/** The line that says why a sandbox's program gave up, from all that it printed. */
export function complaintIn(output: string): string {
  return lastLine(output.replace(POINTERS_TO_HELP, ""));
}

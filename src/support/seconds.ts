import { RunproofError } from "./errors.js";

const MAX_TIMEOUT = 24 * 3600;

export function checkSeconds(seconds: number, name: string): number {
  if (Number.isFinite(seconds) && seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new RunproofError(`"${seconds}" is not valid for \`${name}\`.`, `Give seconds above 0, up to ${MAX_TIMEOUT}.`);
}

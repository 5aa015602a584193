import { RunproofError } from "../support/errors.js";
import type { Subject } from "./change.js";

const MAX_TEXT_LENGTH = 8 * 1024 * 1024;

/** Builds a subject from a text of a size that we can run. An error says which subject it is about. */
export function withinLimits(id: string, text: string, build: () => Subject): Subject {
  try {
    if (text.length > MAX_TEXT_LENGTH)
      throw new RunproofError("It is longer than 8 MiB.", "Split it, or list it under `exclude`.");
    return build();
  } catch (error) {
    throw error instanceof RunproofError ? new RunproofError(`${id}: ${error.problem}`, error.remedy) : error;
  }
}

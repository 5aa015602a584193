import type { Note } from "../note.js";
import type { Added } from "./part.js";

/** What was learnt of one project. */
export interface Evidence {
  notes: Note[];
  /** The old tests that pass as they were, that do not, and that would but no longer run. Needs the whole suite. */
  existing?: { kept: number; lost: number; dropped: number };
  /** How many of the tests that prove the change are new or edited. */
  newProofs?: number;
  added?: Added;
}

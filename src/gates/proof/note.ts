import type { Position } from "../../project/results/locator.js";
import type { Finding } from "../../report/report.js";
import type { Verdict } from "../../report/verdict.js";

/** A check or a warning, before it has its place in the report. */
export interface Note {
  name: string;
  /** On the head. */
  at?: Position;
  result: Verdict | (Pick<Finding, "reason" | "message"> & { status: "warning" });
}

export function warning(reason: Finding["reason"], message: string): Note["result"] {
  return { status: "warning", reason, message };
}

/** What was learnt of one project. */
export interface Evidence {
  notes: Note[];
  /** The old tests that pass as they were, that do not, and that would but no longer run. Needs the whole suite. */
  existing?: { kept: number; lost: number; dropped: number };
  /** How many of the tests that prove the change are new or edited. */
  newProofs?: number;
}

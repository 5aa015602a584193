import type { FileCount } from "./claims.js";

/** The new and edited tests that pass, and why some are no proof. */
export interface Added {
  count: number;
  neverRun: number;
  passWithout: number;
  /** They need a new name, and pass when the code behind it is broken. */
  passBroken: number;
}

/** What became of the base's tests. */
export interface Existing {
  /** They pass in their old form. */
  kept: number;
  /** They passed, and fail in it. */
  lost: number;
  /** They passed, and their old file does not load on the change. */
  unloaded?: number;
  /** They failed on the base too. */
  red?: number;
  /** Of those that are kept, how many no longer run. */
  dropped: number;
}

/** Of one project. */
export interface Tally {
  /** Tests that fail without the change and pass with it, and how many of those are new or edited. */
  proofs: number;
  newProofs: number;
  /** New tests that do not load without it. */
  unloaded: number;
  added?: Added;
  /** It is taken for a refactoring, which needs no proof. */
  isChecked?: boolean;
  wasTried: boolean;
  hasFailure: boolean;
  /** Absent unless all of the old tests were counted. */
  existing?: Existing;
  /** Absent unless the whole suite ran and reported. */
  suite?: FileCount[];
}

/** What the conclusion needs to know of a run, or of one shard. */
export interface ProofPart {
  tallies: Tally[];
  /** From one shard only. `behaving` are the changed files that tests could tell apart, as a list for a message. */
  change?: {
    firstFile?: string;
    firstLine?: number;
    behaving: string;
    claims: string[];
    isRequired: boolean;
    writesTests?: boolean;
  };
}

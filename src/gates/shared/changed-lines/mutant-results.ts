import type { MutationKind } from "../../../languages/probes/code-map.js";

/**
 * The later in this list, the more an outcome counts where projects differ. One that `survived` did so in a fresh
 * process too, and a `suspect` only in the warm runner. A `moot` one was not confirmed, as it would be no news.
 */
export const OUTCOMES = ["survived", "moot", "suspect", "untried", "killed"] as const;

/** What one project's tests made of one mutant. */
export interface MutantResult {
  /** The same in every project and shard. */
  key: string;
  outcome: (typeof OUTCOMES)[number];
  /** For one that survived. */
  survivor?: Survivor;
}

export interface Survivor {
  file: string;
  line: number;
  routine?: string;
  kind: MutationKind;
  source: string;
  by?: string;
  /** It fixes a condition to the only value that it had. */
  changedNothing: boolean;
  /** How many run it, where that is known. */
  tests?: number;
}

export interface ProjectMutants {
  subject: string;
  results: MutantResult[];
  /** Why some were not tried. */
  obstacle?: string;
}

/** The most that a reviewer is shown. */
export const MAX_SURVIVORS = 3;

/** A mutant survives only if it does so in every project whose tests run it. */
export function joinResults(projects: readonly ProjectMutants[]): MutantResult[] {
  const weightOf = (result?: MutantResult): number => (result ? OUTCOMES.indexOf(result.outcome) : -1);
  const joined = new Map<string, MutantResult>();
  for (const result of projects.flatMap(({ results }) => results))
    if (weightOf(result) > weightOf(joined.get(result.key))) joined.set(result.key, result);
  return [...joined.values()];
}

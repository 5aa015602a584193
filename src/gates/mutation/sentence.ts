import { type MutationKind, SWAPPED_OPERATORS } from "../../languages/probes/code-map.js";
import type { Survivor } from "../shared/changed-lines/mutant-results.js";

function swapping(by: string): string {
  const [own = ""] = Object.entries(SWAPPED_OPERATORS).find(([, swap]) => swap?.by === by) ?? [];
  return `can have \`${by}\` in place of \`${own}\``;
}

const DEEDS: Record<MutationKind, (by: string) => string> = {
  delete: () => "can be deleted",
  empty: (by) => `can be replaced by \`${by}\``,
  true: () => "can be taken as always true",
  false: () => "can be taken as always false",
  operand: () => "can be dropped from its condition",
  omit: () => "can be left out",
  arithmetic: swapping,
  boundary: swapping,
};

/** What a reviewer can act on. */
export function sentenceOf({ kind, source, by = "", changedNothing, tests }: Survivor): string {
  const isOne = tests === 1;
  const those = isOne ? "the 1 test that runs it" : `the ${tests === undefined ? "" : `${tests} `}tests that run it`;
  if (changedNothing)
    return `\`${source}\` is never ${by.toLowerCase() === "true" ? "false" : "true"} in ${those}. That case is untested, or cannot occur.`;
  return `\`${source}\` ${DEEDS[kind](by)}, and ${those} still ${isOne ? "passes" : "pass"}.`;
}

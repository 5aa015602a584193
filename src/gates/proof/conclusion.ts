// What follows from all of a change's projects together. It needs only counts, so that shards can leave it to the merge.
import { CHANGE_ID } from "../../change/change.js";
import type { Place } from "../../report/report.js";
import { failed } from "../../report/verdict.js";
import { sum } from "../../support/lists.js";
import { plural } from "../../support/words.js";
import type { GateOutput } from "../gate.js";
import { contradiction } from "./claims.js";
import { leadOf } from "./lead.js";
import type { ProofPart } from "./part.js";

export function conclude(parts: readonly ProofPart[]): GateOutput {
  const tallies = parts.flatMap((part) => part.tallies);
  const change = parts.at(-1)?.change;
  const output: GateOutput = { checks: [], warnings: [], lead: leadOf(tallies) };
  if (change === undefined || !tallies.every(({ wasTried }) => wasTried)) return output;
  const placeOf = (kind: string, name: string): Place => ({
    id: `proof:${CHANGE_ID}:${kind}`,
    name,
    subject: CHANGE_ID,
  });
  if (change.firstFile !== undefined && tallies.every(({ proofs }) => proofs === 0)) {
    const unloaded = sum(tallies.map((tally) => tally.unloaded));
    const remedy =
      unloaded > 0
        ? `${plural(unloaded, "test")} cannot be tried without it, for lack of the new code.`
        : "Add one that does.";
    const message = `No test fails without this change and passes with it. ${remedy} It changes:\n${change.behaving}`;
    const place = { ...placeOf("unproven", "proof of the change"), file: change.firstFile };
    if (change.isRequired) output.checks.push({ ...place, ...failed("unproven", message) });
    else output.warnings.push({ ...place, reason: "unproven", message });
  }
  const suites = tallies.flatMap(({ suite }) => (suite ? [suite] : []));
  for (const claim of suites.length > 0 && suites.length === tallies.length ? change.claims : []) {
    const fact = contradiction(claim, suites);
    if (fact === undefined) continue;
    output.warnings.push({
      ...placeOf("claim", "claim"),
      reason: "false-claim",
      message: `The description says "${claim}", but here ${fact}.`,
    });
    break;
  }
  return output;
}

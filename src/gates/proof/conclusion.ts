// What follows from all of a change's projects together. It needs only counts, so that shards can leave it to the merge.
import { CHANGE_ID } from "../../change/change.js";
import type { Place } from "../../report/report.js";
import { failed } from "../../report/verdict.js";
import { sum } from "../../support/lists.js";
import { plural } from "../../support/words.js";
import type { GateOutput } from "../gate.js";
import { contradiction } from "./claims.js";
import type { Added, ProofPart, Tally } from "./part.js";
import { sentencesOf } from "./sentences.js";

function whyUnproven(tallies: readonly Tally[], writesTests = false): string {
  const total = (key: keyof Added): number => sum(tallies.map(({ added }) => added?.[key] ?? 0));
  const saying = (key: keyof Added, one: string, many: string): string | false => {
    const [count, all] = [total(key), total("count")];
    if (count === 0) return false;
    const tests = all === 1 ? "edited or added test" : `${all} edited or added tests`;
    const which = count < all ? `${count} of the ${tests}` : `The ${tests}`;
    return `${which} ${count === 1 ? one : many}.`;
  };
  const causes = [
    saying("passWithout", "passes without the change", "pass without the change"),
    saying("passBroken", "still passes when the new code is broken", "still pass when the new code is broken"),
    saying("neverRun", "never runs the changed code", "never run the changed code"),
  ].filter(Boolean);
  const unloaded = sum(tallies.map((tally) => tally.unloaded));
  if (causes.length > 0) return causes.join(" ");
  if (unloaded > 0) return `${plural(unloaded, "test")} cannot be tried without it, for lack of the new code.`;
  if (!tallies.every(({ added }) => added?.count === 0)) return "";
  return writesTests ? "The test command runs none of the added tests." : "No test was added.";
}

export function conclude(parts: readonly ProofPart[]): GateOutput {
  const tallies = parts.flatMap((part) => part.tallies);
  const change = parts.at(-1)?.change;
  const output: GateOutput = { checks: [], warnings: [], sentences: sentencesOf(tallies) };
  if (change === undefined || !tallies.every(({ wasTried }) => wasTried)) return output;
  const placeOf = (kind: string, name: string): Place => ({
    id: `proof:${CHANGE_ID}:${kind}`,
    name,
    subject: CHANGE_ID,
  });
  if (change.firstFile !== undefined && tallies.every(({ proofs, isChecked }) => proofs === 0 && !isChecked)) {
    const said = [
      "No test fails without this change and passes with it.",
      whyUnproven(tallies, change.writesTests),
      "Add a test that needs the change.",
    ];
    const files = change.behaving.includes("\n") ? `\nThe change edits:\n${change.behaving}` : "";
    const message = said.filter(Boolean).join(" ") + files;
    const place = { ...placeOf("unproven", "proof of the change"), file: change.firstFile, line: change.firstLine };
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

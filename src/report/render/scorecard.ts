import { formatScore } from "../score.js";
import type { Report, Scorecard } from "../report.js";

export function scorecardsOf({ gates }: Pick<Report, "gates">): Scorecard[] {
  return gates.flatMap(({ scorecards = [] }) => scorecards);
}

/** It holds no untrusted text. */
export function scoreLine({ score, computed, judge, tasks }: Scorecard): string | undefined {
  const count = `${tasks.filter(({ result }) => result === "passed").length} of ${tasks.length} tasks passed`;
  const facts = [
    tasks.length > 0 && (judge && computed !== undefined ? `${count}, which gives ${formatScore(computed)}` : count),
    judge && `the judge gave ${formatScore(judge.score)}`,
  ].filter(Boolean);
  if (score === undefined) return facts.length > 0 ? `No score: ${facts.join("; ")}.` : undefined;
  return `Score ${formatScore(score)}${facts.length > 0 ? `: ${facts.join("; ")}` : ""}.`;
}

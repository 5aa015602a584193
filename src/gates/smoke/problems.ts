import type { Position } from "../../project/results/locator.js";
import { type Failed, failed } from "../../report/verdict.js";
import { anyWordOf } from "../../support/words.js";
import type { Note, Warning } from "../note.js";

/** A failure or a warning of this gate. */
export interface Problem extends Note {
  at: Position;
  result: Failed | Warning;
  /** Of one that reading found: the name that an error would quote, and the reason it fails with if a run confirms it. */
  suspicion?: { name: string; reason: Failed["reason"] };
}

/** The problems of one codebase. Several steps often meet the same one, and it is kept once. */
export class Problems {
  readonly all: Problem[] = [];

  add(...problems: Problem[]): void {
    for (const problem of problems) {
      const { file, line } = problem.at;
      const same = this.all.findIndex(({ at }) => at.file === file && at.line === line);
      const isSameKind =
        this.all[same]?.name === problem.name && problem.suspicion?.name !== this.all[same].suspicion?.name;
      if (same === -1 || isSameKind) this.all.push(problem);
      else if (problem.result.status === "failed" && this.all[same]?.result.status !== "failed")
        this.all[same] = problem;
    }
  }

  failsIn(file: string): boolean {
    return this.all.some(({ at, result }) => at.file === file && result.status === "failed");
  }

  /** What reading found in a file, and an error names. */
  suspected(file: string, error: string, line = 0): Problem | undefined {
    const isNamed = ({ suspicion }: Problem): boolean =>
      suspicion !== undefined && anyWordOf([suspicion.name.replace(/^[./@~]+/, "") || suspicion.name]).test(error);
    const distance = ({ at }: Problem): number => Math.abs((at.line ?? 0) - line);
    return this.all
      .filter((problem) => problem.at.file === file && isNamed(problem))
      .sort((first, second) => distance(first) - distance(second))[0];
  }

  /** A run has shown it. `evidence` is a sentence. */
  confirm(problem: Problem, evidence: string, output?: string): void {
    if (problem.suspicion === undefined) return;
    const result = failed(problem.suspicion.reason, `${problem.result.message}\n${evidence}`);
    // The name stays, so that the next step which meets it adds nothing.
    if (!this.confirmed.has(problem)) Object.assign(problem, { result, output });
    this.confirmed.add(problem);
  }

  private readonly confirmed = new Set<Problem>();
}

import type { EvaluateOptions, Evaluation } from "./evaluation.js";
/**
 * Runs the agent, stores the diff, runs the `afterEach` commands and the tasks, and asks the judge.
 * A bad change, a missing sandbox and a judge's outage are in the result. Wrong usage rejects with a `RunproofError`.
 */
export declare function evaluate(options: EvaluateOptions): Promise<Evaluation>;

import { type CheckOptions } from "./check.js";
import type { ConfigFile } from "../config/config.js";
import type { GateName } from "../report/gate-names.js";
import type { GateResult } from "../report/report.js";
import type { Reason } from "../report/verdict.js";
/** Other keys decide nothing. */
export interface Task {
    id?: string;
    agent?: string;
}
export interface LLMResponse {
    content: string;
    /** Of bare code and untagged fences. */
    language?: string;
    /** Source that runs after the response's code, in its scope. */
    tests?: string;
}
export type GateOptions = Omit<CheckOptions, "paths" | "responses" | "description" | "base" | "gates" | "agent" | "setup" | "testCommand" | "shard" | "minPassRate" | `judge${string}`>;
export interface TestRunnerOptions extends GateOptions {
    /** By default, MARS and VENUS. */
    agents?: readonly string[] | "all";
}
/** `check`'s options and the config file's keys, side by side. */
export interface RunGatesConfig extends Omit<GateOptions, "config">, Omit<ConfigFile, "gates"> {
    /** A config file's path, in place of its keys. */
    config?: string;
    gates?: readonly (GateName | keyof typeof OTHER_NAMES)[];
    /** With false, no gate runs. */
    enabled?: boolean;
}
/** Its `message` can be handed to the model. */
export interface GateVerdict extends GateResult {
    /** Of the check that decided, unless it passed. */
    reason?: Reason;
}
declare const OTHER_NAMES: {
    readonly "response-validation": "response";
    readonly "typescript-check": "typescript";
};
/** Runs the gates in order, and gives a result for each. */
export declare function runGates(task: Task, response: LLMResponse, config?: RunGatesConfig): Promise<GateVerdict[]>;
/** By default on Piston at its usual address, for MARS and VENUS only, and skipped where Piston does not answer. */
export declare function testRunnerGate(response: LLMResponse, task: Task, { agents, ...options }?: TestRunnerOptions): Promise<GateVerdict>;
/** For any agent. It needs no sandbox. */
export declare function typescriptGate(response: LLMResponse, task: Task, options?: GateOptions): Promise<GateVerdict>;
export {};

import type { Change } from "../change/change.js";
import type { Config } from "../config/config.js";
import type { JudgeChoice } from "../context/judge/choose.js";
import type { Projects } from "../project/projects.js";
import type { Check, Finding, GateResult, Scorecard } from "../report/report.js";
import type { Runtime, Sandbox } from "../sandbox/sandbox.js";
export interface Progress {
    gate: string;
    done: number;
    total: number;
}
export interface GateContext {
    change: Change;
    config: Config;
    signal: AbortSignal;
    earlier: ReadonlyMap<string, GateResult>;
    jobs: number;
    onUnavailable: "error" | "skip";
    /** Lazy and shared. Throws `SandboxUnavailableError`. */
    sandbox: (runtime: Runtime) => Promise<Sandbox>;
    /** Lazy and shared, so that each project is installed once, whichever gates ask. */
    projects: () => Promise<Projects>;
    judge: JudgeChoice;
    onProgress: (progress: Progress) => void;
}
export interface GateOutput {
    checks: Check[];
    warnings: Finding[];
    /** Subjects that later gates are to leave alone. */
    stopped?: string[];
    /** What a reviewer wants to know first. It holds no untrusted text. */
    lead?: string;
    scorecards?: Scorecard[];
    /** Subjects whose passed checks ran no code, though the gate's mostly do. */
    unproved?: string[];
}
/** A gate returns data. It never prints, calls GitHub or derives a status. */
export interface Gate {
    /** Whether a passed check means that code ran. Without one such check, nothing is `passed` overall. */
    runsCode: boolean;
    /** Whether the `accept-label` turns its failures into warnings. */
    isAcceptable?: boolean;
    run(context: GateContext): Promise<GateOutput>;
}
export declare function joinOutputs(outputs: readonly GateOutput[]): GateOutput;

import type { Change } from "../change/change.js";
import type { Config } from "../config/config.js";
import type { JudgeChoice } from "../scoring/judge/choose.js";
import type { Projects } from "../project/projects.js";
import { type FilesRun } from "../report/files-run.js";
import type { Check, Finding, GateResult, Scorecard } from "../report/report.js";
import { type Sentences } from "../report/sentences.js";
import type { Runtime, Sandbox } from "../sandbox/sandbox.js";
export interface Progress {
    gate: string;
    done: number;
    total: number;
    /** What the gate is waiting for, such as "installing". */
    step?: string;
}
export type EarlierResult = GateResult & Pick<GateOutput, "flakyTests" | "pinningTests">;
export interface GateContext {
    change: Change;
    config: Config;
    /** It names what the run leaves in the temporary folder. */
    runId: string;
    signal: AbortSignal;
    earlier: ReadonlyMap<string, EarlierResult>;
    jobs: number;
    onUnavailable: "error" | "skip";
    /** Lazy and shared. Throws `SandboxUnavailableError`. */
    sandbox: (runtime: Runtime) => Promise<Sandbox>;
    /** Lazy and shared, so that each project is installed once, whichever gates ask. */
    projects: () => Promise<Projects>;
    judge: JudgeChoice;
    onProgress: (progress: Progress) => void;
    /** For a gate that takes long: a subject's part of its output, as soon as that is known. The last counts. */
    onSubjectDone: (subject: {
        id: string;
    }, output: GateOutput) => unknown;
}
export interface GateOutput {
    checks: Check[];
    warnings: Finding[];
    /** Subjects that later gates are to leave alone. */
    stopped?: string[];
    sentences?: Sentences;
    filesRun?: Partial<FilesRun>;
    scorecards?: Scorecard[];
    /** For later gates: the keys of the tests that failed once and passed once. */
    flakyTests?: string[];
    /** And of those that would not pass without the change. */
    pinningTests?: string[];
}
/** For a gate whose last word needs every shard's projects. Each shard saves its part as `shard.GATE`. */
export interface Join<Partial> {
    /**
     * Zod's, of a saved part, which is not trusted. On demand, as only a merge needs it. The type does not name Zod,
     * which the package's users do not have.
     */
    schema(): Promise<{
        parse(saved: unknown): Partial;
    }>;
    /** Whether this part can make the conclusion fail. If so, a reviewer's acceptance is saved with it. */
    canFail(part: Partial): boolean;
    /** The parts are in the order of their shards. */
    conclude(parts: readonly Partial[]): GateOutput;
}
/** A gate returns data. It never prints, calls GitHub or derives a status. */
export interface Gate<Partial extends object = never> {
    checksResponses?: boolean;
    /** Whether each shard takes some projects. Otherwise only the last one gets the codebases. */
    splitsProjects?: boolean;
    /** Whether the `accept-label` turns its failures into warnings. */
    isAcceptable?: boolean;
    /** Reads what `run` will need and keeps it, while the host would only wait for an install. It starts no sandbox. */
    readAhead?(context: GateContext): Promise<unknown>;
    /** `partial` comes only from a shard, and is what `join` concludes from. */
    run(context: GateContext): Promise<GateOutput & {
        partial?: Partial;
    }>;
    join?: Join<Partial>;
}
export declare function joinOutputs(outputs: readonly GateOutput[]): GateOutput;

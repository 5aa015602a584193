import type { Entry } from "../../support/tree.js";
import type { Sandbox } from "../sandbox.js";
/** In every step's environment: the workspace's `root`. */
export declare const ROOT_VARIABLE = "RUNPROOF_ROOT";
/** Only a container keeps these. */
export declare const WORKSPACE_LIMITS: {
    memoryMb: number;
    processes: number;
};
export declare const MAX_OUTPUT_BYTES: number;
export interface Step {
    /** Put below the root first. */
    files?: readonly Entry[];
    /** For `sh`, in the root. */
    script: string;
    network?: boolean;
    /** On the clock. */
    timeoutMs: number;
    /** Called when the sandbox has been given all the files. */
    onSent?: () => void;
}
/** A step without network, for data that is too large to hold. Its script has the root as `$1` too. */
export interface Transfer extends Pick<Step, "script" | "timeoutMs"> {
    /** A file of the host's, for its standard input. */
    from?: string;
    /** A new one, for its standard output. */
    to?: string;
}
export interface Ending {
    /** Null when it was stopped or killed. */
    exitCode: number | null;
    /** The end of both streams. */
    output: string;
    stoppedBy: "time" | "memory" | "output" | null;
}
export interface StepResult extends Ending {
    /** What the script left in the folder `results`, by path. */
    results: ReadonlyMap<string, string>;
    /** When a limit stopped it, by the sandbox's clock, in milliseconds since 1970. */
    stoppedAt?: number;
}
export interface CommandEnding extends Pick<Ending, "stoppedBy"> {
    /** After a signal, 128 plus its number. */
    exitCode: number;
    stdout: string;
    stderr: string;
}
/** A folder that lasts from one step to the next. No process does. */
export interface Workspace {
    readonly name: string;
    readonly whyNotIsolated?: string;
    /** Its path as steps see it. It holds `build`, `home` and `results`. */
    readonly root: string;
    /** One at a time. Our own faults throw. */
    run(step: Step): Promise<StepResult>;
    /** The same, for a step whose streams are wanted in place of results. */
    runCommand(step: Step): Promise<CommandEnding>;
    pipe(transfer: Transfer): Promise<Ending>;
    /** Runs programs that can read the workspace, with its `venv` as their Python. */
    readonly programs: Sandbox;
    close(): Promise<void>;
}

export declare const SANDBOX_NAMES: readonly ["piston", "docker", "local"];
export type SandboxName = (typeof SANDBOX_NAMES)[number];
export declare const RUNTIMES: readonly ["node", "python"];
export type Runtime = (typeof RUNTIMES)[number];
export interface Program {
    runtime: Runtime;
    /** Written into a fresh working folder. Names are ours and have no folder part. */
    files: Record<string, string>;
    /** For the runtime's interpreter. */
    args: string[];
    /** Whether the last argument is a Python script that only defines things, `main` among them. It may be loaded once. */
    isReusable?: boolean;
    /** Only in a workspace. */
    env?: Record<string, string>;
}
/** Beside the sandbox's own PATH, and HOME and TMPDIR, which are the working folder. */
export declare const PROGRAM_ENV: {
    LANG: string;
    NO_COLOR: string;
    USER: string;
};
export interface Limits {
    /** Processor time plus idle time. Time spent queueing for a processor is free. */
    timeMs: number;
    memoryMb: number;
    /** Threads count too. */
    processes: number;
    outputBytes: number;
}
/** Room for the working folder. */
export declare const DISK_MB = 64;
export declare function limitsOf({ timeout, memoryMb }: {
    timeout: number;
    memoryMb: number;
}): Limits;
/** `cpu` and `waiting` are the two ways to use up the time; `starved` means that the machine gave it too little. */
export type StopCause = "cpu" | "waiting" | "starved" | "memory" | "processes" | "output";
/** Of the end of each stream. */
export declare const KEPT_BYTES: number;
export interface Execution {
    exitCode: number | null;
    signal: string | null;
    /** The end of each stream. */
    stdout: string;
    stderr: string;
    /** Whether less of standard output was kept than `KEPT_BYTES` allows. */
    isCut?: boolean;
    /** What the program wrote to file descriptor 3, where the harness reports. */
    report: string;
    stoppedBy: StopCause | null;
}
export interface Sandbox {
    readonly name: string;
    /** Absent when programs are isolated from the host. */
    readonly whyNotIsolated?: string;
    /** Makes the runtime ready for `expected` programs and describes it, or throws `SandboxUnavailableError`. */
    prepare(runtime: Runtime, limits: Limits, expected?: number): Promise<string>;
    /** Stateless: no program sees another. Our own faults throw, as does `SandboxLimitError`. */
    run(program: Program, limits: Limits): Promise<Execution>;
    /** Ends whatever still runs and removes all that the sandbox made. */
    close(): Promise<void>;
}
export interface SandboxSettings {
    /** How many programs run at once. */
    jobs: number;
    images: Record<Runtime, string>;
    piston?: {
        url: string;
        authorization?: string;
        startUpMs?: number;
    };
    /** The Docker network of steps that have one. */
    setupNetwork?: string;
    /** Names all that a run makes, so that it can be found after a kill. */
    runId: string;
    signal: AbortSignal;
}

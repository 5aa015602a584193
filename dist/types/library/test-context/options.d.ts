export interface TestContextOptions {
    /** By default, the current folder. */
    cwd?: string;
    /** The diff starts at the merge base with this ref. By default, at HEAD. */
    base?: string;
    /** Where commands run, on a copy of the files. `true` is `auto`. By default they run on this machine, in `cwd`. */
    sandbox?: boolean | "auto" | "docker" | "local";
    /** In a sandbox: the Docker image. By default, detected. */
    image?: string;
    /** In a sandbox: the install command, `reuse`, or "" for none. By default, detected. */
    setup?: string;
    /** In a sandbox: the Docker network of steps that have one. */
    setupNetwork?: string;
    /** In a sandbox: whether commands have the network. */
    network?: boolean;
    /** Variables for every command. */
    env?: Record<string, string>;
    /** Seconds for each command. By default, 120. */
    timeout?: number;
    /** Aborting ends the running command, which rejects. */
    signal?: AbortSignal;
}
export type CheckedOptions = TestContextOptions & {
    cwd: string;
    timeout: number;
};
export declare const CONTEXT_KEYS: string[];
/** A misspelt or forgotten `sandbox` would run the code on this machine. */
export declare function checkOptions(options: TestContextOptions): CheckedOptions;

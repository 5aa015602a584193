/** A fault of usage, configuration or the sandbox. Wrong code is a verdict and is never thrown. */
export declare class RunproofError extends Error {
    readonly problem: string;
    readonly remedy: string;
    name: string;
    constructor(problem: string, remedy: string, options?: ErrorOptions);
}
/** A sandbox cannot be used here at all, as opposed to one that broke during a run. */
export declare class SandboxUnavailableError extends RunproofError {
    name: string;
}
/** A limit of the sandbox's own, lower than the configured ones, kept the code from a verdict. */
export declare class SandboxLimitError extends RunproofError {
    name: string;
}
export declare function messageOf(error: unknown): string;
export declare function codeOf(error: unknown): string | undefined;
/** For the user. Anything but a `RunproofError` is a bug, and says so. */
export declare function explain(error: unknown): string;

import type { LanguageSettings } from "../../config/build-languages.js";
export interface TestResult {
    success: boolean;
    /** The end of standard output and standard error. */
    output: string;
    /** The command's exit code, or -1 where it gave none: it or the test file is missing, or a limit stopped it. */
    returnCode: number;
}
export interface TestRunnerConfig {
    /** Over the shipped `python`, `typescript` and `javascript`. */
    languages?: Record<string, LanguageSettings>;
    /** Run in Docker. By default, on this machine. */
    sandbox?: boolean | "docker" | "local";
    /** By default, the image that blocks of the language get. */
    sandboxImage?: string;
    /** Another name for `sandboxImage`. */
    image?: string;
    /** In seconds. By default, 900. */
    timeout?: number;
    signal?: AbortSignal;
}

import { type LanguageSettings } from "./languages.js";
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
/** Keeps a build folder's modules and their tests, and runs those. No name or link leads out of the folder. */
export declare class TestRunner {
    private readonly config;
    /** Absolute. It is made by the first write. */
    readonly buildDir: string;
    private readonly languages;
    constructor(buildDir: string, config?: TestRunnerConfig);
    getCodePath(moduleName: string, language?: string): string;
    getTestPath(moduleName: string, language?: string): string;
    codeExists(moduleName: string, language?: string): boolean;
    testExists(moduleName: string, language?: string): boolean;
    readCode(moduleName: string, language?: string): string | null;
    readTests(moduleName: string, language?: string): string | null;
    /** Gives the path that it wrote. */
    writeCode(moduleName: string, content: string, language?: string): string;
    writeTests(moduleName: string, content: string, language?: string): string;
    /** Only the base name of `filename` counts. */
    writeFile(filename: string, content: string): string;
    /** Whatever goes wrong is a failed result. It rejects only when `signal` aborts. */
    runTests(moduleName: string, language?: string): Promise<TestResult>;
    private languageOf;
    private pathOf;
    /** Whether the path, or its nearest parent that is there, lies in the folder once links are followed. */
    private staysInside;
    private holds;
    private read;
    private write;
}

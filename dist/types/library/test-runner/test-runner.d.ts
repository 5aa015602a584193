import type { TestResult, TestRunnerConfig } from "./types.js";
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

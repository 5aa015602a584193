import type { LanguageConfig } from "./config.js";
import type { Runtime } from "../sandbox/sandbox.js";
/** Our tool that lets Node load TypeScript. A test command may name it. */
export declare const LOADER = "loader.cjs";
export interface TestLanguage {
    extension: string;
    testExtension: string;
    testFilenamePattern: string;
    /** `{file}` is the test file, and `{tools}` the folder of our own helpers. */
    testCommand: readonly string[];
    /** `{build_dir}` is the build folder. */
    env: Readonly<Record<string, string>>;
}
export declare const PYTHON: TestLanguage;
/** With the keys of `TestLanguage`, or as the config file spells them. */
export type LanguageSettings = Partial<TestLanguage> | LanguageConfig;
/** The shipped languages, each key of which can be replaced, and the user's own. */
export declare function resolveLanguages(given?: Readonly<Record<string, LanguageSettings>>): Map<string, TestLanguage>;
export declare function runtimeOf({ extension, testCommand: [program] }: TestLanguage): Runtime;
/** Whether it names our loader. A user may write either part, so no field can say it. */
export declare function needsCompiler({ testCommand, env }: TestLanguage): boolean;
export declare function testFileOf(name: string, { testFilenamePattern, testExtension }: TestLanguage): string;
export type Placeholders = Record<"file" | "build_dir" | "tools", string>;
/** Other braces stay as they are. */
export declare function fill(text: string, values: Placeholders): string;
/** Only a list of paths can have another put before it. */
export declare function isPathList(name: string, value: string): boolean;

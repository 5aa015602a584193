import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, posix, resolve } from "node:path";
import { decodeText } from "../../support/decode.js";
import { messageOf, RunproofError } from "../../support/errors.js";
import { refuseUnknownKeys } from "../../support/keys.js";
import { isInside } from "../../support/paths.js";
import { PYTHON, resolveLanguages, type TestLanguage, testFileOf } from "../../config/build-languages.js";
import type { TestResult, TestRunnerConfig } from "./types.js";

const CONFIG_KEYS = ["languages", "sandbox", "sandboxImage", "image", "timeout", "signal"];

/** Keeps a build folder's modules and their tests, and runs those. No name or link leads out of the folder. */
export class TestRunner {
  /** Absolute. It is made by the first write. */
  readonly buildDir: string;
  private readonly languages: ReadonlyMap<string, TestLanguage>;

  constructor(
    buildDir: string,
    private readonly config: TestRunnerConfig = {},
  ) {
    // A misspelt `sandbox` would run the code on this machine.
    refuseUnknownKeys(config, CONFIG_KEYS, "a key of TestRunner's config");
    this.buildDir = resolve(buildDir);
    this.languages = resolveLanguages(config.languages);
  }

  getCodePath(moduleName: string, language?: string): string {
    return this.pathOf(moduleName, moduleName + this.languageOf(language).extension);
  }

  getTestPath(moduleName: string, language?: string): string {
    return this.pathOf(moduleName, testFileOf(moduleName, this.languageOf(language)));
  }

  codeExists(moduleName: string, language?: string): boolean {
    return this.holds(this.getCodePath(moduleName, language));
  }

  testExists(moduleName: string, language?: string): boolean {
    return this.holds(this.getTestPath(moduleName, language));
  }

  readCode(moduleName: string, language?: string): string | null {
    return this.read(this.getCodePath(moduleName, language));
  }

  readTests(moduleName: string, language?: string): string | null {
    return this.read(this.getTestPath(moduleName, language));
  }

  /** Gives the path that it wrote. */
  writeCode(moduleName: string, content: string, language?: string): string {
    return this.write(this.getCodePath(moduleName, language), content);
  }

  writeTests(moduleName: string, content: string, language?: string): string {
    return this.write(this.getTestPath(moduleName, language), content);
  }

  /** Only the base name of `filename` counts. */
  writeFile(filename: string, content: string): string {
    const name = posix.basename(filename.replaceAll("\\", "/"));
    return this.write(this.pathOf(name, name), content);
  }

  /** Whatever goes wrong is a failed result. It rejects only when `signal` aborts. */
  async runTests(moduleName: string, language?: string): Promise<TestResult> {
    try {
      const file = this.getTestPath(moduleName, language);
      if (!this.holds(file)) throw new RunproofError(`The test file ${file} was not found.`, "Write the tests first.");
      const { runTestFile } = await import("./test-file.js");
      return await runTestFile(this.buildDir, file, this.languageOf(language), this.config);
    } catch (error) {
      this.config.signal?.throwIfAborted();
      return { success: false, output: messageOf(error), returnCode: -1 };
    }
  }

  private languageOf(name = "python"): TestLanguage {
    return this.languages.get(name.toLowerCase()) ?? this.languages.get("python") ?? PYTHON;
  }

  private pathOf(name: string, file: string): string {
    const path = join(this.buildDir, file);
    if (/^\.?$|\0|(^|[/\\])\.\.([/\\]|$)/.test(name) || isAbsolute(name) || !isInside(this.buildDir, path))
      throw new RunproofError(`"${name}" names nothing within the build folder.`, "Give a relative name without `..`.");
    return path;
  }

  /** Whether the path, or its nearest parent that is there, lies in the folder once links are followed. */
  private staysInside(path: string): boolean {
    if (path === this.buildDir) return true;
    if (!lstatSync(path, { throwIfNoEntry: false })) return this.staysInside(dirname(path));
    return existsSync(path) && isInside(realpathSync(this.buildDir), realpathSync(path));
  }

  private holds(path: string): boolean {
    return existsSync(path) && this.staysInside(path) && statSync(path).isFile();
  }

  private read(path: string): string | null {
    return this.holds(path) ? decodeText(readFileSync(path)) : null;
  }

  private write(path: string, content: string): string {
    if (!this.staysInside(path))
      throw new RunproofError(`${path} leads out of the build folder, through a link.`, "Remove the link.");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }
}

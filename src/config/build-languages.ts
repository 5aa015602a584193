import type { LanguageConfig } from "./config.js";
import type { Runtime } from "../sandbox/sandbox.js";
import { RunproofError } from "../support/errors.js";
import { suggest } from "../support/words.js";

/** Our tool that lets Node load TypeScript. A test command may name it. */
export const LOADER = "loader.cjs";

export interface TestLanguage {
  extension: string;
  testExtension: string;
  testFilenamePattern: string;
  /** `{file}` is the test file, and `{tools}` the folder of our own helpers. */
  testCommand: readonly string[];
  /** `{build_dir}` is the build folder. */
  env: Readonly<Record<string, string>>;
}

const nodeLanguage = (extension: string): TestLanguage => ({
  extension,
  testExtension: extension,
  testFilenamePattern: "{name}.test",
  testCommand: ["node", "--enable-source-maps", "--require", `{tools}/${LOADER}`, "--test", "{file}"],
  env: {},
});

export const PYTHON: TestLanguage = {
  extension: ".py",
  testExtension: ".py",
  testFilenamePattern: "test_{name}",
  testCommand: ["python3", "-B", "{tools}/python/runproof_run.py", "{file}"],
  env: { PYTHONPATH: "{build_dir}" },
};

const SHIPPED = new Map([
  ["python", PYTHON],
  ["typescript", nodeLanguage(".ts")],
  ["javascript", nodeLanguage(".js")],
]);
const KEYS = Object.keys(PYTHON);

/** With the keys of `TestLanguage`, or as the config file spells them. */
export type LanguageSettings = Partial<TestLanguage> | LanguageConfig;

/** The shipped languages, each key of which can be replaced, and the user's own. */
export function resolveLanguages(given: Readonly<Record<string, LanguageSettings>> = {}): Map<string, TestLanguage> {
  const own = Object.entries(given).map(
    ([name, settings]) => [name.toLowerCase(), resolveLanguage(name, settings)] as const,
  );
  return new Map([...SHIPPED, ...own]);
}

function resolveLanguage(name: string, settings: LanguageSettings): TestLanguage {
  const entries = Object.entries(settings).map(([spelling, value]: [string, unknown]) => {
    const key = spelling.replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase()).replace(/^envVars$/, "env");
    if (!KEYS.includes(key))
      throw new RunproofError(`"${spelling}" is not a key of the language ${name}.`, suggest(key, KEYS));
    return [key, value] as const;
  });
  const own = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Partial<TestLanguage>;
  const {
    extension,
    testCommand,
    testFilenamePattern = "test_{name}",
    env = {},
  } = { ...SHIPPED.get(name.toLowerCase()), ...own };
  if (extension === undefined || !Array.isArray(testCommand) || testCommand.length === 0)
    throw new RunproofError(
      `The language ${name} is not complete.`,
      "Give its extension, and its test command as a list of words.",
    );
  const values = Object.entries<unknown>(env).map(([variable, value]) => [variable, String(value)] as const);
  return {
    extension,
    testExtension: own.testExtension ?? extension,
    testFilenamePattern,
    testCommand,
    env: Object.fromEntries(values),
  };
}

export function runtimeOf({ extension, testCommand: [program = ""] }: TestLanguage): Runtime {
  return extension === ".py" || /^py/.test(program) ? "python" : "node";
}

/** Whether it names our loader. A user may write either part, so no field can say it. */
export function needsCompiler({ testCommand, env }: TestLanguage): boolean {
  return [...testCommand, ...Object.values(env)].some((word) => word.includes(`{tools}/${LOADER}`));
}

export function testFileOf(name: string, { testFilenamePattern, testExtension }: TestLanguage): string {
  return testFilenamePattern.replaceAll("{name}", () => name) + testExtension;
}

export type Placeholders = Record<"file" | "build_dir" | "tools", string>;

/** Other braces stay as they are. */
export function fill(text: string, values: Placeholders): string {
  return text.replace(/\{(file|build_dir|tools)\}/g, (_, key: keyof Placeholders) => values[key]);
}

/** Only a list of paths can have another put before it. */
export function isPathList(name: string, value: string): boolean {
  return name.endsWith("PATH") || value.includes("{build_dir}");
}

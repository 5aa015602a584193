import { posix } from "node:path";
import type { Codebase } from "../change/change.js";
import { roleOf } from "../change/roles.js";
import type { Config } from "../config/config.js";
import { isOtherLanguage } from "../languages/languages.js";
import { asStep, prepend, quote, script } from "../support/shell.js";
import type { Files } from "./files.js";
import { languageScript } from "./language-script.js";
import {
  needsCompiler,
  resolveLanguages,
  runtimeOf,
  type TestLanguage,
  testFileOf,
} from "../config/build-languages.js";
import { packagesPlan } from "./packages.js";
import { type Project, ROOT } from "./plan.js";

const NO_MODULE = /(^|\/)(__init__\.py|__main__\.py)$|\.(d|config)\.[cm]?[jt]s$/;
const NEEDS_PYTEST = /^(import|from) pytest\b|^\s*def test\w*\((?!(self)?\))/m;
/** Other extensions of the shipped languages. */
const KIN: Partial<Record<string, string>> = {
  ".mjs": ".js",
  ".cjs": ".js",
  ".jsx": ".js",
  ".mts": ".ts",
  ".cts": ".ts",
  ".tsx": ".ts",
};

interface ModuleFile {
  path: string;
  /** Undefined where none is configured for it. */
  language?: TestLanguage;
  /** Its own name, or for a test that of its module. */
  name: string;
  isTest: boolean;
}

function moduleFileOf(path: string, languages: readonly TestLanguage[]): ModuleFile[] {
  for (const language of languages) {
    const [before = "", after = ""] = testFileOf("\0", language).split("\0");
    const text = before.includes("/") || path.startsWith(before) ? path : posix.basename(path);
    if (text.startsWith(before) && text.endsWith(after) && text.length > before.length + after.length)
      return [{ path, language, name: posix.basename(text.slice(before.length, -after.length)), isTest: true }];
  }
  const { name, ext } = posix.parse(path);
  const language =
    languages.find(({ extension }) => extension === ext) ?? languages.find(({ extension }) => extension === KIN[ext]);
  const tested = /^(.+)[._](test|spec)$/.exec(name)?.[1];
  if (language && tested !== undefined) return [{ path, language, name: tested, isTest: true }];
  const isModule =
    (language ?? isOtherLanguage(ext.slice(1))) && /source|example/.test(roleOf(path)) && !NO_MODULE.test(path);
  return isModule ? [{ path, language, name, isTest: false }] : [];
}

/** The module of that name, beside the test if there are several. */
function moduleOf(test: ModuleFile, modules: readonly ModuleFile[]): ModuleFile | undefined {
  const named = modules.filter(
    ({ name, language }) =>
      name === test.name && language && test.language && runtimeOf(language) === runtimeOf(test.language),
  );
  const isNear = ({ path }: ModuleFile): boolean =>
    posix.dirname(path) === posix.dirname(test.path).replace(/(^|\/)(tests?|__tests__)$|^test_/, "") ||
    posix.dirname(path) === posix.dirname(test.path);
  return named.find(isNear) ?? (named.length === 1 ? named[0] : undefined);
}

/** The files of a folder that no manifest governs: each module with its tests, or with none. */
export async function modulesOf(
  codebase: Codebase,
  files: Files,
  paths: readonly string[],
  config: Config,
): Promise<Project[]> {
  // The user's own come first.
  const languages = [...resolveLanguages(config.languages).values()].reverse();
  const sources = paths.flatMap((path) => moduleFileOf(path, languages));
  const [tests, modules] = [sources.filter(({ isTest }) => isTest), sources.filter(({ isTest }) => !isTest)];
  const texts = await Promise.all(
    tests.filter(({ path }) => path.endsWith(".py")).map(({ path }) => files.text(".", path)),
  );
  const wantsPytest =
    texts.some((text) => NEEDS_PYTEST.test(text)) || paths.some((path) => path.endsWith("conftest.py"));
  const { setup } = config.projectOverrides;

  const project = ({ path, name, language }: ModuleFile, test?: ModuleFile): Project => {
    const runtime = language ? runtimeOf(language) : "node";
    const plan = packagesPlan(runtime, config, runtime === "python" && wantsPytest ? ["pytest"] : []);
    const reuse = setup === "reuse";
    const remedy = language
      ? `Write them in ${testFileOf(name, language)}.`
      : "Add its language under `languages` in the config.";
    return {
      id: codebase.prefix + path,
      codebase,
      module: { file: path, name },
      planOn: () =>
        Promise.resolve({
          ...plan,
          setup: {
            ...plan.setup,
            reuse,
            script: script(plan.setup.script, setup !== undefined && !reuse && asStep(setup)) || undefined,
          },
          test:
            test?.language &&
            script(
              runtime === "python" &&
                prepend("PYTHONPATH", `${ROOT}/${quote(posix.join("build", posix.dirname(path)))}`),
              languageScript(test.language, test.path),
            ),
          testNeedsCompiler: test?.language && needsCompiler(test.language),
          remedy,
        }),
    };
  };
  const pairs = tests.map((test) => ({ test, module: moduleOf(test, modules) }));
  const untested = modules.filter((module) => !pairs.some((pair) => pair.module === module));
  return [
    ...pairs.map(({ test, module }) => project(module ?? test, test)),
    ...untested.map((module) => project(module)),
  ];
}

import { prepend, quote, script } from "../support/shell.js";
import { isPathList, type TestLanguage } from "../config/build-languages.js";
import { ROOT } from "./plan.js";

/** Runs a file of tests in a workspace. `file` is its path within the build folder. */
export function languageScript({ testCommand, env }: TestLanguage, file: string): string {
  const paths: Partial<Record<string, string>> = {
    "{file}": `build/${file}`,
    "{build_dir}": "build",
    "{tools}": "tools",
  };
  const word = (text: string): string =>
    text
      .split(/(\{(?:file|build_dir|tools)\})/)
      .filter(Boolean)
      .map((part) => (Object.hasOwn(paths, part) ? `${ROOT}/${quote(paths[part] ?? "")}` : quote(part)))
      .join("") || "''";
  return script(
    ...Object.entries(env).map(([name, value]) =>
      isPathList(name, value) ? prepend(name, word(value)) : `export ${name}=${word(value)}`,
    ),
    testCommand.map(word).join(" "),
  );
}

import { memoize } from "../../../support/memoize.js";
import type { Loading } from "../../reader.js";
import { BUNDLER, COMPILER } from "../bundlers.js";
import type { JavaScriptCode } from "./code.js";

/** A file as CommonJS, with the file that each of its imports leads to. */
interface Compiled {
  code: string;
  files: Record<string, string>;
}

function compile(path: string, code: JavaScriptCode): Compiled {
  const files = code.importsOf(path).flatMap(({ specifier }) => {
    const target = code.targetsOf(path)(specifier);
    return "file" in target ? [[specifier, target.file] as const] : [];
  });
  return { code: code.commonJsOf(path), files: Object.fromEntries(files) };
}

/** Node loads what the project leaves to Node. What it would bundle or compile first is compiled here. */
export function loadingOf(paths: readonly string[], code: JavaScriptCode): Loading {
  const importedBy = memoize((path: string) =>
    code.importsOf(path).flatMap(({ specifier }) => {
      const target = code.targetsOf(path)(specifier);
      return target.kind === "own" && !/\.d\.[cm]?ts$/.test(target.file) ? target.file : [];
    }),
  );
  const reachedFrom = (starts: readonly string[]): string[] => {
    const reached = new Set(starts);
    for (const path of reached) for (const other of importedBy(path)) reached.add(other);
    return [...reached];
  };
  const needsCompiler = memoize(
    (path: string) =>
      /(tsx?|jsx)$/.test(path) ||
      /^\s*(return )?\(?<[A-Za-z>]|\/>\)?;?$/m.test(code.textOf(path).replace(/`[^`]*`|\/\*[^]*?\*\//g, "")) ||
      ([BUNDLER, COMPILER].some((tool) => code.dependsOn(path, tool)) && /^(import|export)\b/m.test(code.textOf(path))),
  );
  const compiled = new Set(paths.filter((path) => reachedFrom([path]).some(needsCompiler)));
  const groups = [paths.filter((path) => !compiled.has(path)), [...compiled]].filter(({ length }) => length > 0);
  const modules = reachedFrom([...compiled]).map((path) => [path, compile(path, code)] as const);
  return { groups, compiled, details: { entries: [...compiled], modules: Object.fromEntries(modules) } };
}

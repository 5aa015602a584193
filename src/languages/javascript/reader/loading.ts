import { memoize, once } from "../../../support/memoize.js";
import type { Loading } from "../../reader.js";
import { BUNDLER, COMPILER } from "../bundlers.js";
import type { JavaScriptCode } from "./code.js";

const SERVED_FOLDER = /(^|\/)(public|static|www)\//;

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

function scriptsOfPages({ snapshot: { texts } }: JavaScriptCode): string[] {
  const sources = [...texts]
    .filter(([path]) => path.endsWith(".html"))
    .flatMap(([, text]) => [...text.matchAll(/<script[^>]*\ssrc=["'][./]*([^"'?]+\.m?js)/g)]);
  return [...texts.keys()].filter((path) => sources.some(([, source = ""]) => `/${path}`.endsWith(`/${source}`)));
}

/** Node loads what the project leaves to Node. What it gives to a bundler, a compiler or a browser is compiled here. */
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
  const pageScripts = once(() => new Set(reachedFrom(scriptsOfPages(code))));
  const isForPages = (path: string): boolean => SERVED_FOLDER.test(path) || pageScripts().has(path);
  const needsCompiler = memoize(
    (path: string) =>
      /(tsx?|jsx)$/.test(path) ||
      /^\s*(return )?\(?<[A-Za-z>]|\/>\)?;?$/m.test(code.textOf(path).replace(/`[^`]*`|\/\*[^]*?\*\//g, "")) ||
      (/^(import|export)\b/m.test(code.textOf(path)) &&
        ([BUNDLER, COMPILER].some((tool) => code.dependsOn(path, tool)) || isForPages(path))),
  );
  const compiled = new Set(paths.filter((path) => reachedFrom([path]).some(needsCompiler)));
  const groups = [paths.filter((path) => !compiled.has(path)), [...compiled]].filter(({ length }) => length > 0);
  const modules = reachedFrom([...compiled]).map((path) => [path, compile(path, code)] as const);
  return { groups, compiled, details: { entries: [...compiled], modules: Object.fromEntries(modules) } };
}

import type TypeScript from "typescript";
import { loadCompiler } from "../../languages/javascript/compiler.js";
import { readAsset } from "../../support/assets.js";
import { memoize, once } from "../../support/memoize.js";

/** The compiler's `lib` files and Node's types, by path. `scripts/declarations.js` packs them. */
const declarations = once(() => JSON.parse(readAsset("typescript/declarations.json")) as Record<string, string>);

const parsedDeclarations = memoize((path: string) => parseFile(path, declarations()[path] ?? ""));

export function parseFile(path: string, text: string): TypeScript.SourceFile {
  const ts = loadCompiler();
  const options: TypeScript.CreateSourceFileOptions = {
    languageVersion: ts.ScriptTarget.ESNext,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    // As modules, blocks that share a program do not share their names.
    setExternalModuleIndicator: /\.d\.[cm]?ts$/.test(path)
      ? undefined
      : (file) => Object.assign(file, { externalModuleIndicator: true }),
  };
  return ts.createSourceFile(path, text, options, true);
}

/** It holds `files` and our own declarations. No import, reference or link leads to a file of the host. */
export function hostOf(files: ReadonlyMap<string, string>): TypeScript.CompilerHost {
  const readFile = (path: string): string | undefined => files.get(path) ?? declarations()[path];
  return {
    readFile,
    fileExists: (path) => readFile(path) !== undefined,
    getSourceFile(path) {
      const text = files.get(path);
      if (text !== undefined) return parseFile(path, text);
      return Object.hasOwn(declarations(), path) ? parsedDeclarations(path) : undefined;
    },
    getDefaultLibFileName: () => "/lib/lib.esnext.d.ts",
    getDefaultLibLocation: () => "/lib",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile: () => undefined,
  };
}

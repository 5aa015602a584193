import type TypeScript from "typescript";
import { loadCompiler } from "../compiler.js";
import type { JavaScriptCode } from "./code.js";

/**
 * The files and what they import, with no library and no package: whatever comes from those is `any`. That is quick,
 * and leaves the compiler only what the repository itself says.
 */
export function programOf(paths: readonly string[], code: JavaScriptCode, followsImports = true): TypeScript.Program {
  const ts = loadCompiler();
  const options: TypeScript.CompilerOptions = {
    ...{ allowJs: true, checkJs: true, noLib: true, types: [], noEmit: true, noResolve: !followsImports },
    // Otherwise an object in JavaScript is taken to have every member.
    ...{ strict: false, noImplicitAny: true },
    ...{ target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, jsx: ts.JsxEmit.Preserve },
    allowImportingTsExtensions: true,
  };
  const has = (path: string): boolean => code.snapshot.texts.has(path.slice(1));
  const host: TypeScript.CompilerHost = {
    fileExists: has,
    readFile: () => undefined,
    getSourceFile: (path) => (has(path) ? code.fileOf(path.slice(1)) : undefined),
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const target = code.targetsOf(importer.slice(1))(text);
        if (target.kind !== "own" || code.usesFlow(target.file)) return { resolvedModule: undefined };
        const extension = /(\.d)?\.\w+$/.exec(target.file)?.[0] ?? "";
        return { resolvedModule: { resolvedFileName: `/${target.file}`, extension } };
      }),
    getDefaultLibFileName: () => "/lib.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile: () => undefined,
  };
  return ts.createProgram(
    paths.map((path) => `/${path}`),
    options,
    host,
  );
}

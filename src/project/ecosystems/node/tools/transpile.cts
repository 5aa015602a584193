// Lets Node load a folder's own files as they were written: TypeScript or JavaScript, with `import` or `require`.
import fs = require("node:fs");
import path = require("node:path");
import vm = require("node:vm");
import type TypeScript from "typescript";

const TYPESCRIPT = /\.([cm]?ts|tsx|jsx)$/;
const COMMONJS_NAMES = {
  require: "process.getBuiltinModule('module').createRequire(import.meta.url)",
  module: "{exports:{}}",
  __filename: "import.meta.filename",
  __dirname: "import.meta.dirname",
};

function transpile(file: string, text: string): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const ts = require("../typescript/typescript.cjs") as typeof TypeScript;
  const { outputText, diagnostics: [fault] = [] } = ts.transpileModule(text, {
    fileName: file,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      moduleDetection: ts.ModuleDetectionKind.Legacy,
      jsx: ts.JsxEmit.ReactJSX,
      experimentalDecorators: !text.includes("DecoratorContext"),
      useDefineForClassFields: false,
      inlineSourceMap: true,
    },
  });
  if (fault === undefined) return outputText;
  const error = new SyntaxError(ts.flattenDiagnosticMessageText(fault.messageText, "\n"));
  error.stack = `SyntaxError: ${error.message}\n    at ${file}:${text.slice(0, fault.start).split("\n").length}:1`;
  throw error;
}

function isCommonJs(code: string): boolean {
  try {
    return Boolean(vm.compileFunction(code, ["exports", ...Object.keys(COMMONJS_NAMES)]));
  } catch {
    return false;
  }
}

export = {
  isOurs: (file: string): boolean =>
    !file.includes(`${path.sep}node_modules${path.sep}`) && (TYPESCRIPT.test(file) || file.endsWith(".js")),

  load(file: string): { format: "module" | "commonjs"; source: string } {
    const text = fs.readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
    const code = TYPESCRIPT.test(file) ? transpile(file, text) : text;
    if (isCommonJs(code)) return { format: "commonjs", source: code };
    const wanted = Object.entries(COMMONJS_NAMES).filter(
      ([name]) =>
        RegExp(`\\b${name}\\b`).test(code) && !RegExp(`\\b(const|let|var|function|import|as) ${name}\\b`).test(code),
    );
    // On the first line, so that no line moves.
    return { format: "module", source: wanted.map(([name, value]) => `const ${name}=${value};`).join("") + code };
  },

  /** What a bundler would try for a path: TypeScript in place of `.js`, extensions, and an index. */
  candidatesFor(specifier: string): string[] {
    const ends = [".ts", ".tsx", ".js", ".mjs", ".cjs", ".jsx", "/index.ts", "/index.js"];
    return [specifier.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), ...ends.map((end) => specifier + end)];
  },
};

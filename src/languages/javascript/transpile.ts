import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { once } from "../../support/memoize.js";
import { loadCompiler, usesLegacyDecorators } from "./compiler.js";

export interface Transpiled {
  code: string;
  /** The compiler joins lines, so the column counts too. */
  sourceLine: (line: number, column?: number) => number;
}

/** Turns TypeScript, JSX and decorators into JavaScript that Node 18 runs. Imports and exports keep their style. */
export function transpile(code: string, hasJsx: boolean): Transpiled {
  const ts = loadCompiler();
  const { outputText, sourceMapText = "" } = ts.transpileModule(code, {
    fileName: hasJsx ? "block.tsx" : "block.ts",
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      jsx: ts.JsxEmit.ReactJSX,
      experimentalDecorators: usesLegacyDecorators(code),
      // The older order of initialisation runs code that was written for either.
      useDefineForClassFields: false,
      moduleDetection: hasJsx ? ts.ModuleDetectionKind.Force : ts.ModuleDetectionKind.Legacy,
      sourceMap: true,
    },
  });
  const map = once(() => new TraceMap(sourceMapText));
  return {
    code: outputText.replace(/\/\/# sourceMappingURL=block\.js\.map$/, ""),
    sourceLine(line, column = 0) {
      const position = { line: Math.max(line, 1), column };
      return (
        originalPositionFor(map(), position).line ??
        originalPositionFor(map(), { ...position, bias: LEAST_UPPER_BOUND }).line ??
        1
      );
    },
  };
}

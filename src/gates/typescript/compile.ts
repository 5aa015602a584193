import type TypeScript from "typescript";
import { loadCompiler, usesLegacyDecorators } from "../../languages/javascript/compiler.js";
import { within } from "../../support/deadline.js";
import { hostOf } from "./library.js";

/** Files that may import each other, under paths of their own. */
export interface Bundle {
  files: ReadonlyMap<string, string>;
  /** The files to check. */
  roots: readonly string[];
}

export interface Problem {
  code: number;
  message: string;
  line: number;
  offset: number;
  /** The text that the compiler underlines. */
  text: string;
}

/** By path. A file on which the compiler ran out of time or stack has no entry. */
export type Problems = Map<string, Problem[]>;

export interface Settings {
  dom: boolean;
  strict: boolean;
}

const FILE_MS = 20_000;
const AFFECTS_OTHERS = /\bdeclare\s+(global|module)\b|\/\/\/\s*<reference\b|\bexport\s+as\s+namespace\b/;

/** One program takes a hundred blocks as fast as one. A bundle that adds to the globals gets its own. */
export function compile(bundles: readonly Bundle[], settings: Settings): Problems {
  const groups = new Map<unknown, Bundle[]>();
  for (const bundle of bundles.filter(({ roots }) => roots.length > 0)) {
    const isAlone = [...bundle.files].some(([path, text]) => /\.d\.[cm]?ts$/.test(path) || AFFECTS_OTHERS.test(text));
    const key = isAlone ? bundle : hasLegacyDecorators(bundle);
    groups.set(key, [...(groups.get(key) ?? []), bundle]);
  }
  return new Map([...groups.values()].flatMap((group) => [...compileTogether(group, settings)]));
}

function hasLegacyDecorators({ files }: Bundle): boolean {
  return [...files.values()].every((text) => !/(^|[\s{(])@\w/.test(text) || usesLegacyDecorators(text));
}

function compileTogether(bundles: readonly Bundle[], { dom, strict }: Settings): Problems {
  const ts = loadCompiler();
  const files = new Map(bundles.flatMap((bundle) => [...bundle.files]));
  const options: TypeScript.CompilerOptions = {
    strict,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    lib: ["esnext", ...(dom ? ["dom", "dom.iterable", "dom.asynciterable"] : [])].map((name) => `lib.${name}.d.ts`),
    types: ["node"],
    jsx: ts.JsxEmit.Preserve,
    experimentalDecorators: bundles.every(hasLegacyDecorators),
    useDefineForClassFields: false,
    allowImportingTsExtensions: true,
    allowUnreachableCode: true,
    allowUnusedLabels: true,
    noEmit: true,
  };
  const newProgram = (): TypeScript.Program => ts.createProgram([...files.keys()], options, hostOf(files));
  const problems: Problems = new Map();
  let program: TypeScript.Program | undefined;
  for (const path of bundles.flatMap(({ roots }) => roots)) {
    try {
      const current = (program ??= newProgram());
      const found = within(FILE_MS, () => problemsIn(current, path));
      // An interrupted checker cannot be trusted again.
      if (found === undefined) program = undefined;
      else problems.set(path, found);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      program = undefined;
    }
  }
  return problems;
}

function problemsIn(program: TypeScript.Program, path: string): Problem[] {
  const ts = loadCompiler();
  const file = program.getSourceFile(path) as TypeScript.SourceFile;
  const syntactic = program.getSyntacticDiagnostics(file);
  return (syntactic.length > 0 ? syntactic : program.getSemanticDiagnostics(file))
    .filter(({ category }) => category === ts.DiagnosticCategory.Error)
    .map(({ code, messageText, start = 0, length = 0 }) => ({
      code,
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      // The compiler also ends a line at U+2028.
      line: file.text.slice(0, start).split("\n").length,
      offset: start,
      text: file.text.slice(start, start + length),
    }));
}

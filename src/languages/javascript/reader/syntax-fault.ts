import { posix } from "node:path";
import type { ParserPlugin } from "@babel/parser";
import type TypeScript from "typescript";
import type { SyntaxFault } from "../../language.js";
import { loadCompiler } from "../compiler.js";
import { parseCode } from "../parse.js";
import type { JavaScriptCode } from "./code.js";
import { programOf } from "./program.js";

/** What a project's own Babel may be set up for. */
const PROPOSALS: ParserPlugin[] = [
  ...(["jsx", "decorators", "decoratorAutoAccessors", "doExpressions", "exportDefaultFrom"] as const),
  ...(["functionBind", "throwExpressions", "deprecatedImportAssert", "sourcePhaseImports"] as const),
  "deferredImportEvaluation",
];

/** One thing is declared or exported twice. TypeScript counts these among its type errors. */
const DECLARED_TWICE = new Set([2300, 2323, 2393, 2440, 2451, 2484, 2528]);
const FIRST_TYPE_ERROR = 2000;

/** Where Babel and TypeScript both refuse the file. Each knows some syntax that the other does not. */
export function syntaxFaultOf(path: string, code: JavaScriptCode): SyntaxFault | undefined {
  const [text, tag] = [code.textOf(path), posix.extname(path).slice(1)];
  const parsed = parseCode(text, tag);
  if ("program" in parsed) return undefined;
  const dialects: ParserPlugin[][] = code.usesFlow(path) ? [[...PROPOSALS, ["flow", { all: true }]]] : [PROPOSALS];
  const others = tag.includes("ts") ? [] : dialects.map((plugins) => parseCode(text, tag, { plugins }));
  if (others.some((other) => "program" in other)) return undefined;
  const { fault } = [parsed, ...others]
    .filter((attempt) => "fault" in attempt)
    .reduce((furthest, attempt) => (attempt.fault.line > furthest.fault.line ? attempt : furthest));

  const [program, file] = [programOf([path], code, false), code.fileOf(path)];
  if (program.getSyntacticDiagnostics(file).length > 0) return fault;
  const typeImports = typeImportsOf(file);
  const agrees = program
    .getSemanticDiagnostics(file)
    .filter(({ code: number }) => number < FIRST_TYPE_ERROR || DECLARED_TWICE.has(number))
    // A bundler drops such an import before it looks for clashes.
    .filter(({ start = 0, length = 0 }) => !typeImports.has(file.text.slice(start, start + length)))
    .some(({ start = 0 }) => file.getLineAndCharacterOfPosition(start).line + 1 === fault.line);
  return agrees ? fault : undefined;
}

function typeImportsOf(file: TypeScript.SourceFile): Set<string> {
  const ts = loadCompiler();
  const declarations = file.statements.filter(ts.isImportDeclaration).flatMap(({ importClause: clause }) => {
    const named = clause?.namedBindings;
    return clause ? [clause, ...(named && ts.isNamedImports(named) ? named.elements : [])] : [];
  });
  return new Set(declarations.filter(ts.isTypeOnlyImportDeclaration).flatMap(({ name }) => name?.text ?? []));
}

import type { Program } from "@babel/types";
import { once } from "../../support/memoize.js";
import type { Role } from "../harness-protocol.js";
import type { Snippet } from "../language.js";
import { HOOKS_NAME } from "./harness/hooks.js";
import { countedAssertions, type Insertion, instrument, originalColumn, trackedCalls } from "./instrument.js";
import { leadsTo, linkedImports, specifiersOf } from "./links.js";
import { declaredBy, outlineOf } from "./outline.js";
import { isTypeScript, parseCode } from "./parse.js";
import { transpile, type Transpiled } from "./transpile.js";
import { contains } from "./walk.js";

const COMMONJS_NAMES = ["require", "module", "exports", "__filename", "__dirname"];
const REPORTER = `--test-reporter=data:text/javascript,export default globalThis.${HOOKS_NAME}.reporter`;

const byOffset = (first: Insertion, second: Insertion): number => first.offset - second.offset;

export function readJavaScript(code: string, tag: string, role: Role = "block"): Snippet {
  const parsed = parseCode(code, tag);
  const script = "fault" in parsed ? untouched(code) : toScript(code, tag, parsed.program);
  const runnable = script.code === code ? parsed : parseCode(script.code, /^m[jt]s$/.test(tag) ? "mjs" : "js");
  const sourceLine = (line: number, column?: number): number => byLineFeeds(code, script.sourceLine(line, column));
  if ("fault" in runnable) {
    const syntaxFault = { ...runnable.fault, line: sourceLine(runnable.fault.line) };
    const toPart = (index: number) => ({ file: `block-${index}.cjs`, content: code });
    return { code, tag, statements: [], syntaxFault, imports: () => false, toPart, sourceLine };
  }

  const { program } = runnable;
  const statements = outlineOf(program, script.code, sourceLine);
  // Types leave nothing to run, but a block of them is a whole module and not an empty one.
  if (statements.length === 0 && "program" in parsed && parsed.program.body.length > 0) {
    statements.push({ line: 1, source: code, defines: [], uses: [], kind: "definition" });
  }
  const isModule =
    program.sourceType === "module" ||
    // CommonJS declares these itself.
    program.body.flatMap(declaredBy).some((name) => COMMONJS_NAMES.includes(name));
  const insertions = [
    ...(role === "tests" ? countedAssertions(script.code, program) : []),
    ...trackedCalls(script.code, program),
  ].sort(byOffset);
  const specifiers = once(() => (/["']\.\.?\//.test(code) ? specifiersOf(program) : []));
  return {
    code,
    tag,
    statements,
    imports: (file, from) => specifiers().some(({ value }) => leadsTo(value, file, from)),
    sourceLine: (line, column) => sourceLine(line, column && originalColumn(script.code, insertions, line, column)),
    toPart: (index, use, links) => ({
      role,
      importedAs: typeof use === "object" ? [] : undefined,
      file: `block-${index}.${isModule ? "mjs" : "cjs"}`,
      content: instrument(
        script.code,
        program,
        [
          ...insertions,
          ...(links?.parts.size
            ? linkedImports(specifiers(), links.parts, typeof use === "object" ? use.file : links.mainFile)
            : []),
        ].sort(byOffset),
        use,
      ),
      mixed:
        isModule && tag !== "mjs" && statements.some(({ uses }) => uses.some((name) => COMMONJS_NAMES.includes(name))),
      flags: script.code.includes("node:test") ? [REPORTER] : [],
    }),
  };
}

/** JavaScript also ends a line at U+2028 and U+2029. Editors do not. */
function byLineFeeds(code: string, line: number): number {
  if (!/[\u2028\u2029]/.test(code)) return line;
  return 1 + (code.match(/[\n\u2028\u2029]/g) ?? []).slice(0, line - 1).filter((end) => end === "\n").length;
}

function untouched(code: string): Transpiled {
  return { code, sourceLine: (line) => line };
}

function toScript(code: string, tag: string, program: Program): Transpiled {
  const hasJsx = contains(program, ({ type }) => type.startsWith("JSX"));
  const needsCompiler = isTypeScript(tag) || hasJsx || contains(program, ({ type }) => type === "Decorator");
  return needsCompiler ? transpile(code, hasJsx) : untouched(code);
}

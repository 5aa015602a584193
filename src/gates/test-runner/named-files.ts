// Blocks of a response that are named as files, and import each other.
import type { ThrownError } from "../../languages/harness-protocol.js";
import { inconclusive, type Verdict } from "../../report/verdict.js";
import { lineText, type Spot, type Unit } from "../blocks/judgement.js";

/** The named blocks that a run can import, if it imports any. Of two versions, the latest before `main` counts. */
export function filesFor(running: readonly Unit[], main: Unit, units: readonly Unit[]): Unit[] {
  const position = units.indexOf(main);
  const candidates = [...units.slice(position + 1).reverse(), ...units.slice(0, position)].filter(
    ({ file, language, snippet }) => file !== undefined && language === main.language && !snippet.syntaxFault,
  );
  const files = [...new Map(candidates.map((unit) => [unit.file as string, unit]))];
  const isImported = files.some(([name, unit]) =>
    running.some((other) => other !== unit && other.snippet.imports(name)),
  );
  return isImported ? files.map(([, unit]) => unit) : [];
}

const LINKING =
  /^cannot import name|^(partially initialized )?module '|provide an export|^Named export|require\(\) (of|cannot)|before initialization/;

/** A named block may show only a part of its file, and a bundler joins what Node does not. */
export function excuseImport({ name, message }: ThrownError, at: Spot | undefined): Verdict | undefined {
  if (/^(Syntax|Indentation|Tab)Error$/.test(name) && /^\s*(from|import) /.test(lineText(at)) && !LINKING.test(message))
    return inconclusive("needs-earlier-block", "It imports a block that does not compile.");
  const called = /^\W*(?:0 ?, )?([\w$]+)\S* is not a (?:function|constructor)/.exec(message)?.[1] ?? "";
  const isImported = at?.unit.snippet.statements.some(
    ({ defines, source }) => defines.includes(called) && /^import\b|\brequire\(/.test(source),
  );
  if (!LINKING.test(message) && !isImported) return undefined;
  return inconclusive("fragment", `The block that it imports may be only a part of its file (${name}: ${message}).`);
}

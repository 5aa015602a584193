import { inconclusive } from "../../report/verdict.js";
import type { Judgement, Unit } from "../blocks/judgement.js";
import { defines } from "./names.js";

const ASKS_FOR_CODE =
  /(?:#|\/\/|\/\*).{0,60}?(?:\bTODO\b|\byour (?:\w+ ){0,2}(?:code|logic|implementation|solution)\b|\b(?:code|logic|implementation)(?: goes)? here\b|\bimplement (?:this|me)\b)/i;
const NOT_CODE = /"""[^]*?"""|'''[^]*?'''|\/\*[^]*?\*\/|(?:#|\/\/).*/g;
const EMPTY_FUNCTION =
  /^(?:(?:async )?def [^\n]*:\s+(?:pass|\.\.\.|return(?: None)?|raise NotImplementedError.*)|[^{}]*(?:\)[^{}]*|=>\s*)\{\s*\};?)\s*$/;

/** A block whose every function is left for the reader to write runs to its end, and has shown nothing. */
export function asSkeleton(unit: Unit, units: readonly Unit[]): Judgement | undefined {
  const functions = unit.snippet.statements.filter(({ kind }) => kind === "definition");
  const [first] = functions;
  if (first === undefined || unit.role !== "block" || !ASKS_FOR_CODE.test(unit.snippet.code)) return undefined;
  const isEmpty = functions.every(
    ({ source }) => source.length < 2000 && EMPTY_FUNCTION.test(source.replace(NOT_CODE, "")),
  );
  // An outline is often followed by the real thing.
  const isFilledIn = units.some((other) => other !== unit && first.defines.some((name) => defines(other, name)));
  if (!isEmpty || isFilledIn) return undefined;
  const verdict = inconclusive("fragment", "It is a skeleton: its functions hold only placeholders.");
  return { verdict, at: { unit, line: first.line } };
}

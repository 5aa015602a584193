// Mutants that most likely do what the code does. No test could notice them, so they are not made.
import { branchesOf, type Mutation, mutatesCondition, type Point, type Span } from "../../languages/probes/code-map.js";
import { joined, tokensWithin } from "../../languages/syntax.js";
import type { Version } from "./changed-statements.js";

const SHORTCUT =
  /fast(er|[ -]?path)|short[ -]?c(ut|ircuit)|optimi[sz]|\bperf(ormance)?\b|cheap|expensive|allocat|common case|no need|needs no|unnecessary/i;
const POSITION = /\b([ijk]|\w*(idx|[iI]ndex)|pos|len|length|size)\b/;
const LIMIT = /\b([2-9]|\d\d+|[A-Z][A-Z_]+|_?(max|min|limit)\w*)\b/;
const NAME = /^(! |not )?(?:[\w$#]+ (?:\?\.|[.[]) )*([\w$#]+)(?: \])?$/;
const WITH_NOTHING = /^(?!.* (?:and|or|&&|\|\|) ).* (is not|is|[!=]==?) (?:None|null|undefined)$/;
const PROSE = /^f?["'`].*\w \w/;
/** In characters, for a comment, a comparison or a use. */
const NEARBY = 600;

function keyOf({ map }: Version, { from, to }: Span): string {
  return joined(tokensWithin(map.tokens, from, to));
}

function commentBefore({ text, map }: Version, { from }: Span): string {
  const start = Math.max(0, from - NEARBY);
  const previous = tokensWithin(map.tokens, start, from).at(-1);
  return text.slice(previous ? previous.from + previous.text.length : start, from);
}

/** Equal sides are no case of their own where a branch gives one of them, or a comparison has just dealt with them. */
function coversEquality(file: Version, branches: readonly Point[], { from, sides = [] }: Mutation): boolean {
  const keys = sides.map((side) => keyOf(file, side));
  const before = ` ${keyOf(file, { from: from - NEARBY, to: from })} `.replaceAll(" === ", " == ");
  return (
    branches.some((branch) => keys.includes(keyOf(file, branch).replace(/^return |^[\w$ .]+ = /, ""))) ||
    [keys, keys.toReversed()].some((pair) => before.includes(` ${pair.join(" == ")} `))
  );
}

/** A step further along a sequence finds nothing there. */
function movesPosition(file: Version, branches: readonly Point[], mutation: Mutation): boolean {
  const key = keyOf(file, mutation);
  const refuses = branches.some((branch) => /^(throw|raise) /.test(keyOf(file, branch)));
  return POSITION.test(key) && !LIMIT.test(key) && !refuses;
}

/** Whether it takes for granted what a condition checks to be there. The code then either crashes, or goes on idly. */
function dropsGuard(file: Version, point: Point, mutation: Mutation): boolean {
  const key = keyOf(file, mutation);
  const [, negation, name] = NAME.exec(key) ?? [];
  // What an early way out guards comes after it.
  const end = point.to + (negation ? NEARBY : 0);
  const isUsed = tokensWithin(file.map.tokens, mutation.to, end).some(({ text }) => text === name);
  const comparison = WITH_NOTHING.exec(key)?.[1];
  const meansPresent = comparison ? /not|!/.test(comparison) : !negation;
  return mutation.by?.toLowerCase() === String(meansPresent) && (comparison !== undefined || isUsed);
}

/** Whether it skips a way out that gives nothing, or the very value that was looked at. */
function skipsIdleReturn(file: Version, branches: readonly Point[], mutation: Mutation): boolean {
  const [, value] = /^return (.+)$/.exec(branches.map((branch) => keyOf(file, branch)).join()) ?? [];
  const idle = ["[ ]", "{ }", '""', ...keyOf(file, mutation).split(" ")];
  return mutation.kind === "false" && value !== undefined && idle.includes(value);
}

function choosesWording({ text }: Version, branches: readonly Point[]): boolean {
  const sources = branches.map(({ from, to }) => text.slice(from, to));
  return sources.every((source) => /^f?["'`]/.test(source)) && sources.some((source) => PROSE.test(source));
}

export function withoutHarmless(file: Version, point: Point): Mutation[] {
  if (!point.mutations.some(mutatesCondition)) return point.mutations;
  const branches = branchesOf(point, file.map);
  const isShortcut = [point, ...branches.slice(0, 1)].some((each) => SHORTCUT.test(commentBefore(file, each)));
  const isIncidental = isShortcut || choosesWording(file, branches);
  const isHarmless = (mutation: Mutation): boolean =>
    mutation.kind === "boundary"
      ? coversEquality(file, branches, mutation) || movesPosition(file, branches, mutation)
      : dropsGuard(file, point, mutation) || skipsIdleReturn(file, branches, mutation);
  return point.mutations.filter((mutation) => !mutatesCondition(mutation) || !(isIncidental || isHarmless(mutation)));
}

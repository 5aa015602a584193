// Mutants that most likely do what the code does. No test could notice them, so they are not made.
import { branchesOf, type Mutation, mutatesCondition, type Point, type Span } from "../../languages/probes/code-map.js";
import { joined, tokensWithin } from "../../languages/syntax.js";
import type { Version } from "./changed-statements.js";

const SHORTCUT =
  /fast(er|[ -]?path)|short[ -]?c(ut|ircuit)|optimi[sz]|\bperf(ormance)?\b|cheap|expensive|allocat|common case|no need|needs no|unnecessary/i;
/** It checks that there is something to index or to go through. */
const IS_NOT_EMPTY = /(^len .*|\. (length|size)) > [01]$/;
/** In characters, for a comment or an earlier comparison. */
const LOOK_BACK = 600;

function keyOf({ map }: Version, { from, to }: Span): string {
  return joined(tokensWithin(map.tokens, from, to));
}

function commentBefore({ text, map }: Version, { from }: Span): string {
  const start = Math.max(0, from - LOOK_BACK);
  const previous = tokensWithin(map.tokens, start, from).at(-1);
  return text.slice(previous ? previous.from + previous.text.length : start, from);
}

/** Equal sides are no case of their own where a branch gives one of them, or a comparison has just dealt with them. */
function coversEquality(file: Version, branches: readonly Point[], { from, sides = [] }: Mutation): boolean {
  const keys = sides.map((side) => keyOf(file, side));
  const before = ` ${keyOf(file, { from: from - LOOK_BACK, to: from })} `.replaceAll(" === ", " == ");
  return (
    branches.some((branch) => keys.includes(keyOf(file, branch).replace(/^return |^[\w$ .]+ = /, ""))) ||
    [keys, keys.toReversed()].some((pair) => before.includes(` ${pair.join(" == ")} `))
  );
}

/** Whether it takes for granted what a condition checks to be there. The code then either crashes, or goes on idly. */
function dropsGuard(file: Version, point: Point, mutation: Mutation): boolean {
  const key = keyOf(file, mutation);
  const [, negation, name] = /^(! |not )?(?:[\w$#]+ (?:\?\.|[.[]) )*([\w$#]+)(?: \])?$/.exec(key) ?? [];
  const isUsed = tokensWithin(file.map.tokens, mutation.to, point.to).some(({ text }) => text === name);
  const comparison = /^(?!.* (?:and|or|&&|\|\|) ).* (is not|is|[!=]==?) (None|null|undefined)$/.exec(key)?.[1];
  const meansPresent = comparison ? /not|!/.test(comparison) : !negation;
  return mutation.by?.toLowerCase() === String(meansPresent) && (comparison !== undefined || isUsed);
}

/** Whether it skips a way out that gives back the very value that was looked at. */
function skipsIdleReturn(file: Version, branches: readonly Point[], mutation: Mutation): boolean {
  const [, name] = /^return ([\w$]+)$/.exec(branches.map((branch) => keyOf(file, branch)).join()) ?? [];
  return (
    mutation.kind === "false" &&
    keyOf(file, mutation)
      .split(" ")
      .includes(name ?? "")
  );
}

export function withoutHarmless(file: Version, point: Point): Mutation[] {
  if (!point.mutations.some(mutatesCondition)) return point.mutations;
  const branches = branchesOf(point, file.map);
  const isShortcut = [point, ...branches.slice(0, 1)].some((each) => SHORTCUT.test(commentBefore(file, each)));
  const isHarmless = (mutation: Mutation): boolean =>
    mutation.kind === "boundary"
      ? coversEquality(file, branches, mutation) || IS_NOT_EMPTY.test(keyOf(file, mutation))
      : dropsGuard(file, point, mutation) || skipsIdleReturn(file, branches, mutation);
  return point.mutations.filter((mutation) => !mutatesCondition(mutation) || !(isShortcut || isHarmless(mutation)));
}

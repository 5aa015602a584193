// Where a file's code can be watched and broken, in terms that hold for every language.
import type { Group } from "../groups.js";
import type { Token } from "../token.js";

export interface Span {
  from: number;
  to: number;
}

/** Text to put around a range. As nothing is taken out, wraps nest, and lines keep their numbers. */
export interface Wrap extends Span {
  before: string;
  after?: string;
}

/** A statement, or an arm of a conditional expression. */
export interface Point extends Span {
  kind: "statement" | "branch";
  /** The nearest function that has a name. */
  routine?: string;
  probe: (id: number) => Wrap;
  /** Makes its function return here, for as long as the id is switched on. */
  stop?: (id: number) => Wrap;
  mutations: Mutation[];
}

/**
 * By how plainly a survivor shows that a test is missing. `true` and `false` fix a condition, and an `operand` is one
 * of `and` or `or` that gets no say.
 */
export const MUTATION_KINDS = [
  "delete",
  "empty",
  "false",
  "true",
  "operand",
  "omit",
  "arithmetic",
  "boundary",
] as const;
export type MutationKind = (typeof MUTATION_KINDS)[number];

export interface Mutation extends Span {
  kind: MutationKind;
  /** The value that takes its place, or the operator that takes the place of its own. */
  by?: string;
  /** Of a comparison. */
  sides?: Span[];
  /** Puts it behind a switch. */
  wrap: (id: number) => Wrap;
}

export function mutatesCondition({ kind }: Mutation): boolean {
  return /^(true|false|operand|boundary)$/.test(kind);
}

export interface CodeMap {
  /** In the text's order. */
  points: Point[];
  tokens: readonly Token[];
  /** In the text's order, the outer ones first. */
  groups: readonly Group[];
  /** What belongs to no point, though it may lie within one: declarations and types. */
  gaps: Span[];
  /** What lets a wrapped text reach the recorder, and says by the id that it was loaded. */
  support: (loadId: number) => Wrap[];
  /** Keeps a type checker from refusing the switches. */
  unchecked?: Wrap;
}

export function applyWraps(text: string, wraps: readonly Wrap[]): string {
  const width = ({ from, to }: Span): number => (to === from ? Infinity : to - from);
  const outermostFirst = wraps.toSorted(
    (first, second) => first.from - second.from || width(second) - width(first) || 0,
  );
  const opens = outermostFirst.map(({ from, before }) => ({ at: from, text: before }));
  const closes = outermostFirst.map(({ to, after = "" }) => ({ at: to, text: after })).reverse();
  let [result, copied] = ["", 0];
  for (const insert of [...closes, ...opens].sort((first, second) => first.at - second.at)) {
    result += text.slice(copied, insert.at) + insert.text;
    copied = insert.at;
  }
  return result + text.slice(copied);
}

/** The points that lie directly within one. */
export function branchesOf(outer: Point, { points }: CodeMap): Point[] {
  let end = outer.from + 1;
  return points.filter(({ from, to }) => from >= end && to <= outer.to && (end = to));
}

export function insertion(at: number, before: string): Wrap {
  return { from: at, to: at, before };
}

const PUNCTUATION = /^[{}[\]:]$/;

/** Each goes to the innermost point that holds all of it, unless a gap does. */
function byPoint<Part extends { from: number; to?: number }>(
  { points, gaps }: CodeMap,
  parts: readonly Part[],
): Map<Span, Part[]> {
  const owned = new Map<Span, Part[]>(points.map((point) => [point, []]));
  const pending = [...gaps, ...points].sort((first, second) => first.from - second.from || second.to - first.to);
  const open: Span[] = [];
  let next = 0;
  for (const part of parts) {
    while ((pending[next]?.from ?? Infinity) <= part.from) open.push(pending[next++] as Span);
    while ((open.at(-1)?.to ?? Infinity) <= part.from) open.pop();
    const owner = open.findLast(({ to }) => (part.to ?? part.from) <= to);
    if (owner) owned.get(owner)?.push(part);
  }
  return owned;
}

/** The tokens and the groups of each point, without those of the points within it. */
export function ownParts(map: CodeMap): { point: Point; tokens: Token[]; groups: Group[] }[] {
  const words = map.tokens.filter(({ text }) => !PUNCTUATION.test(text));
  const [tokens, groups] = [byPoint(map, words), byPoint(map, map.groups)];
  return map.points.map((point) => ({ point, tokens: tokens.get(point) ?? [], groups: groups.get(point) ?? [] }));
}

/** A swapped operator needs a copy of its whole expression. */
export const MAX_COPY_LENGTH = 200;

export const SWAPPED_OPERATORS: Partial<Record<string, { kind: MutationKind; by: string }>> = {
  "<": { kind: "boundary", by: "<=" },
  "<=": { kind: "boundary", by: "<" },
  ">": { kind: "boundary", by: ">=" },
  ">=": { kind: "boundary", by: ">" },
  "+": { kind: "arithmetic", by: "-" },
  "-": { kind: "arithmetic", by: "+" },
  "*": { kind: "arithmetic", by: "/" },
};

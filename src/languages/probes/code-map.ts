// Where a file's code can be watched and broken, in terms that hold for every language.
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

/** The tokens of each point, without those of the points within it. */
export function ownTokens({ points, gaps, tokens }: CodeMap): Map<Span, Token[]> {
  const owned = new Map<Span, Token[]>(points.map((point) => [point, []]));
  const pending = [...gaps, ...points].sort((first, second) => first.from - second.from || second.to - first.to);
  const open: Span[] = [];
  let next = 0;
  for (const token of tokens) {
    while ((pending[next]?.from ?? Infinity) <= token.from) open.push(pending[next++] as Span);
    while ((open.at(-1)?.to ?? Infinity) <= token.from) open.pop();
    const owner = open.at(-1);
    if (owner && !PUNCTUATION.test(token.text)) owned.get(owner)?.push(token);
  }
  return owned;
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

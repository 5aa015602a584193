// What tokens leave out: `(a + b) * c` has those of `a + b * c`, and `f()` those of `f`.
import type { Token } from "./token.js";

/** An expression that holds others, or a mark that alters the meaning of one. */
export interface Group {
  from: number;
  to: number;
  kind: string;
}

export type Part = Pick<Token, "from" | "text">;

/** The tokens in the text's order, among brackets that show how they are grouped. */
export function partsOf(tokens: readonly Token[], groups: readonly Group[]): Part[] {
  const ends = groups.map(({ to }) => ({ from: to, text: ")" }));
  const starts = groups.map(({ from, kind }) => ({ from, text: `${kind}(` }));
  return [...ends, ...starts, ...tokens].sort((one, other) => one.from - other.from);
}

/** Layout and needless brackets change nothing in it. */
export function bracketed(tokens: readonly Token[], groups: readonly Group[]): string {
  return partsOf(tokens, groups)
    .map(({ text }) => text)
    .join(" ");
}

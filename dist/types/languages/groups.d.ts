import type { Token } from "./token.js";
/** An expression that holds others, or a mark that alters the meaning of one. */
export interface Group {
    from: number;
    to: number;
    kind: string;
}
export type Part = Pick<Token, "from" | "text">;
/** The tokens in the text's order, among brackets that show how they are grouped. */
export declare function partsOf(tokens: readonly Token[], groups: readonly Group[]): Part[];
/** Layout and needless brackets change nothing in it. */
export declare function bracketed(tokens: readonly Token[], groups: readonly Group[]): string;

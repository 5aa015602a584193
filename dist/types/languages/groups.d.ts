import type { Token } from "./token.js";
/** An expression that holds others, or a mark that alters the meaning of one. */
export interface Group {
    from: number;
    to: number;
    kind: string;
}
/** The tokens, in brackets that show how they are grouped. Layout and needless brackets change nothing. */
export declare function bracketed(tokens: readonly Token[], groups: readonly Group[]): string;

export interface Fence {
    info: string;
    content: string;
    /** Of the opening fence, from 1. */
    line: number;
    closed: boolean;
}
/**
 * A `document` is read as GitHub shows it. In a `response`, tags such as `<answer>` are not HTML and hide nothing,
 * and the drafts in a model's `<think>` section are not part of its answer.
 */
export type Dialect = "document" | "response";
export declare function fencesOf(markdown: string, dialect: Dialect): Fence[];

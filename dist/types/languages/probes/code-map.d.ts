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
export declare const MUTATION_KINDS: readonly ["delete", "empty", "false", "true", "operand", "omit", "arithmetic", "boundary"];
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
export declare function mutatesCondition({ kind }: Mutation): boolean;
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
export declare function applyWraps(text: string, wraps: readonly Wrap[]): string;
/** The points that lie directly within one. */
export declare function branchesOf(outer: Point, { points }: CodeMap): Point[];
export declare function insertion(at: number, before: string): Wrap;
/** The tokens and the groups of each point, without those of the points within it. */
export declare function ownParts(map: CodeMap): {
    point: Point;
    tokens: Token[];
    groups: Group[];
}[];
/** A swapped operator needs a copy of its whole expression. */
export declare const MAX_COPY_LENGTH = 200;
export declare const SWAPPED_OPERATORS: Partial<Record<string, {
    kind: MutationKind;
    by: string;
}>>;

/** An argument of a call, as data that holds for every language. */
export type Value = string | number | boolean | null | {
    kind: "float";
    value: number;
} | {
    kind: "bytes";
    value: string;
}
/** The digits of a whole number that a double cannot hold. */
 | {
    kind: "big";
    value: string;
} | {
    kind: "list" | "tuple" | "set" | "iterator";
    items: Value[];
} | {
    kind: "object";
    members: Member[];
} | Made | {
    kind: "undefined";
}
/** What is no plain data. It stays in the sandbox, and is the `index`th such part of its argument. */
 | {
    kind: "other";
    index: number;
    source?: string;
    isFunction?: boolean;
};
/** What an expression makes of some values, such as a date. In `source`, a `…` stands for the items. */
export interface Made {
    kind: "made";
    source: string;
    items: Value[];
}
/** Among a call's arguments, the key is a position or a keyword. */
export type Member = [key: string, value: Value];
export declare const made: (source: string, ...items: Value[]) => Made;
export declare function sourceOf({ source, items }: Made, literal: (item: Value) => string): string;
export declare function isPlain(value: Value): boolean;
/** The value, and all that it holds. */
export declare function partsOf(value: Value): Value[];
/** Those of the members, and of all objects within them. */
export declare function keysIn(members: readonly Member[]): string[];
export declare function canVary(value: Value): boolean;
export declare function isPosition(key: string): boolean;

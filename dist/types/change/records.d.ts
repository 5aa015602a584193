import { type Answer } from "./envelopes.js";
/** One model response. Other keys decide nothing. */
export interface ResponseRecord {
    id?: string | number;
    content?: string;
    /** Another name for `content`. */
    response?: string;
    agent?: string;
    /** Of bare code and untagged fences. */
    language?: string;
    /** Source that runs after the response's code, in its scope. */
    tests?: string;
}
export interface LocatedRecord {
    record: ResponseRecord & Answer;
    json?: string;
    line?: number;
    testsLine?: number;
}
/** One record for each answer that a value holds. */
export declare function recordsOf(value: unknown, where: string): LocatedRecord["record"][];
export declare function readJsonLines(text: string, name: string): LocatedRecord[];
/** One record, or an array of them. */
export declare function readJson(text: string, name: string): LocatedRecord[];

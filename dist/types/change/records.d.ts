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
    record: ResponseRecord;
    line?: number;
    testsLine?: number;
}
export declare function validateRecord(value: unknown, where: string): ResponseRecord;
export declare function readJsonLines(text: string, name: string): LocatedRecord[];
/** One record, or an array of them. */
export declare function readJson(text: string, name: string): LocatedRecord[];

import { type CodeMap, type Point } from "../../languages/probes/code-map.js";
import { type Token } from "../../languages/syntax.js";
export interface Version {
    text: string;
    encoding: "utf8" | "latin1";
    map: CodeMap;
}
export interface Versions {
    before?: Version;
    after?: Version;
}
/** A statement, with its own tokens. */
export interface Keyed {
    point: Point;
    tokens: Token[];
    key: string;
    /** Its key, with how the tokens are grouped. */
    syntax: string;
    lines: number[];
}
export interface ChangedPoint {
    point: Point;
    /** Those of its lines that the change writes. There is at least one. */
    lines: number[];
}
export declare function keyedPoints(version: Version | undefined): Keyed[];
export declare const differences: (key: Versions) => {
    removed: Keyed[];
    added: Keyed[];
};
/** For each file, in order. A statement that leaves one place and turns up in another has only moved. */
export declare function changedPointsOf(files: readonly Versions[]): ChangedPoint[][];

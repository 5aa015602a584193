import { type Mutation } from "../../languages/probes/code-map.js";
import type { Tree } from "../../support/tree.js";
import type { ChangedCode, ProbedFile, Statement } from "./changed-code.js";
interface Switch {
    id: number;
    file: ProbedFile;
    statement: Statement;
}
export interface Mutant extends Switch {
    mutation: Mutation;
    line: number;
    source: string;
}
/** All the ways to break a change, in one tree, each behind a switch. */
export interface Mutants {
    tree: Tree;
    /** Any first part of the list is spread over the change's functions. */
    mutants: Mutant[];
    /** Each makes a function return at one of its changed statements. */
    stops: Switch[];
}
export declare function mutantsOf(code: ChangedCode): Mutants;
export {};

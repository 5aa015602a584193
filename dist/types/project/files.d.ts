import type { Tree } from "../support/tree.js";
/** A tree, for detection. A folder is a path from its top, which is ".". */
export declare class Files {
    private readonly tree;
    readonly paths: readonly string[];
    private readonly known;
    private constructor();
    static of(tree: Tree): Promise<Files>;
    has(folder: string, name: string): boolean;
    /** Empty if it is not there. */
    text(folder: string, name: string): Promise<string>;
    /** Paths from `folder`. */
    readonly under: (key: string) => readonly string[];
    private readonly read;
}
/** The folder, and each above it up to the top. */
export declare function upFrom(folder: string): string[];
export declare function isUnder(folder: string, path: string): boolean;
export declare function folderPath(given: string): string;

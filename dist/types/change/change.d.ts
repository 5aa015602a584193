import type { CodeBlock } from "./code-blocks.js";
/** The files of a commit or of the working tree. Follows no link. */
export interface Tree {
    list(): Promise<string[]>;
    /** Undefined for anything but a regular file. */
    read(path: string): Promise<Uint8Array | undefined>;
}
export interface FileChange {
    path: string;
    status: "added" | "modified" | "renamed" | "deleted";
    /** Its name on the base, unless it was added. */
    basePath?: string;
}
/** Two sides of a repository, and what differs between them. */
export interface Comparison {
    root: string;
    base: Tree;
    head: Tree;
    baseCommit: string;
    headCommit: string;
    files: FileChange[];
}
/** One thing that gets a verdict. Its kind decides how strictly it is judged. */
export interface Subject {
    id: string;
    /** A `source` file is a response that is known to be a whole program. */
    kind: "response" | "source" | "document" | "description";
    text: string;
    blocks: CodeBlock[];
    /** The blocks to judge, where that is not all. Others run only for a block that builds on them. */
    touched?: ReadonlySet<CodeBlock>;
    file?: string;
    /** For a record, whose text is one JSON string: the line of `file` that holds it. */
    recordLine?: number;
    agent?: string;
    /** Runs after the blocks, in their scope. */
    tests?: {
        code: string;
        tag?: string;
        recordLine?: number;
    };
}
/** A text file that a change adds or edits. Its path is the id of its subject. */
export interface EditedFile {
    path: string;
    text: string;
    /** Its text on the base. */
    before?: string;
    /** Line numbers in `text`. */
    added: ReadonlySet<number>;
}
export interface Change {
    subjects: Subject[];
    comparison?: Comparison;
    /** Read when first asked for. */
    editedFiles(): Promise<EditedFile[]>;
    /** Who wrote the comparison's files. */
    agent?: string;
}
/** The subject of a check that is about a comparison as a whole. */
export declare const CHANGE_ID = "change";
export declare const DESCRIPTION_ID = "pull-request-body";

import { type CodeBlock } from "./block.js";
import { type Dialect } from "./markdown.js";
export interface ExtractOptions {
    /** Of untagged fences, and of a text that is bare code. */
    language?: string;
    dialect?: Dialect;
}
/** The fenced code blocks of a Markdown text, in order. */
export declare function extractCodeBlocks(text: string, { language, dialect }?: ExtractOptions): CodeBlock[];

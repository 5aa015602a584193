export type FileRole = "source" | "test" | "fixture" | "document" | "example" | "generated";
export declare function roleOf(path: string): FileRole;
/** Whether no test can depend on it. Among tests, fixtures, templates and prompts, a document is data. */
export declare function isProse(path: string): boolean;

export interface PistonRuntime {
    language: string;
    version: string;
    aliases: string[];
    /** Such as `node` or `deno`, where a language has several. */
    runtime?: string;
}
export interface Stage {
    stdout: string;
    stderr: string;
    code: number | null;
    signal: string | null;
    /** Such as TO or OL. Older servers send none. */
    status: string | null;
    message: string | null;
}
export declare function readRuntimes(json: unknown): PistonRuntime[] | undefined;
/** The stage that decided: the compile if it failed, else the run. */
export declare function readStage(json: unknown): Stage | undefined;

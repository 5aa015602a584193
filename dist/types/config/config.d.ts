import type { GateName } from "../gates/names.js";
import type { FailOn } from "../report/report.js";
import type { Runtime } from "../sandbox/sandbox.js";
export declare const CONFIG_PATH = ".github/runproof.yml";
export declare const STRICTNESS: readonly ["fail", "warn", "off"];
export type Strictness = (typeof STRICTNESS)[number];
export declare const IMAGE_NAME: RegExp;
export declare const MAX_TIMEOUT = 3600;
export declare const SEVERITIES: readonly ["warn", "fail", "stop"];
/** A house rule. It has either `forbid` or `require`, which is a regular expression. */
export interface Rule {
    name: string;
    forbid?: string;
    require?: string;
    files?: string[];
    agents?: string[];
    /** What of a Markdown text is searched: its code blocks, or all of it. */
    in?: "code" | "text";
    "ignore-case"?: boolean;
    severity?: (typeof SEVERITIES)[number];
    message?: string;
}
/** The keys of `.github/runproof.yml`. Times are in seconds. */
export interface ConfigFile {
    gates?: GateName[];
    "fail-on"?: FailOn;
    "fail-fast"?: boolean;
    rules?: Rule[];
    exclude?: string[];
    images?: {
        javascript?: string;
        python?: string;
    };
    blocks?: {
        agents?: string[];
        documents?: Strictness;
        description?: Strictness;
        timeout?: number;
        "memory-mb"?: number;
    };
}
/** The file, the options over it and the defaults under it. */
export interface Config {
    gates: readonly GateName[];
    failOn: FailOn;
    failFast: boolean;
    rules: readonly Rule[];
    exclude: readonly string[];
    images: Record<Runtime, string>;
    blocks: {
        /** Undefined for all. */
        agents: readonly string[] | undefined;
        documents: Strictness;
        description: Strictness;
        timeout: number;
        memoryMb: number;
    };
}

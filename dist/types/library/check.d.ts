import type { ResponseRecord } from "../change/records.js";
import type { ConfigFile } from "../config/config.js";
import { type Settings } from "../config/settings.js";
import type { JudgeOption } from "../scoring/judge/judge.js";
import type { Progress } from "../gates/gate.js";
import type { Report } from "../report/report.js";
export interface CheckOptions extends Omit<Settings, "config"> {
    /** Files and globs of responses, source files, or build folders. */
    paths?: readonly string[];
    responses?: readonly ResponseRecord[];
    /** A pull request's description. */
    description?: string;
    /** The config file's path, or its keys. */
    config?: string | ConfigFile;
    /** The value of the Authorization header for `pistonUrl`. */
    pistonAuthorization?: string;
    judgeKey?: string;
    /** In place of `judgeUrl` and the like: a function, an endpoint, or false for none. */
    judge?: JudgeOption;
    cwd?: string;
    /** Aborting ends the code that is running, cleans up and rejects. */
    signal?: AbortSignal;
    onProgress?: (progress: Progress) => void;
}
/** Judges code by running it. Wrong code and a missing sandbox are in the report; wrong usage throws `RunproofError`. */
export declare function check(options: CheckOptions): Promise<Report>;
/** What the gates for a single response decide for themselves. */
interface Overrides {
    agents?: readonly string[];
    pistonStartUpMs?: number;
}
export declare function checkWith(options: CheckOptions, overrides: Overrides): Promise<Report>;
export {};

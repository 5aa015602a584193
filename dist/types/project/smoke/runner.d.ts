import type { Files } from "../files.js";
import type { Position } from "../results/locator.js";
/** A script for `sh`, with the line that defines it. */
export interface Command {
    script: string;
    at?: Position;
}
/** How a project is built as a whole, and served. */
export interface Application {
    build?: Command;
    start?: Command;
    /** For where the build cannot be had. */
    startUnbuilt?: Command;
}
/** The packages that the manifests above a file name. */
export interface Declared {
    runtime: string[];
    development: string[];
    /** Those of both that are surely packages' names. */
    named: string[];
    /** The repository's own. */
    own: string[];
    /** The optional parts of packages that it asks for, each named as an inventory does. */
    extras: string[];
    /** Its code is shipped with its packages in it, so a development one does as well. */
    isBundled: boolean;
}
/** What the `smoke` gate needs of an ecosystem. */
export interface SmokeRunner {
    /** The command that answers a job of load-protocol.ts. */
    loader: string;
    /** The command that asks a host and port for `/`. */
    ask: string;
    /** Whether the loader can parse a file without running it. */
    parses: boolean;
    /** Whether only the sandbox can tell which package an import comes from. */
    needsInventory: boolean;
    /** The names under which packages are published, where that is not the one they are imported by. */
    publishedAs?: Readonly<Record<string, string>>;
    application(files: Files, root: string, reuses: boolean): Promise<Application>;
    /** Undefined where no manifest lists dependencies. */
    declared(files: Files, folder: string): Promise<Declared | undefined>;
}

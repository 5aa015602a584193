// What a language's loader is asked in the sandbox, and what it answers. It reads the job from the file that its
// argument names, and writes one JSON line for each answer to results/load. Paths in a job are from the tree's top.

/** To load a file, or with `specifier` to import a package as that file does, and look for `names` in it. */
export interface LoadRequest {
  file: string;
  /** A file to load first, for a circle of imports that works from one side only. */
  after?: string;
  specifier?: string;
  names?: string[];
}

export interface LoadJob {
  /** Files for the runtime to parse, where it can do that without running them. */
  parse: string[];
  /** Imported packages, to be traced to what installed them. */
  packages: string[];
  /** Requests share a process until one goes wrong. That one is then answered by a fresh process. */
  batches: { env: Record<string, string>; requests: (LoadRequest & { id: number })[] }[];
  /** From the language's reader. */
  details: object;
  requestMs: number;
  totalMs: number;
}

export interface LoadError {
  name: string;
  message: string;
  code?: string;
  /** Innermost first, as `at path:line`. A library's frames are included, and the runtime's own are not. */
  stack: string;
  /** The module that was not found, and where the stack does not tell, the file that asked for it. */
  missing?: string;
  importer?: string;
}

export interface LoadOutcome {
  /** It `acts` where it starts a program or removes installed files, and is stopped before it does. */
  end: "loaded" | "threw" | "exited" | "serves" | "acts" | "hung" | "crashed";
  error?: LoadError;
  /** It tried to reach the network or a service. */
  reachedOut?: boolean;
  /** Those of `names` that the package does not have. */
  lacks?: string[];
}

export interface Inventory {
  /** Those of the job's packages that come with the runtime. */
  standard: string[];
  /** For each of the others that can be imported, what installed it. */
  providers: Record<string, string[]>;
  /** For all that is installed, what it depends on. An extra is a package of its own, such as `flask[dotenv]`. */
  requires: Record<string, string[]>;
}

export type LoadAnswer =
  | ({ id: number } & LoadOutcome)
  | { parsed: string; fault?: { message: string; line: number } }
  | { inventory: Inventory }
  | { version: string };

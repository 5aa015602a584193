// What reading a repository's code tells about it, in terms that hold for every language. Nothing here runs it.
import type { SyntaxFault } from "./language.js";

/** One side of a change. */
export interface Snapshot {
  paths: ReadonlySet<string>;
  /** Of the files that the reader asks for, with line feeds. */
  texts: ReadonlyMap<string, string>;
}

export interface Import {
  line: number;
  specifier: string;
  /** What it takes from the module. */
  names: string[];
  /** The code can do without it: it is for types, under a condition, or its failure is caught. */
  isGuarded: boolean;
  /** It stands under some other condition. */
  isConditional?: boolean;
  /** It is a use of `module.name`, and no statement of its own. */
  isMemberUse?: boolean;
  /** Where it leads out of the repository, the name that the package is imported by. */
  package?: string;
}

export interface Parameter {
  name: string;
  isOptional: boolean;
}

/** What other code can use by its name. */
export interface Definition {
  /** Unique in its file, such as `Cart.total`. */
  id: string;
  /** As a user of it writes it. */
  name: string;
  parameters?: Parameter[];
}

/** A function that only says that it is not implemented, or only holds a TODO. */
export interface Stub {
  name: string;
  line: number;
}

export interface ModuleOutline {
  imports: Import[];
  definitions: Definition[];
  stubs: Stub[];
}

export interface Mistake {
  kind: "undefined-name" | "missing-module" | "missing-export" | "stale-call";
  file: string;
  line: number;
  /** What is missing, or called. */
  name: string;
  message: string;
  /** Something that was not read may make it right. */
  isDoubtful?: boolean;
  /** Of what may be a missing module: where it would be, without an extension. */
  expectedAt?: string;
}

/** By name, the definitions that a change removes, or gives parameters that their old calls may not fit. */
export type Altered = ReadonlyMap<string, "removed" | "redefined">;

/** How the sandbox's loader is to load some files. */
export interface Loading {
  /** Those of one group can share a process. */
  groups: string[][];
  /** The files that are run through our own compiler, where the project would use its bundler. */
  compiled: ReadonlySet<string>;
  /** For the language's own loader, as JSON. */
  details: object;
}

/** One snapshot, as one language reads it. */
export interface Reading {
  /** `version` is that of the runtime which the project asks for. */
  syntaxFault(path: string, version?: string): SyntaxFault | undefined;
  outline(path: string): ModuleOutline;
  mistakes(paths: readonly string[], altered: Altered): Promise<Mistake[]>;
  /** Whether a browser, a framework or another file may provide this name to the file. */
  isGlobal(name: string, path: string): boolean;
  /** The name of a package whose place this file takes. */
  shadowed(path: string): { name: string; line?: number }[];
  loading(paths: readonly string[]): Loading;
}

/** Thrown where a checker gives no answer. It says nothing about the code. */
export class NotRead extends Error {}

export interface Reader {
  /** The files that it checks. */
  sources: RegExp;
  /** Those, and the others whose text it needs. */
  inputs: RegExp;
  /** Files that a tool runs with names of its own, and that nothing imports. */
  toolFiles: RegExp;
  /** Matches a read of a variable that has no default. Its first group that is set holds the name. */
  variables: RegExp;
  read(snapshot: Snapshot, host: { runId: string; signal: AbortSignal }): Reading;
}

export const NO_OUTLINE: ModuleOutline = { imports: [], definitions: [], stubs: [] };

export const TODO = /\b(TODO|FIXME)\b|\bnot (yet )?implemented\b|\bimplement (this|me|later)\b/i;

/** What an error says where a method is left to others, or is refused for good. */
export const MEANT_TO_REFUSE =
  /sub-?class|overrid|abstract|(must|should) (be )?implement|(not|n't) (\w+ )?support|unsupported|cannot|can't|\binstead\b/i;

export const BASE_CLASS_NAME = /Base|Abstract|Mixin|Interface|Protocol/;

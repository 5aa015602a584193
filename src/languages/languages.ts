import type { Runtime } from "../sandbox/sandbox.js";
import type { Language } from "./language.js";

export interface KnownLanguage {
  name: string;
  runtime: Runtime;
  /** Lower-case fence tags and file extensions. */
  tags: readonly string[];
  /** On demand: a parser takes longer to load than a run without code takes in all. */
  load(): Promise<Language>;
}

const loadJavaScript = async (): Promise<Language> => (await import("./javascript/javascript.js")).javascript;

export const LANGUAGES: readonly KnownLanguage[] = [
  { name: "TypeScript", runtime: "node", tags: ["typescript", "ts", "tsx", "mts", "cts"], load: loadJavaScript },
  {
    name: "JavaScript",
    runtime: "node",
    tags: ["javascript", "js", "jsx", "mjs", "cjs", "node", "nodejs"],
    load: loadJavaScript,
  },
  {
    name: "Python",
    runtime: "python",
    tags: ["python", "py", "python3", "py3", "pycon", "python-repl"],
    load: async () => (await import("./python/python.js")).python,
  },
];

export function languageOf(tag: string): KnownLanguage | undefined {
  return LANGUAGES.find(({ tags }) => tags.includes(tag));
}

const OTHER_LANGUAGES =
  /^(c|c\+\+|cpp|c#|cs|csharp|clojure|dart|elixir|go|golang|haskell|java|julia|kotlin|kt|lua|perl|php|r|rb|ruby|rs|rust|scala|solidity|swift|zig)$/;

/** A program that we cannot run is worth listing as not run. A command, data or a log is not. */
export function isOtherLanguage(tag: string): boolean {
  return OTHER_LANGUAGES.test(tag);
}

import type { Reader } from "../../reader.js";
import { JavaScriptCode } from "./code.js";
import { isGlobal } from "./globals.js";
import { loadingOf } from "./loading.js";
import { mistakesIn } from "./mistakes.js";
import { SOURCES } from "./resolver.js";
import { syntaxFaultOf } from "./syntax-fault.js";

const VENDORED = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)\/(?:index\.[cm]?js|package\.json)$/;

/** A committed copy in node_modules, or an alias with a package's name. */
function shadowedBy(path: string, code: JavaScriptCode): { name: string; line?: number }[] {
  const copied = VENDORED.exec(path)?.[1];
  if (copied !== undefined) return [{ name: copied }];
  const lines = code.textOf(path).split("\n");
  const aliases = /(^|\/)[tj]sconfig[^/]*\.json$/.test(path) ? code.aliasesIn(path) : [];
  return aliases
    .map((name) => ({ name, line: lines.findIndex((line) => line.includes(`"${name}"`)) + 1 }))
    .filter(({ name, line }) => line > 0 && code.targetsOf(path)(name).kind === "own");
}

export const javascriptReader: Reader = {
  sources: SOURCES,
  inputs:
    /\.([cm]?[jt]s|[jt]sx|html)$|(^|\/)(package\.json|[tj]sconfig[^/]*\.json|\.(eslint|babel)rc[^/]*|deno\.jsonc?)$/,
  toolFiles: /\.d\.[cm]?ts$|(^|\/)(\.[^/]*|[^/]*\.conf(ig)?\.[^/]*|gulpfile\.\w+|Gruntfile\.\w+)$/,
  variables: /\benv(?:\.(\w+)|\[["'](\w+)["']\])(?![\w\]]|!? *(\|\||\?|[!=]=|=))|\{([A-Z_\d,\s]+)\} *= *process\.env/g,
  read(snapshot, { signal }) {
    const code = new JavaScriptCode(snapshot);
    return {
      syntaxFault: (path) => syntaxFaultOf(path, code),
      outline: code.outline,
      mistakes: (paths, altered) => mistakesIn(paths, altered, code, signal),
      isGlobal: (name, path) => isGlobal(name, path, code),
      shadowed: (path) => shadowedBy(path, code),
      loading: (paths) => loadingOf(paths, code),
    };
  },
};

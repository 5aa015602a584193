import { posix } from "node:path";
import { memoize } from "../../../support/memoize.js";
import { anyWordOf, literally } from "../../../support/words.js";
import type { Altered, Loading, Mistake, Reader, Reading, Snapshot } from "../../reader.js";
import { loadParser, type Parse } from "../../tree-sitter.js";
import { misfitsIn } from "./calls.js";
import { PythonCode } from "./code.js";
import { mistakeOf, suspectsIn } from "./links.js";
import { undefinedNamesIn } from "./names.js";
import { checkTypes } from "./pyright.js";
import { lint } from "./ruff.js";

/** Given by the interpreter, a notebook or gettext, and unknown to ruff without the file's path and settings. */
const PROVIDED = /^(__\w+__|_|n?gettext|get_ipython|display|reveal_type|WindowsError|dbutils|spark|snakemake)$/;

export async function loadPythonReader(): Promise<Reader> {
  const parse = await loadParser("python");
  return {
    sources: /\.py$/,
    inputs: /\.pyi?$/,
    toolFiles:
      /(^|\/)(setup|noxfile|manage|__main__|conftest|conanfile|jupyter\w*_config|(docs?|source)\/conf|(alembic|migrations?)\w*\/env)\.py$/,
    variables:
      /\benviron\[["'](\w+)["']\](?! *=[^=])|\b(?:getenv|environ\.get|env(?:\.\w+)?|config)\(\s*["']([A-Z]\w+)["']\s*\)(?! or )/g,
    read: (snapshot, host) => readingOf(snapshot, parse, host),
  };
}

function readingOf(snapshot: Snapshot, parse: Parse, host: Parameters<Reader["read"]>[1]): Reading {
  const code = new PythonCode(snapshot, parse);
  const textOf = (path: string): string => snapshot.texts.get(path) ?? "";
  const lintsOf = memoize((path: string) => lint(textOf(path)));

  const missingModules = (file: string): Mistake[] =>
    code.outline(file).imports.flatMap(({ specifier: name, line, isGuarded, isMemberUse }) => {
      const target = code.modules.resolve(name, file);
      if (isGuarded || isMemberUse || target.kind !== "missing") return [];
      const message = `The repository has no module \`${name}\`.`;
      return { kind: "missing-module", file, line, name, message, expectedAt: target.stem };
    });

  async function brokenLinks(paths: readonly string[], altered: Altered): Promise<Mistake[]> {
    // A class is also called by its subclasses' names, and as `super().__init__`.
    const hardToFollow = [...altered].filter(([name, how]) => how === "removed" || /^_*[A-Z]/.test(name));
    const suspects = paths.flatMap((path) => [...suspectsIn(path, code), ...misfitsIn(path, altered, code)]);
    const wanted = new Set([...hardToFollow.map(([name]) => name), ...suspects]);
    const isMentioned = anyWordOf(wanted);
    const uses = (path: string): string => textOf(path).replace(/\b(def|class) \w+/g, "");
    const concerned = paths.filter((path) => isMentioned.test(uses(path)));
    if (concerned.length === 0) return [];
    // A program is started from the top, so its `auth.py` comes before `routes/auth.py`.
    const foldersOf = (path: string): string[] => [
      ...new Set([...code.modules.searchPathOf(path).reverse(), ...code.modules.packageHomes()]),
    ];
    const errors = await checkTypes(snapshot.texts, concerned, foldersOf, host);
    return errors.filter(({ file }) => concerned.includes(file)).flatMap((error) => mistakeOf(error, wanted, code));
  }

  return {
    syntaxFault: (path, version) =>
      (version ? lint(textOf(path), version) : lintsOf(path)).find(({ isSyntax }) => isSyntax),
    outline: code.outline,
    mistakes: async (paths, altered) => [
      ...paths.flatMap((path) => undefinedNamesIn(path, code.fileOf(path), lintsOf(path))),
      ...paths.flatMap(missingModules),
      ...(await brokenLinks(paths, altered)),
    ],
    isGlobal: (name, path) =>
      PROVIDED.test(name) ||
      /\b(globals|locals)\(\)(\[|\.update)|^\s*exec\(/m.test(textOf(path)) ||
      code.mentions(RegExp(`builtins(__)?(\\.|, *["']|(\\.__dict__)?\\[["'])${literally(name)}\\b`)),
    shadowed(path) {
      const { name, home } = code.modules.nameOf(path);
      const sees = (importer: string): boolean => code.modules.searchPathOf(importer).includes(home);
      const imports = RegExp(`^\\s*(import|from) ${literally(name)}\\b`, "m");
      const isImported = (): boolean => [...snapshot.texts].some(([other, text]) => imports.test(text) && sees(other));
      return !name.includes(".") && isImported() ? [{ name }] : [];
    },
    loading: (paths) => loadingOf(paths, code, snapshot),
  };
}

/** Two folders can each have a `utils.py`, so each has its own process. */
function loadingOf(paths: readonly string[], { modules }: PythonCode, { texts }: Snapshot): Loading {
  const entries = paths.map((path) => {
    const { name, home } = modules.nameOf(path);
    const isScript = /^if __name__ ==/m.test(texts.get(path) ?? "");
    const others = [...modules.searchPathOf(path), ...(isScript ? [posix.dirname(path)] : [])];
    const manager = others.map((folder) => texts.get(posix.join(folder, "manage.py"))).find(Boolean);
    const django = /DJANGO_SETTINGS_MODULE["'], *["']([\w.]+)/.exec(manager ?? "")?.[1];
    return [path, { name, home, others, django }] as const;
  });
  const homes = [...new Set(entries.map(([, { home }]) => home))];
  return {
    groups: homes.map((home) => entries.filter(([, own]) => own.home === home).map(([path]) => path)),
    compiled: new Set(),
    details: Object.fromEntries(entries),
  };
}

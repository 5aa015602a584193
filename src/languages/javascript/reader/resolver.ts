import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type TypeScript from "typescript";
import { memoize, once } from "../../../support/memoize.js";
import { literally } from "../../../support/words.js";
import type { Snapshot } from "../../reader.js";
import { loadCompiler } from "../compiler.js";

export const SOURCES = /\.([cm]?[jt]s|[jt]sx)$/;

/** What an import leads to. */
export type Target =
  | { kind: "own"; file: string }
  /** A style sheet, an image, data, or code that we do not read. */
  | { kind: "asset"; file: string }
  | { kind: "missing"; stem: string }
  | { kind: "package"; name: string }
  /** Node's own, a URL, or an alias that only a bundler knows. */
  | { kind: "other" };

const PACKAGE = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?=\/|$)/i;
const PLATFORM = /(\.(ios|android|native|web))?\.\w+$/;
const SETS_ALIASES = /(^|\/)([^/]*\.conf(ig)?\.[^/]*|\.babelrc[^/]*|webpack[^/]*|[^/]*\.(html|d\.ts)|deno\.jsonc?)$/;

export function ancestorsOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...ancestorsOf(folder)];
}

/** Finds what imports lead to as a bundler would, by TypeScript's resolver. Its root is the snapshot's top. */
export class Resolver {
  private readonly ts = loadCompiler();

  constructor(private readonly snapshot: Snapshot) {}

  resolve(given: string, importer: string): Target {
    const specifier = given.replace(/(?<=.)[?#].*/, "");
    if (isBuiltin(specifier) || /^\/|[:!]|(^|\/)node_modules\//.test(specifier)) return { kind: "other" };
    const settings = this.settingsIn(posix.dirname(importer));
    for (const host of [this.exactly, this.loosely]) {
      for (const options of settings) {
        const found = this.ts.resolveModuleName(specifier, `/${importer}`, options, host).resolvedModule;
        const target = found && this.targetAt(found.resolvedFileName.slice(1));
        // With a query, such as `?raw`, a bundler makes something else of the file.
        if (target) return specifier === given ? target : { kind: "asset", file: target.file };
      }
    }
    if (specifier.startsWith(".")) return this.missingAt(posix.join(posix.dirname(importer), specifier));
    const name = PACKAGE.exec(specifier)?.[0];
    if (name !== undefined) return this.isAlias(name, importer) ? { kind: "other" } : { kind: "package", name };
    const stem = settings.map((options) => this.aliased(specifier, options)).find(Boolean);
    return stem === undefined ? { kind: "other" } : this.missingAt(stem);
  }

  /** The keys of `paths` in a tsconfig.json. */
  aliasesIn(config: string): string[] {
    return Object.keys(this.optionsOf(config).paths ?? {});
  }

  private missingAt(stem: string): Target {
    const isPackage = this.snapshot.paths.has(posix.join(stem, "package.json"));
    return isPackage || stem.startsWith("../") ? { kind: "other" } : { kind: "missing", stem };
  }

  private targetAt(path: string): Extract<Target, { file: string }> {
    const file = this.snapshot.paths.has(path) ? path : (this.assets().get(path) ?? path);
    // Node takes the code, where TypeScript takes the declarations beside it.
    const code = file.replace(/\.d\.([cm]?)ts$/, ".$1js");
    const own = this.snapshot.paths.has(code) ? code : file;
    return { kind: SOURCES.test(own) && this.snapshot.texts.has(own) ? "own" : "asset", file: own };
  }

  private readonly exactly: TypeScript.ModuleResolutionHost = {
    fileExists: (path) => this.snapshot.paths.has(path.slice(1)),
    readFile: (path) => this.snapshot.texts.get(path.slice(1)),
  };

  /** TypeScript tries `logo.svg.ts` for `logo.svg`, and `App.ts` for what may be `App.vue`. */
  private readonly loosely: TypeScript.ModuleResolutionHost = {
    ...this.exactly,
    fileExists: (path) => this.assets().has(path.slice(1)),
  };

  private readonly assets = once(
    () =>
      new Map(
        [...this.snapshot.paths].flatMap((path) => {
          const isImportedBare = /\.(json|vue|svelte|coffee|node|[cm]js|(ios|android|native|web)\.\w+)$/.test(path);
          return [path, ...(isImportedBare ? [path.replace(PLATFORM, "")] : [])].map((name) => [`${name}.ts`, path]);
        }),
      ),
  );

  private readonly configs = once(() =>
    [...this.snapshot.texts.keys()].filter((path) => /(^|\/)[tj]sconfig[^/]*\.json$/.test(path)),
  );

  /** Those of each config above the folder that sets aliases, nearest first, and then none. */
  private readonly settingsIn = memoize((folder: string): TypeScript.CompilerOptions[] => {
    const { ModuleKind, ModuleResolutionKind } = this.ts;
    const above = ancestorsOf(posix.join(folder, "file")).flatMap((parent) =>
      this.configs().filter((config) => posix.dirname(config) === parent),
    );
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- projects still set it
    const aliasing = above.map(this.optionsOf).filter(({ paths, baseUrl }) => paths ?? baseUrl);
    const common = { module: ModuleKind.Preserve, moduleResolution: ModuleResolutionKind.Bundler, allowJs: true };
    return [...aliasing, {}].map((options) => ({ ...options, ...common, resolveJsonModule: false }));
  });

  private readonly optionsOf = memoize((config: string): TypeScript.CompilerOptions => {
    const host = {
      ...this.exactly,
      useCaseSensitiveFileNames: true,
      getCurrentDirectory: () => "/",
      readDirectory: () => [],
      onUnRecoverableConfigFileDiagnostic: () => undefined,
    };
    return this.ts.getParsedCommandLineOfConfigFile(`/${config}`, undefined, host)?.options ?? {};
  });

  private aliased(specifier: string, options: TypeScript.CompilerOptions): string | undefined {
    const { paths = {}, baseUrl, pathsBasePath } = options as Pick<typeof options, "paths"> & Record<string, string>;
    for (const [pattern, [replacement] = []] of Object.entries(paths)) {
      const match = pattern === "*" ? null : RegExp(`^${literally(pattern).replace("\\*", "(.*)")}$`).exec(specifier);
      if (match && replacement)
        return posix
          .join(
            baseUrl ?? pathsBasePath ?? "/",
            replacement.replace("*", () => match[1] ?? ""),
          )
          .slice(1);
    }
    return undefined;
  }

  /** A bundler's config or an import map may give the name, or take it from a folder. */
  private isAlias(name: string, importer: string): boolean {
    const homes = ancestorsOf(importer).flatMap((folder) => [folder, posix.join(folder, "src")]);
    const isDeclared = ancestorsOf(importer).some((folder) =>
      this.snapshot.texts.get(posix.join(folder, "package.json"))?.includes(`"${name}"`),
    );
    if (isDeclared) return false;
    return homes.some((home) => this.folders().has(posix.join(home, name))) || this.isConfigured(name);
  }

  private readonly folders = once(
    () => new Set([...this.snapshot.texts.keys()].filter((path) => SOURCES.test(path)).flatMap(ancestorsOf)),
  );

  private readonly isConfigured = memoize((name: string): boolean => {
    const start = literally(name.split("/", 1).join());
    const key = RegExp(`["'\\s{^]${start}(/[^"'\\s]*)?["']? *:|(declare module|find:) ["']${start}\\b`);
    return [...this.snapshot.texts].some(([path, text]) => SETS_ALIASES.test(path) && key.test(text));
  });
}

import { memoize } from "../../../support/memoize.js";
import { literally } from "../../../support/words.js";
import type { Import, ModuleOutline, Snapshot } from "../../reader.js";
import type { Parse } from "../../tree-sitter.js";
import { PythonFile } from "../syntax/python-file.js";
import { definitionsIn, type PythonDefinition } from "./definitions.js";
import { importsIn, memberUsesIn } from "./imports.js";
import { Modules } from "./modules.js";
import { stubsIn } from "./stubs.js";

const MAKES_NAMES = /^def __getattr__|\b(globals|locals|vars)\(\)|\bsys\.modules\b|^\s*exec\(/m;

/** A snapshot's Python files, each parsed when it is first asked for. */
export class PythonCode {
  readonly modules: Modules;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly parse: Parse,
  ) {
    this.modules = new Modules(snapshot);
  }

  readonly fileOf = memoize((path: string) => new PythonFile(this.snapshot.texts.get(path) ?? "", this.parse));

  readonly definitionsOf = memoize((path: string) => definitionsIn(this.fileOf(path)));

  readonly outline = memoize((path: string): ModuleOutline => {
    const file = this.fileOf(path);
    const statements = importsIn(file);
    const modules = new Map<string, Import>();
    for (const { bound, ...statement } of statements) {
      const specifier = [statement.specifier, ...statement.names].join(statement.specifier.endsWith(".") ? "" : ".");
      const isModule = statement.names.length === 0 || this.modules.resolve(specifier, path).kind === "own";
      // `from shop import cart` may as well give a function that has its module's name.
      if (isModule && (statement.names.length === 0 || !this.bindsIn(statement, path)))
        modules.set(bound, { ...statement, specifier });
    }
    const imports = [...statements, ...memberUsesIn(file, modules)].map((own) => {
      const isOutside = this.modules.resolve(own.specifier, path).kind === "outside";
      return { ...own, package: isOutside ? own.specifier.split(".")[0] : undefined };
    });
    const reexported = statements.map(({ bound }) => ({ id: bound, name: bound }));
    const isDefinedTwice = (name: string): boolean => this.count(RegExp(`\\bdef ${name}\\(`, "g")) > 1;
    return {
      imports,
      definitions: [...(path.endsWith("__init__.py") ? reexported : []), ...this.definitionsOf(path)],
      stubs: stubsIn(file, this.definitionsOf(path), isDefinedTwice),
    };
  });

  /** False only where the module surely lacks the name. */
  mayExport(path: string | undefined, name: string): boolean {
    if (path === undefined) return false;
    const text = this.snapshot.texts.get(path);
    if (text === undefined || MAKES_NAMES.test(text)) return true;
    const stars = importsIn(this.fileOf(path)).filter(({ bound }) => bound === "*");
    if (stars.some(({ specifier }) => this.modules.resolve(specifier, path).kind !== "own")) return true;
    return this.binds(path, name) || (stars.length > 0 && this.defines(name));
  }

  /** Whether any file may define the name: as a function, a class, a variable or by a text. */
  readonly defines = memoize((name: string): boolean => {
    const word = literally(name);
    return this.mentions(RegExp(`\\b(def|class|as) ${word}\\b|\\b${word} *(:|=(?!=))|["']${word}["']`));
  });

  /** Every function, method and class of this name that lists its parameters. */
  readonly callablesOf = memoize((name: string): PythonDefinition[] => {
    const isDefined = RegExp(`(def|class) ${literally(name)}\\b`);
    return [...this.snapshot.texts]
      .filter(([, text]) => isDefined.test(text))
      .flatMap(([path]) => this.definitionsOf(path))
      .filter((own) => own.name === name && (own.parameters ?? own.isWrapped))
      .map((own) => (own.isWrapped ? { ...own, parameters: undefined } : own));
  });

  mentions(pattern: RegExp): boolean {
    return [...this.snapshot.texts.values()].some((text) => pattern.test(text));
  }

  private count(pattern: RegExp): number {
    return [...this.snapshot.texts.values()].reduce((total, text) => total + (text.match(pattern)?.length ?? 0), 0);
  }

  private binds(path: string, name: string): boolean {
    return this.boundIn(path).has(name);
  }

  private readonly boundIn = memoize(
    (path: string) =>
      new Set([
        ...this.definitionsOf(path).map(({ id }) => id),
        ...importsIn(this.fileOf(path)).map(({ bound }) => bound.split(".")[0]),
      ]),
  );

  private bindsIn({ specifier, names: [name = ""] }: Import, importer: string): boolean {
    const target = this.modules.resolve(specifier, importer);
    return target.kind === "own" && target.file !== undefined && this.binds(target.file, name);
  }
}

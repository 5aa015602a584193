import type TypeScript from "typescript";
import { memoize } from "../../../support/memoize.js";
import { literally } from "../../../support/words.js";
import { type ModuleOutline, NO_OUTLINE, type Snapshot } from "../../reader.js";
import { loadCompiler } from "../compiler.js";
import { toCommonJs } from "./commonjs.js";
import { definitionsIn, stubsIn } from "./definitions.js";
import { importsIn } from "./imports.js";
import { ancestorsOf, Resolver } from "./resolver.js";

/** A snapshot's JavaScript and TypeScript files, each parsed when it is first asked for. */
export class JavaScriptCode {
  private readonly resolver: Resolver;

  constructor(readonly snapshot: Snapshot) {
    this.resolver = new Resolver(snapshot);
  }

  textOf(path: string): string {
    return this.snapshot.texts.get(path) ?? "";
  }

  readonly fileOf = memoize((path: string): TypeScript.SourceFile => {
    const ts = loadCompiler();
    const options = {
      languageVersion: ts.ScriptTarget.ESNext,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      // As modules, files do not share their names. `require` and `module.exports` are still understood.
      setExternalModuleIndicator: (file: TypeScript.SourceFile) =>
        Object.assign(file, { externalModuleIndicator: file.statements.find(isModuleSyntax) ?? true }),
    };
    return ts.createSourceFile(`/${path}`, this.textOf(path), options, true);
  });

  readonly targetsOf = memoize((path: string) =>
    memoize((specifier: string) => this.resolver.resolve(specifier, path)),
  );

  readonly importsOf = memoize((path: string) => importsIn(this.fileOf(path)));

  readonly commonJsOf = memoize((path: string) => toCommonJs(path, this.textOf(path)));

  readonly outline = memoize((path: string): ModuleOutline => {
    if (this.usesFlow(path) || /\.d\.[cm]?ts$/.test(path)) return NO_OUTLINE;
    const imports = this.importsOf(path).map((own) => {
      const target = this.targetsOf(path)(own.specifier);
      if (target.kind !== "package") return own;
      if (!/tsx?$/.test(path)) return { ...own, package: target.name };
      // In TypeScript any name may be a type's, and the compiler drops an import that has only those.
      const isKept = RegExp(`\\(["'\`]${literally(own.specifier)}["'\`]`).test(this.commonJsOf(path));
      return { ...own, names: [], package: target.name, isGuarded: own.isGuarded || !isKept };
    });
    const isDefinedTwice = (name: string): boolean =>
      this.count(RegExp(`^\\s*(\\w+ )*${literally(name)}\\(.*[{;]$`, "gm")) > 1;
    return {
      imports,
      definitions: definitionsIn(this.fileOf(path)),
      stubs: stubsIn(this.fileOf(path), isDefinedTwice),
    };
  });

  aliasesIn(config: string): string[] {
    return this.resolver.aliasesIn(config);
  }

  /** Whether a package.json above the file names one of these packages. */
  dependsOn(path: string, packages: RegExp): boolean {
    const manifests = ancestorsOf(path).map((folder) => this.textOf(`${folder}/package.json`.replace(/^\.\//, "")));
    return manifests.some((text) =>
      text.match(/(?<=")[^"\s]+(?="\s*:\s*"[\^~<>=*\dwclnf])/g)?.some((name) => packages.test(name)),
    );
  }

  usesFlow(path: string): boolean {
    if (/tsx?$/.test(path)) return false;
    const isFlowProject = this.snapshot.paths.has(".flowconfig") || this.dependsOn(path, /^flow-bin$|preset-flow$/);
    return isFlowProject || /@(no)?flow\b/.test(this.textOf(path).slice(0, 2000));
  }

  /** Whether any file may define a member of this name. */
  readonly defines = memoize((name: string): boolean => {
    const word = literally(name);
    const method = `^\\s*(\\w+ |\\*)*${word} *(<.*>)?\\([^()]*(\\)(:.*)? *\\{.*)?$`;
    const pattern = `${method}|(?<![\\w$])${word}\\??(:| *=(?!=))|["'\`]${word}["'\`]|\\bfunction\\*? ${word}\\b`;
    return this.count(RegExp(pattern, "m")) > 0;
  });

  /** False where it passes on the exports of something that we do not read. */
  listsItsExports(path: string, seen = new Set([path])): boolean {
    const stars = this.textOf(path).match(/(?<=export \* from ["'])[^"']+/g) ?? [];
    return stars.map(this.targetsOf(path)).every((target) => {
      if (target.kind !== "own" || this.usesFlow(target.file)) return false;
      return seen.has(target.file) || this.listsItsExports(target.file, seen.add(target.file));
    });
  }

  private count(pattern: RegExp): number {
    return [...this.snapshot.texts.values()].reduce((total, text) => total + (text.match(pattern)?.length ?? 0), 0);
  }
}

export function isModuleSyntax(statement: TypeScript.Statement): boolean {
  const ts = loadCompiler();
  const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
  return (
    [ts.isImportDeclaration, ts.isExportDeclaration, ts.isExportAssignment].some((is) => is(statement)) ||
    modifiers.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)
  );
}

// Whether the packages that a change imports are ones that its users will have.
import { posix } from "node:path";
import type { Import } from "../../languages/reader.js";
import type { Inventory } from "../../project/smoke/load-protocol.js";
import type { Declared, SmokeRunner } from "../../project/smoke/runner.js";
import { failed } from "../../report/verdict.js";
import { anyWordOf, literally } from "../../support/words.js";
import { warning } from "../note.js";
import { type ChangedCode, type Side, textOf } from "./changed-code.js";
import { stemOf } from "./dependents.js";
import type { Problem } from "./problems.js";
import { purposeOf } from "../../change/purpose.js";

const MAX_WITNESSES = 20;
const HAS_OWN_MANIFEST = /^# \/\/\/ script/m;

export type DeclaredFor = (side: "head" | "base", path: string) => Promise<Declared | undefined>;

/** With `wasOwn`, it led to a file of the repository on the base. */
export type PackageImport = Import & { file: string; package: string; wasOwn?: boolean };

const NOTHING_DECLARED: Declared = { runtime: [], development: [], named: [], own: [], extras: [], isBundled: false };

/** `unknown` where the sandbox cannot tell. */
type Standing = "fine" | "unknown" | "development" | "undeclared";

const plain = (name: string): string => name.toLowerCase().replace(/[_.]/g, "-");

function importsOf(side: Side, file: string): PackageImport[] {
  return side.reading
    .outline(file)
    .imports.flatMap((own) => (own.package && !own.isGuarded ? { ...own, file, package: own.package } : []));
}

function isChecked(file: string, { head, reader }: ChangedCode): boolean {
  const isApart = /(^|\/)\.\w/.test(file) || HAS_OWN_MANIFEST.test(textOf(head, file));
  return reader.sources.test(file) && !isApart && !["example", "ignored"].includes(purposeOf(file));
}

/** The imports of packages that the change adds, and those of packages that it takes out of a manifest. */
export async function newPackageImports(
  code: ChangedCode,
  manifests: readonly string[],
  declaredFor: DeclaredFor,
): Promise<PackageImport[]> {
  const { head, base, paths, basePathOf } = code;
  const keyOf = ({ specifier, names }: Import): string => JSON.stringify([specifier, names]);
  const added = paths
    .filter((file) => isChecked(file, code))
    .flatMap((file) => {
      const before = basePathOf(file);
      const old = new Set(base && before ? importsOf(base, before).map(keyOf) : []);
      return importsOf(head, file).filter((own) => !old.has(keyOf(own)));
    });
  const dropped = new Set<string>();
  for (const manifest of base ? manifests : []) {
    const [before, after] = await Promise.all([declaredFor("base", manifest), declaredFor("head", manifest)]);
    for (const kind of ["runtime", "development"] as const)
      for (const name of after ? (before?.[kind] ?? []) : [])
        if (![...(after?.runtime ?? []), ...(after?.[kind] ?? [])].includes(name)) dropped.add(name);
  }
  const words = [...dropped].flatMap((name) => [
    name,
    ...plain(name)
      .replace(/^py(thon-)?/, "")
      .split("-"),
  ]);
  const isDropped = RegExp(anyWordOf(words.filter(Boolean)).source, "i");
  const orphaned = [...head.snapshot.texts]
    .filter(([file, text]) => dropped.size > 0 && isChecked(file, code) && isDropped.test(text))
    .flatMap(([file]) => importsOf(head, file).filter((own) => isDropped.test(plain(own.package))));
  return [...new Set([...added, ...orphaned])];
}

function withDependencies(
  names: readonly string[],
  { extras }: Declared,
  inventory: Inventory | undefined,
): Set<string> {
  const requires = new Map(
    Object.entries(inventory?.requires ?? {}).map(([name, all]) => [plain(name), all.map(plain)]),
  );
  const reached = new Set(names.map(plain));
  for (const extra of extras.map(plain)) if (reached.has(extra.replace(/\[.*/, ""))) reached.add(extra);
  for (const name of reached) for (const other of requires.get(name) ?? []) reached.add(other);
  return reached;
}

export function isDeclaredOutright(name: string, { runtime, own }: Declared): boolean {
  return [...runtime, ...own].some((other) => plain(other) === plain(name));
}

function standingOf(
  name: string,
  declared: Declared | undefined,
  runner: SmokeRunner,
  inventory?: Inventory,
): Standing {
  if (declared === undefined) return "unknown";
  if (isDeclaredOutright(name, declared) || inventory?.standard.includes(name)) return "fine";
  if (runner.needsInventory && inventory === undefined) return "unknown";
  const providers = inventory?.providers[name];
  // It is importable and belongs to no package, so it is the project's own.
  if (providers?.length === 0) return "fine";
  const published = plain(runner.publishedAs?.[name] ?? name);
  const mayProvide = (other: string): boolean =>
    providers
      ? providers.some((provider) => plain(provider) === other)
      : other === published ||
        (runner.needsInventory && other.replaceAll("-", "").includes(published.replaceAll("-", "")));
  if ([...withDependencies([...declared.runtime, ...declared.own], declared, inventory)].some(mayProvide))
    return "fine";
  return [...withDependencies(declared.development, declared, inventory)].some(mayProvide)
    ? "development"
    : "undeclared";
}

interface Setting {
  code: ChangedCode;
  runner: SmokeRunner;
  declaredFor: DeclaredFor;
  inventory?: Inventory;
}

/** Whether the base imports it in the same way: a host program or a framework then provides it. */
async function isOld({ package: name, file }: PackageImport, standing: Standing, setting: Setting): Promise<boolean> {
  const { code, runner, declaredFor, inventory } = setting;
  const { base } = code;
  if (base === undefined) return false;
  const isNamed = anyWordOf([name]);
  const counts = (path: string): boolean =>
    isChecked(path, code) && (purposeOf(path) === "shipped" || purposeOf(file) !== "shipped");
  const users = [...base.snapshot.texts]
    .filter(([path, text]) => counts(path) && isNamed.test(text))
    .slice(0, MAX_WITNESSES);
  for (const [path] of users)
    if (
      base.reading
        .outline(path)
        .imports.some((own) => own.package === name && (!own.isGuarded || path !== code.basePathOf(file)))
    )
      if (standingOf(name, await declaredFor("base", path), runner, inventory) === standing) return true;
  return false;
}

/** What a package that is declared and not installed here would be imported as, nothing can tell. */
function mayBeUninstalled({ runtime }: Declared, inventory: Inventory | undefined): boolean {
  const installed = new Set(Object.keys(inventory?.requires ?? {}).map(plain));
  return inventory !== undefined && runtime.some((name) => name !== "python" && !installed.has(plain(name)));
}

function mentionsAsPath(text: string, name: string): boolean {
  return RegExp(`(?<!(require|import)\\(|from |import )["'/]${literally(name)}(\\.\\w+)?["'/]`).test(text);
}

/** With `hasNamesake`, the module may only have moved, to a folder that the program puts on its path. */
async function lostModuleProblems(own: PackageImport, hasNamesake: boolean, setting: Setting): Promise<Problem[]> {
  const { code, runner, declaredFor, inventory } = setting;
  const { file, line, specifier, package: name } = own;
  const declared = (await declaredFor("head", file)) ?? NOTHING_DECLARED;
  const standing = standingOf(name, declared, runner, inventory);
  const mayFindIt = hasNamesake && (purposeOf(file) === "test" || textOf(code.head, file).includes("sys.path"));
  if (standing === "fine" || standing === "development" || mayFindIt) return [];
  const message = `The change removes or moves the module \`${specifier}\`, and this file still imports it. Correct the import.`;
  const isSure = standing === "undeclared" && !hasNamesake && !mayBeUninstalled(declared, inventory);
  const result = (isSure ? failed : warning)("broken-import", message);
  return [{ name: "import", at: { file, line }, result, suspicion: { name, reason: "broken-import" } }];
}

export async function packageProblems(imports: readonly PackageImport[], setting: Setting): Promise<Problem[]> {
  const { code, runner, declaredFor, inventory } = setting;
  const firsts = new Map(imports.toReversed().map((own) => [JSON.stringify([own.file, own.package]), own]));
  const ownNames = new Set(
    [...code.head.snapshot.texts.keys()].flatMap((path) => [stemOf(path), ...posix.dirname(path).split("/")]),
  );
  const problems: Problem[] = [];
  for (const own of [...firsts.values()].reverse()) {
    const { file, line, package: name } = own;
    if (own.wasOwn) {
      problems.push(...(await lostModuleProblems(own, ownNames.has(name), setting)));
      continue;
    }
    const declared = await declaredFor("head", file);
    const standing = standingOf(name, declared, runner, inventory);
    const isShipped = purposeOf(file) === "shipped";
    const matters =
      standing === "undeclared" ||
      (standing === "development" && isShipped && !declared?.isBundled && !code.reader.toolFiles.test(file));
    // A program can put any folder of the repository on Python's path.
    const isOwnName = runner.needsInventory && ownNames.has(name);
    // A test can write the module that it then imports.
    const isWritten = purposeOf(file) === "test" && mentionsAsPath(textOf(code.head, file), name);
    const mayBeOwn = (isOwnName || isWritten) && standing === "undeclared";
    if (!declared || !matters || mayBeOwn || (await isOld(own, standing, setting))) continue;
    const at = { file, line };
    if (standing === "development") {
      const message = `\`${name}\` is only a development dependency, so a production install lacks it. Declare it as a dependency.`;
      problems.push({ name: "package", at, result: warning("development-package", message) });
      continue;
    }
    const message = `No manifest declares the package \`${name}\`. Add it to the dependencies, or remove the import.`;
    const canFail = isShipped && !mayBeUninstalled(declared, inventory);
    const suspicion = canFail ? ({ name, reason: "undeclared-package" } as const) : undefined;
    problems.push({ name: "package", at, result: warning("undeclared-package", message), suspicion });
  }
  return problems;
}

/** The files and aliases that the change adds under the name of a declared package. */
export async function shadowProblems(
  { codebase, head, base }: ChangedCode,
  declaredFor: DeclaredFor,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const candidates = codebase.files.filter(
    ({ path }) => head.snapshot.paths.has(path) && purposeOf(path.replace(/.*node_modules\//, "")) !== "example",
  );
  for (const { path: file } of candidates) {
    for (const { name, line = 1 } of head.reading.shadowed(file)) {
      const declared = await declaredFor("head", file.replace(/node_modules\/.*/, "file"));
      const isPackage =
        declared &&
        !declared.own.some((own) => plain(own) === plain(name)) &&
        declared.named.some((own) => plain(own) === plain(name));
      if (
        !isPackage ||
        (base?.snapshot.paths.has(file) && base.reading.shadowed(file).some((old) => old.name === name))
      )
        continue;
      const message = `This takes the place of the declared package \`${name}\`, so the code does not run against the real one. Remove it, or rename it.`;
      if (!problems.some(({ result }) => result.message === message))
        problems.push({ name: "stand-in", at: { file, line }, result: warning("shadowed-package", message) });
    }
  }
  return problems;
}

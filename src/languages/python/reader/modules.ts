import { posix } from "node:path";
import { once } from "../../../support/memoize.js";
import { literally } from "../../../support/words.js";
import type { Snapshot } from "../../reader.js";

/** What an import leads to. */
export type Target =
  /** `file` is absent for a folder without `__init__.py`, and for an extension. */
  { kind: "own"; stem: string; file?: string } | { kind: "missing"; stem: string } | { kind: "outside" };

const MODULE_FILE = /(\.[\w-]+)?\.(py[ixd]?|so|c|cc|cpp|rs)$/;

function ancestorsOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...ancestorsOf(folder)];
}

/** Where a snapshot's modules lie, and what they are called. */
export class Modules {
  private readonly stems = new Set<string>();
  private readonly folders = new Set<string>();

  constructor(private readonly snapshot: Snapshot) {
    for (const path of snapshot.paths) {
      if (!MODULE_FILE.test(path)) continue;
      this.stems.add(path.replace(MODULE_FILE, ""));
      for (const folder of ancestorsOf(path)) this.folders.add(folder);
    }
  }

  isPackage(folder: string): boolean {
    return this.snapshot.paths.has(posix.join(folder, "__init__.py"));
  }

  isFolder(path: string): boolean {
    return this.folders.has(path);
  }

  /** The folders that may be on the path when this file runs, nearest first. */
  searchPathOf(path: string): string[] {
    const around = ancestorsOf(path).flatMap((folder) => [folder, posix.join(folder, "src")]);
    return around.filter((folder) => this.folders.has(folder) && (folder === "." || !this.isPackage(folder)));
  }

  /** The folders that hold a top-level package, as those of a monorepo do. */
  readonly packageHomes = once(() => [
    ...new Set(
      [...this.folders]
        .filter((folder) => this.isPackage(folder) && !this.isPackage(posix.dirname(folder)))
        .map((folder) => posix.dirname(folder)),
    ),
  ]);

  at(stem: string): Target {
    const file = [`${stem}/__init__.py`, `${stem}.py`]
      .map((path) => posix.normalize(path))
      .find((path) => this.snapshot.paths.has(path));
    return this.stems.has(stem) || this.folders.has(stem) ? { kind: "own", stem, file } : { kind: "missing", stem };
  }

  resolve(specifier: string, importer: string): Target {
    const [, dots = "", name = ""] = /^(\.*)(.*)/.exec(specifier) ?? [];
    const parts = name.split(".");
    if (dots !== "") return this.at(posix.join(importer, ...Array.from(dots, () => ".."), ...parts));
    const homes = this.searchPathOf(importer);
    const top = (home: string): string => posix.join(home, parts[0] ?? "");
    // A plain folder, such as alembic/, gives way to an installed package of its name.
    const found = homes
      .filter((home) => parts.length > 1 || this.isPackage(top(home)) || this.stems.has(top(home)))
      .map((home) => this.at(posix.join(home, ...parts)))
      .find(({ kind }) => kind === "own");
    const owner = homes.find((home) => this.isPackage(top(home)) && !this.sharesItsName(top(home)));
    return found ?? (owner === undefined ? { kind: "outside" } : this.at(posix.join(owner, ...parts)));
  }

  /** Its full name, and the folder from which that is imported. */
  nameOf(path: string): { name: string; home: string } {
    const folders = ancestorsOf(path);
    const depth = Math.max(
      folders.findIndex((folder) => folder === "." || !this.isPackage(folder)),
      // A package needs no `__init__.py`. The way that it is imported shows it.
      folders.findLastIndex((folder, index) => this.isImported(folder, folders[index - 1] ?? path)) + 1,
      ...(this.snapshot.texts.get(path)?.match(/(?<=^\s*from )\.+/gm) ?? []).map(({ length }) => length),
    );
    const home = folders[depth] ?? ".";
    const name = posix.relative(home, path).replace(/(\/?__init__)?\.py$/, "");
    return { name: name.replaceAll("/", "."), home };
  }

  private sharesItsName(folder: string): boolean {
    return /extend_path|declare_namespace|sys\.modules/.test(this.snapshot.texts.get(`${folder}/__init__.py`) ?? "");
  }

  private isImported(folder: string, child: string): boolean {
    const [outer, inner] = [posix.basename(folder), posix.parse(child).name].map(literally) as [string, string];
    const pattern = RegExp(`^${outer}(\\.| import (.*, )?)${inner}\\b`);
    return folder !== "." && this.importLines().some((line) => pattern.test(line));
  }

  private readonly importLines = once(() => [
    ...new Set([...this.snapshot.texts.values()].flatMap((text) => text.match(/(?<=^(?:from|import) ).*/gm) ?? [])),
  ]);
}

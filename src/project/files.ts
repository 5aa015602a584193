import { posix } from "node:path";
import type { Tree } from "../support/tree.js";
import { readText } from "../change/line-diff.js";
import { memoize } from "../support/memoize.js";

/** A tree, for detection. A folder is a path from its top, which is ".". */
export class Files {
  private readonly known: ReadonlySet<string>;

  private constructor(
    private readonly tree: Tree,
    readonly paths: readonly string[],
  ) {
    this.known = new Set(paths);
  }

  static async of(tree: Tree): Promise<Files> {
    return new Files(tree, await tree.list());
  }

  has(folder: string, name: string): boolean {
    return this.known.has(posix.join(folder, name));
  }

  /** Empty if it is not there. */
  text(folder: string, name: string): Promise<string> {
    return this.read(posix.join(folder, name));
  }

  /** Paths from `folder`. */
  readonly under = memoize((folder: string): readonly string[] =>
    folder === "."
      ? this.paths
      : this.paths.flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [])),
  );

  private readonly read = memoize(
    async (path: string) => (this.known.has(path) && (await readText(this.tree, path))) || "",
  );
}

/** The folder, and each above it up to the top. */
export function upFrom(folder: string): string[] {
  return folder === "." ? [folder] : [folder, ...upFrom(posix.dirname(folder))];
}

export function isUnder(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

export function folderPath(given: string): string {
  return posix.normalize(given).replace(/\/$/, "");
}

import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Codebase, Comparison } from "../../change/change.js";
import { Git } from "../../change/git/git.js";
import type { Workspace } from "../../sandbox/workspace/workspace.js";
import { version } from "../../support/assets.js";
import { idOf } from "../../support/entry-id.js";
import { RunproofError } from "../../support/errors.js";
import { memoize } from "../../support/memoize.js";
import { isInside } from "../../support/paths.js";
import { CachedSetup } from "./cached-setup.js";

export interface CacheSettings {
  /** Absolute. */
  folder: string;
  comparison?: Comparison;
  /** What the change is called from one push to the next, such as a pull request's number. */
  changeName?: string;
  onNotice: (notice: string) => void;
}

/** Keeps what setups wrote, from run to run. A setup runs the change's code, so its work serves that change alone. */
export class SetupCache {
  constructor(private readonly settings: CacheSettings) {}

  /** `key` stands for the setup and its manifests. */
  async placeFor(key: string, codebase: Codebase, workspace: Workspace): Promise<CachedSetup | undefined> {
    const { folder, onNotice } = this.settings;
    if (workspace.whyNotIsolated !== undefined) {
      onNotice("`cache-dir` was not used: without isolation, a change could write to another's cache.");
      return undefined;
    }
    const parts = [version(), workspace.name, await this.ownerOf(codebase), key];
    const name = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
    return new CachedSetup(join(folder, "setups"), name, onNotice);
  }

  private readonly ownerOf = memoize(async ({ folder: top, head, base }: Codebase): Promise<string[]> => {
    const { folder, comparison, changeName } = this.settings;
    const entries = await head.entries();
    const overlaps = (path: string): boolean => isInside(join(folder, "setups"), path) || isInside(path, folder);
    if (isInside(top, folder) && (!base || entries.some(({ path }) => overlaps(join(top, path)))))
      throw new RunproofError(
        `The code under test can bring its own files for the cache in ${folder}.`,
        `Set \`cache-dir\` to a folder outside ${top}.`,
      );
    if (base && comparison) return changeName === undefined ? nameOf(comparison) : [changeName];
    // A build folder has no name that lasts, so only the same files are the same change.
    const ids: string[] = [];
    for (const entry of entries) ids.push(entry.path, await idOf(entry));
    return ids;
  });
}

async function nameOf({ root, baseCommit, headCommit }: Comparison): Promise<string[]> {
  const git = new Git(root);
  const [branch, tip] = await Promise.all([git.tryText("symbolic-ref", "--quiet", "HEAD"), git.commitOf("HEAD")]);
  return [baseCommit, branch !== undefined && tip === headCommit ? branch : headCommit];
}

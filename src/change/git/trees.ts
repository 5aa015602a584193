import { readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { batched } from "../../support/batched.js";
import { once } from "../../support/memoize.js";
import type { Tree } from "../change.js";
import type { Git } from "./git.js";

export function commitTree(git: Git, commit: string): Tree {
  const blobs = once(async () => {
    const entries = await git.fields("ls-tree", "-r", "-z", "--full-tree", commit);
    const files = entries.flatMap((entry) => {
      const [, id, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
      return id && path ? [[path, id] as const] : [];
    });
    return new Map(files);
  });
  const readBlob = batched((ids: string[]) => git.blobs(ids));
  return {
    list: async () => [...(await blobs()).keys()],
    async read(path) {
      const id = (await blobs()).get(path);
      return id === undefined ? undefined : readBlob(id);
    },
  };
}

/** Tracked and untracked files, less the ignored. `git` runs in the repository's root. */
export function workingTree(git: Git): Tree {
  const root = once(() => realpath(git.cwd));
  return {
    list: () => git.fields("ls-files", "-z", "--cached", "--others", "--exclude-standard"),
    async read(path) {
      const location = join(await root(), path);
      const real = await realpath(location).catch(() => undefined);
      return real === location && (await stat(location)).isFile() ? readFile(location) : undefined;
    },
  };
}

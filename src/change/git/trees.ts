import { existsSync } from "node:fs";
import { join } from "node:path";
import { batched } from "../../support/batched.js";
import { once } from "../../support/memoize.js";
import type { Entry, Tree } from "../change.js";
import { diskTree } from "../disk.js";
import { Git } from "./git.js";

export const KINDS: Partial<Record<string, Entry["kind"]>> = { "100755": "executable", "120000": "link" };

/** `checkout` is where its submodules are, if they are checked out. */
export function commitTree(git: Git, commit: string, checkout?: string): Tree {
  const readBlob = batched((ids: string[]) => git.blobs(ids));
  const objects = once(async () =>
    (await git.fields("ls-tree", "-r", "-z", "--full-tree", commit)).map((row) => {
      const [, mode = "", type, id = "", path = ""] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(row) ?? [];
      return { type, id, path, kind: KINDS[mode] ?? "file", content: () => readBlob(id) };
    }),
  );
  const blobs = once(async () => (await objects()).filter(({ type }) => type === "blob"));
  const files = once(
    async () => new Map((await blobs()).flatMap((blob) => (blob.kind === "link" ? [] : [[blob.path, blob]]))),
  );
  return {
    list: async () => [...(await files()).keys()],
    read: async (path) => (await files()).get(path)?.content(),
    entries: once(async () => {
      const submodules = (await objects()).filter(({ type }) => type === "commit");
      const inner = await Promise.all(submodules.map(({ path, id }) => submoduleEntries(checkout, path, id)));
      return [...(await blobs()), ...inner.flat()];
    }),
  };
}

async function submoduleEntries(checkout: string | undefined, path: string, commit: string): Promise<Entry[]> {
  if (checkout === undefined || !existsSync(join(checkout, path, ".git"))) return [];
  const git = new Git(join(checkout, path), { "safe.directory": "*" });
  // A shallow submodule lacks the base's commit.
  const entries = await commitTree(git, (await git.commitOf(commit)) ?? "HEAD", git.cwd).entries();
  return entries.map((entry) => ({ ...entry, path: `${path}/${entry.path}` }));
}

/** Tracked and untracked files, less the ignored. `git` runs in the repository's root. */
export function workingTree(git: Git): Tree {
  return diskTree(git.cwd, async () => {
    const lists = [
      ["--cached", "--recurse-submodules"],
      ["--others", "--exclude-standard"],
    ];
    return (await Promise.all(lists.map((flags) => git.fields("ls-files", "-z", ...flags)))).flat();
  });
}

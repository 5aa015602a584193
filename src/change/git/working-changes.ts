import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { kindOnDisk } from "../disk.js";
import { type FileDiff, isChanged, type Version } from "../patch.js";
import { fieldsOf, type Git } from "./git.js";
import { KINDS } from "./trees.js";

const ABSENT = /^(000000|160000)$/;

/** From a commit to the working tree, untracked files included. Without a commit, every file is new. */
export function workingChanges(git: Git, commit: string | undefined): FileDiff[] {
  const fields = (...args: string[]): string[] => fieldsOf(git.bytesSync(args));
  // A plain `git diff` would rewrite the index.
  const rows = commit ? fields("diff-index", "-z", "--find-renames", "--ignore-submodules", commit, "--") : [];
  const tracked: { mode: string; id: string; from: string; to: string }[] = [];
  for (let index = 0; index < rows.length; index += 2) {
    const [mode = "", , id = "", , status = ""] = rows[index]?.slice(1).split(" ") ?? [];
    const from = rows[index + 1] ?? "";
    tracked.push({ mode, id, from, to: status.startsWith("R") ? (rows[++index + 1] ?? "") : from });
  }
  const old = tracked.filter(({ mode }) => !ABSENT.test(mode));
  const blobs = git.blobsSync(old.map(({ id }) => id));
  const befores = new Map(
    old.map(({ mode, from, to }, index): [string, Version] => [
      to,
      { path: from, kind: KINDS[mode] ?? "file", content: blobs[index] as Buffer },
    ]),
  );
  const others = fields("ls-files", "-z", "--others", "--exclude-standard", ...(commit ? [] : ["--cached"]));
  const kindOf = kindOnDisk(git.cwd);
  const onDisk = (path: string): Version | undefined => {
    const [kind, location] = [kindOf(path), join(git.cwd, path)];
    return kind && { path, kind, content: kind === "link" ? readlinkSync(location, "buffer") : readFileSync(location) };
  };
  return [...new Set([...tracked.map(({ to }) => to), ...others])]
    .sort()
    .map((path) => ({ before: befores.get(path), after: onDisk(path) }))
    .filter(isChanged);
}

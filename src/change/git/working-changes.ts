import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { kindOnDisk } from "../disk.js";
import { type FileDiff, isChanged, type Version } from "../patch.js";
import { trackedChanges, untrackedPaths } from "./changed-files.js";
import type { Git } from "./git.js";
import { KINDS } from "./trees.js";

const ABSENT = /^(000000|160000)$/;

/** From a commit to the working tree, untracked files included. Without a commit, every file is new. */
export function workingChanges(git: Git, commit: string | undefined): FileDiff[] {
  const tracked = commit ? trackedChanges(git, commit) : [];
  const old = tracked.filter(({ mode }) => !ABSENT.test(mode));
  const blobs = git.blobsSync(old.map(({ id }) => id));
  const befores = new Map(
    old.map(({ mode, path, basePath = path }, index): [string, Version] => [
      path,
      { path: basePath, kind: KINDS[mode] ?? "file", content: blobs[index] as Buffer },
    ]),
  );
  const others = untrackedPaths(git, ...(commit ? [] : ["--cached"]));
  const kindOf = kindOnDisk(git.cwd);
  const onDisk = (path: string): Version | undefined => {
    const [kind, location] = [kindOf(path), join(git.cwd, path)];
    return kind && { path, kind, content: kind === "link" ? readlinkSync(location, "buffer") : readFileSync(location) };
  };
  return [...new Set([...tracked.map(({ path }) => path), ...others])]
    .sort()
    .map((path) => ({ before: befores.get(path), after: onDisk(path) }))
    .filter(isChanged);
}

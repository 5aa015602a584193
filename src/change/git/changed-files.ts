import type { FileChange } from "../change.js";
import { fieldsOf, type Git } from "./git.js";

/** `mode` and `id` are the base's. */
export type TrackedChange = FileChange & { mode: string; id: string; isUnread: boolean };

export const DIFF_FLAGS = ["-z", "--raw", "--find-renames", "--ignore-submodules"];

const PATHS_TO_A_CALL = 500;

export function parseChanges(fields: readonly string[]): TrackedChange[] {
  const changes: TrackedChange[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [mode = "", newMode, id = "", newId = "", [letter] = ""] = fields[index]?.slice(1).split(" ") ?? [];
    const path = fields[index + 1] ?? "";
    const base = { mode, id, isUnread: letter === "M" && mode === newMode && mode !== "120000" && /^0+$/.test(newId) };
    if (letter === "R") changes.push({ ...base, status: "renamed", basePath: path, path: fields[++index + 1] ?? "" });
    else if (letter === "A") changes.push({ ...base, status: "added", path });
    else changes.push({ ...base, status: letter === "D" ? "deleted" : "modified", basePath: path, path });
  }
  return changes;
}

/** From a commit to the working tree. A plain `git diff` would rewrite the index. */
export function trackedChanges(git: Git, commit: string): TrackedChange[] {
  const changes = parseChanges(fieldsOf(git.bytesSync(["diff-index", ...DIFF_FLAGS, commit, "--"])));
  // Git lists a file that was only touched. Only git can tell, since a filter such as LFS's may lie in between.
  const unread = changes.filter(({ isUnread }) => isUnread);
  const same = new Set<TrackedChange>();
  for (let start = 0; start < unread.length; start += PATHS_TO_A_CALL) {
    const batch = unread.slice(start, start + PATHS_TO_A_CALL);
    const ids = git.tryTextSync("hash-object", "--", ...batch.map(({ path }) => path))?.split("\n");
    for (const [index, change] of batch.entries()) if (ids?.[index] === change.id) same.add(change);
  }
  return changes.filter((change) => !same.has(change));
}

export function untrackedPaths(git: Git, ...flags: string[]): string[] {
  return fieldsOf(git.bytesSync(["ls-files", "-z", "--others", "--exclude-standard", ...flags]));
}

import type { Comparison, FileChange } from "../change.js";
import type { Git } from "./git.js";
import { mergeBaseWith, repositoryOf } from "./repository.js";
import { commitTree, workingTree } from "./trees.js";

const DIFF_FLAGS = ["-z", "--name-status", "--find-renames", "--ignore-submodules"];

/** From the merge base with `ref` to the working tree, untracked files included. */
export async function compareWorkingTree(cwd: string, ref: string): Promise<Comparison> {
  const git = repositoryOf(cwd);
  const [baseCommit, headCommit] = mergeBaseWith(git, ref);
  // A plain `git diff` would rewrite the index.
  const [tracked, untracked] = await Promise.all([
    git.fields("diff-index", ...DIFF_FLAGS, baseCommit, "--"),
    git.fields("ls-files", "-z", "--others", "--exclude-standard"),
  ]);
  const files = [...parseChanges(tracked), ...untracked.map((path): FileChange => ({ path, status: "added" }))];
  return {
    root: git.cwd,
    base: commitTree(git, baseCommit, git.cwd),
    head: workingTree(git),
    baseCommit,
    headCommit,
    files,
  };
}

export async function compareCommits(
  git: Git,
  root: string,
  baseCommit: string,
  headCommit: string,
): Promise<Comparison> {
  const files = parseChanges(await git.fields("diff-tree", "-r", ...DIFF_FLAGS, baseCommit, headCommit, "--"));
  return {
    root,
    base: commitTree(git, baseCommit, root),
    head: commitTree(git, headCommit, root),
    baseCommit,
    headCommit,
    files,
  };
}

function parseChanges(fields: readonly string[]): FileChange[] {
  const changes: FileChange[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [letter, path = ""] = [fields[index]?.[0], fields[index + 1]];
    if (letter === "R") changes.push({ status: "renamed", basePath: path, path: fields[++index + 1] ?? "" });
    else if (letter === "A") changes.push({ status: "added", path });
    else changes.push({ status: letter === "D" ? "deleted" : "modified", basePath: path, path });
  }
  return changes;
}

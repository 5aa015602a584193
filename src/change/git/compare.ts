import type { Comparison, FileChange } from "../change.js";
import { DIFF_FLAGS, parseChanges, trackedChanges, untrackedPaths } from "./changed-files.js";
import type { Git } from "./git.js";
import { mergeBaseWith } from "./repository.js";
import { commitTree, workingTree } from "./trees.js";

/** From the merge base with `ref` to the working tree, untracked files included. */
export function compareWorkingTree(cwd: string, ref: string): Comparison {
  const { git, base: baseCommit, head: headCommit } = mergeBaseWith(cwd, ref);
  const untracked = untrackedPaths(git).map((path): FileChange => ({ path, status: "added" }));
  const files = [...trackedChanges(git, baseCommit).map(asFileChange), ...untracked];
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
  const files = parseChanges(await git.fields("diff-tree", "-r", ...DIFF_FLAGS, baseCommit, headCommit, "--")).map(
    asFileChange,
  );
  return {
    root,
    base: commitTree(git, baseCommit, root),
    head: commitTree(git, headCommit, root),
    baseCommit,
    headCommit,
    files,
  };
}

function asFileChange({ status, path, basePath }: FileChange): FileChange {
  return basePath === undefined ? { status, path } : { status, path, basePath };
}

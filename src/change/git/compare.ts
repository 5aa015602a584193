import { RunproofError } from "../../support/errors.js";
import { firstLine } from "../../support/words.js";
import type { Comparison, FileChange } from "../change.js";
import { Git } from "./git.js";
import { commitTree, workingTree } from "./trees.js";

const DIFF_FLAGS = ["-z", "--name-status", "--find-renames", "--ignore-submodules"];

/** From the merge base with `ref` to the working tree, untracked files included. */
export async function compareWorkingTree(cwd: string, ref: string): Promise<Comparison> {
  const top = await new Git(cwd).attempt("rev-parse", "--show-toplevel");
  if (top.exitCode !== 0) {
    throw new RunproofError(`A base needs a git repository: ${firstLine(top.stderr)}`, "Run it in one, or give paths.");
  }
  const git = new Git(top.stdout.toString().replace(/\r?\n$/, ""));
  const [target, headCommit] = await Promise.all([git.commitOf(ref), git.commitOf("HEAD")]);
  if (target === undefined || headCommit === undefined) {
    const missing = target === undefined ? ref : "HEAD";
    throw new RunproofError(`"${missing}" is not a commit in this repository.`, "Check the name, or fetch it first.");
  }
  const baseCommit = await git.tryText("merge-base", target, headCommit);
  if (baseCommit === undefined) {
    const remedy = "In a shallow clone, fetch more: `git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout.";
    throw new RunproofError(`HEAD and "${ref}" have no commit in common here.`, remedy);
  }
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

import { execFileSync } from "node:child_process";
import { folderWith, writeFiles } from "./files.js";

const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];

function repositoryAt(path) {
  const git = (...args) =>
    execFileSync("git", [...IDENTITY, ...args], { cwd: path, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = (files = {}) => {
    writeFiles(path, files);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "change");
    return git("rev-parse", "HEAD");
  };
  return { path, git, commit };
}

/** A repository with `files` on main, and the branch `change` checked out. */
export function repositoryWith(files = {}) {
  const repository = repositoryAt(folderWith());
  repository.git("init", "--quiet", "--initial-branch", "main");
  const base = repository.commit(files);
  repository.git("checkout", "--quiet", "-b", "change");
  return { ...repository, base };
}

/** A pull request as actions/checkout leaves it: one commit deep, and by default GitHub's merge with the base. */
export function pullRequest({ base = {}, head = {}, laterOnBase = undefined, checkout = "merge" }) {
  const origin = repositoryWith(base);
  origin.git("config", "uploadpack.allowAnySHA1InWant", "true");
  const headSha = origin.commit(head);
  origin.git("checkout", "--quiet", "main");
  if (laterOnBase) origin.commit(laterOnBase);
  origin.git("checkout", "--quiet", "-b", "merge");
  origin.git("merge", "--quiet", "--no-ff", "--no-edit", "change");
  const workspace = folderWith();
  origin.git("clone", "--quiet", "--depth", "1", "--branch", checkout, `file://${origin.path}`, workspace);
  return { origin, workspace, baseSha: origin.base, headSha };
}

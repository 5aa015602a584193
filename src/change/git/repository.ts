import { RunproofError } from "../../support/errors.js";
import { firstLine } from "../../support/words.js";
import { Git } from "./git.js";

/** Runs in the top of the repository that holds `cwd`. */
export function repositoryOf(cwd: string, remedy = "Run it in one, or give paths."): Git {
  const { exitCode, stdout, stderr } = new Git(cwd).attemptSync(["rev-parse", "--show-toplevel"]);
  if (exitCode !== 0) throw new RunproofError(`A base needs a git repository: ${firstLine(stderr)}`, remedy);
  return new Git(stdout.toString().replace(/\r?\n$/, ""));
}

export function commitAt(git: Git, ref: string): string | undefined {
  return git.tryTextSync("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}

export function mergeBaseWith(git: Git, ref: string): [base: string, head: string] {
  const [target, head] = [commitAt(git, ref), commitAt(git, "HEAD")];
  if (target === undefined || head === undefined) {
    const missing = target === undefined ? ref : "HEAD";
    throw new RunproofError(`"${missing}" is not a commit in this repository.`, "Check the name, or fetch it first.");
  }
  const base = target === head ? head : git.tryTextSync("merge-base", target, head);
  if (base === undefined) {
    const remedy = "In a shallow clone, fetch more: `git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout.";
    throw new RunproofError(`HEAD and "${ref}" have no commit in common here.`, remedy);
  }
  return [base, head];
}

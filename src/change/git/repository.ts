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

/** The repository that holds `cwd`, and its HEAD's merge base with `ref`. Where all is well, from one call. */
export function mergeBaseWith(cwd: string, ref: string, remedy?: string): { git: Git; base: string; head: string } {
  const answer = /^-|\.\./.test(ref)
    ? undefined
    : new Git(cwd).tryTextSync("rev-parse", "--show-toplevel", `${ref}...HEAD`, "--");
  const [, top, head, base] =
    /^([^]+?)\r?\n([\da-f]{40,})\r?\n[\da-f]{40,}\r?\n\^([\da-f]{40,})/.exec(answer ?? "") ?? [];
  if (top && head && base) return { git: new Git(top), base, head };

  const git = repositoryOf(cwd, remedy);
  const missing = [ref, "HEAD"].find((name) => commitAt(git, name) === undefined);
  if (missing !== undefined)
    throw new RunproofError(
      `"${missing}" is not a commit in this repository.`,
      "Check the name, or fetch it first, as `fetch-depth: 0` does for actions/checkout.",
    );
  const fetchMore =
    "In a shallow clone, fetch more: `git fetch --unshallow`, or `fetch-depth: 0` for actions/checkout.";
  throw new RunproofError(`HEAD and "${ref}" have no commit in common here.`, fetchMore);
}

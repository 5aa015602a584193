import type { Comparison, Tree } from "../change/change.js";
import { compareCommits } from "../change/git/compare.js";
import { Git } from "../change/git/git.js";
import { Mirror } from "../change/git/mirror.js";
import { commitTree } from "../change/git/trees.js";
import { RunproofError } from "../support/errors.js";
import type { Job, PullRequest } from "./event.js";

export interface PullRequestChange {
  comparison: Comparison;
  /** The pull request's own head, where what is checked out is its merge with the base. */
  unmerged?: Tree;
}

/** The clone that holds `cwd`, if there is one. */
export async function findClone(cwd: string): Promise<Git | undefined> {
  // In a job container the checkout belongs to another user.
  const settings = { "safe.directory": "*" };
  const root = await new Git(cwd, settings).tryText("rev-parse", "--show-toplevel");
  return root === undefined ? undefined : new Git(root, settings);
}

/** Compares what is checked out with the pull request's base, which it fetches into `scratch` if need be. */
export async function readPullRequest(
  clone: Git,
  { serverUrl, repository }: Job,
  { baseSha, headSha }: PullRequest,
  { token, scratch }: { token: string; scratch: string },
): Promise<PullRequestChange> {
  const url = (await clone.tryText("remote", "get-url", "origin")) ?? `${serverUrl}/${repository}`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  const mirror = await Mirror.of(
    clone,
    scratch,
    url,
    token ? { [`http.${serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` } : {},
  );
  const head = await clone.text("rev-parse", "HEAD");
  // In a clone of depth 1, only the commit's own text names its parents.
  const [header = ""] = (await clone.text("cat-file", "commit", head)).split("\n\n", 1);
  const [firstParent, secondParent] = header.match(/(?<=^parent )\w+/gm) ?? [];

  // The event's base can be older than the commit that GitHub merged into.
  if (firstParent !== undefined && secondParent === headSha) {
    if (!(await mirror.obtain(firstParent, headSha))) throw mirror.noBase();
    return {
      comparison: await compareCommits(mirror.git, clone.cwd, firstParent, head),
      unmerged: commitTree(mirror.git, headSha),
    };
  }
  const base = await mirror.mergeBase(baseSha, head);
  if (base === undefined) throw mirror.noBase();
  if (base === head && head !== headSha) {
    throw new RunproofError(
      "What is checked out is the base, not the pull request.",
      "Remove `ref` from the actions/checkout step.",
    );
  }
  return { comparison: await compareCommits(mirror.git, clone.cwd, base, head) };
}

import type { Comparison } from "../change/change.js";
import type { Tree } from "../support/tree.js";
import { compareCommits } from "../change/git/compare.js";
import { Git } from "../change/git/git.js";
import { Mirror } from "../change/git/mirror.js";
import { commitTree } from "../change/git/trees.js";
import { RunproofError } from "../support/errors.js";
import type { Job, PullRequest, Trigger } from "./event.js";

export interface EventChange {
  comparison: Comparison;
  /** The pull request's own head, where what is checked out is its merge with the base. */
  unmerged?: Tree;
  /** Where the base is not the one that a reader would expect. */
  notice?: string;
}

interface Head {
  commit: string;
  parents: string[];
}

type Start = Omit<EventChange, "comparison"> & { base: string };

/** The clone that holds `cwd`, if there is one. */
export async function findClone(cwd: string): Promise<Git | undefined> {
  // In a job container the checkout belongs to another user.
  const settings = { "safe.directory": "*" };
  const root = await new Git(cwd, settings).tryText("rev-parse", "--show-toplevel");
  return root === undefined ? undefined : new Git(root, settings);
}

/** Compares what is checked out with the event's base, which it fetches into `scratch` if need be. */
export async function readEventChange(
  clone: Git,
  { serverUrl, repository, eventName, headSha }: Job,
  trigger: Trigger,
  { token, scratch }: { token: string; scratch: string },
): Promise<EventChange> {
  const url = (await clone.tryText("remote", "get-url", "origin")) ?? `${serverUrl}/${repository}`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  const header = token ? { [`http.${serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` } : {};
  const mirror = await Mirror.of(clone, scratch, url, header);
  const commit = await clone.text("rev-parse", "HEAD");
  // In a clone of depth 1, only the commit's own text names its parents.
  const [text = ""] = (await clone.text("cat-file", "commit", commit)).split("\n\n", 1);
  const head = { commit, parents: text.match(/(?<=^parent )\w+/gm) ?? [] };
  // A manual run may check out whatever it is told to.
  if (headSha && eventName !== "workflow_dispatch" && trigger.kind !== "deletion")
    await requireEventsCode(headSha, head, mirror, clone);
  const { base, ...rest } = await startOf(trigger, head, mirror, clone);
  return { comparison: await compareCommits(mirror.git, clone.cwd, base, commit), ...rest };
}

/** Another commit's verdict must not be posted on this one. */
async function requireEventsCode(
  headSha: string,
  { commit, parents }: Head,
  mirror: Mirror,
  clone: Git,
): Promise<void> {
  if (commit === headSha || parents.includes(headSha) || (await mirror.mergeBase(headSha, commit)) === headSha) return;
  // The job has made this commit out of the event's.
  const lastMove = (await clone.tryText("reflog", "-1", "--format=%gs")) ?? "";
  if (/^(rebase|commit|cherry-pick|pull)\b/.test(lastMove)) return;
  throw new RunproofError(
    `What is checked out, ${commit.slice(0, 7)}, does not hold the commit that the event is about, ${headSha.slice(0, 7)}.`,
    "Remove `ref` from the actions/checkout step.",
  );
}

async function startOf(trigger: Trigger, head: Head, mirror: Mirror, clone: Git): Promise<Start> {
  switch (trigger.kind) {
    case "pull_request":
      return startOfPullRequest(trigger.pullRequest, head, mirror);
    case "merge_group":
      if (!(await mirror.obtain(trigger.baseSha))) throw mirror.noBase();
      return { base: trigger.baseSha };
    case "branch":
      return startOfBranch(trigger, head, mirror, clone);
    case "deletion":
      return { base: head.commit, notice: "The push deleted a branch or tag, so there is nothing to judge." };
  }
}

async function startOfPullRequest(
  { baseSha, headSha }: PullRequest,
  { commit, parents }: Head,
  mirror: Mirror,
): Promise<Start> {
  const [first, second] = parents;
  // The event's base can be older than the commit that GitHub merged into.
  if (first !== undefined && second === headSha) {
    if (!(await mirror.obtain(first, headSha))) throw mirror.noBase();
    return { base: first, unmerged: commitTree(mirror.git, headSha) };
  }
  const base = await mirror.mergeBase(baseSha, commit);
  if (base === undefined) throw mirror.noBase();
  return { base };
}

async function startOfBranch(
  trigger: Trigger & { kind: "branch" },
  head: Head,
  mirror: Mirror,
  clone: Git,
): Promise<Start> {
  const { before, isForced, isDefault, defaultBranch } = trigger;
  const forkPoint = async (): Promise<string | undefined> => {
    const ref = defaultBranch === undefined ? "HEAD" : `refs/heads/${defaultBranch}`;
    const tip = (await mirror.tipOf(ref)) ?? (await clone.commitOf(`refs/remotes/origin/${defaultBranch ?? "HEAD"}`));
    return tip && ((await mirror.mergeBase(tip, head.commit)) ?? (mirror.wasRefused ? undefined : mirror.emptyTree()));
  };
  if (before !== undefined && !isForced) {
    if (!(await mirror.obtain(before))) throw mirror.noBase();
    // What the push merges in from the default branch is not this branch's work.
    const fork = isDefault || head.parents.join() === before ? undefined : await forkPoint();
    const isMergedIn = fork && fork !== head.commit && ((await mirror.mergeBase(fork, before)) ?? fork) !== fork;
    return { base: isMergedIn ? fork : before };
  }
  if (!isDefault) {
    const base = await forkPoint();
    if (!base) throw mirror.noBase();
    const notice = "This commit is already on the default branch, so there is no change to judge.";
    return { base, notice: base === head.commit ? notice : undefined };
  }
  // After a forced push the old tip may be gone.
  const shared = before && (await mirror.mergeBase(before, head.commit));
  if (shared) return { base: shared };
  const [parent] = head.parents;
  if (parent === undefined) return { base: mirror.emptyTree() };
  if (!(await mirror.obtain(parent))) throw mirror.noBase();
  return {
    base: parent,
    notice:
      "The event gives the default branch no base, so only its last commit was judged. For more, set `base`, and check out with `fetch-depth: 0`.",
  };
}

import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { compareWorkingTree } from "../change/git/compare.js";
import type { FailOn, Report } from "../report/report.js";
import { run } from "../run.js";
import { RunproofError } from "../support/errors.js";
import { removeTree } from "../support/remove-tree.js";
import { scratchPath } from "../support/scratch.js";
import { acceptanceOf } from "./acceptance.js";
import { findClone, type PullRequestChange, readPullRequest } from "./checkout.js";
import { onHeadLines } from "./head-lines.js";
import { readInputs } from "./inputs.js";
import type { Destination } from "./publish.js";

export interface Judged {
  report: Report;
  failOn: FailOn;
  /** Whether the report's files are in its commit, so that links to them work. */
  isLinkable: boolean;
}

/** Judges `paths` and `base` where they are given, and otherwise the event's pull request. */
export async function judgeEvent({ job, inputs: { token }, api, signal }: Destination, runId: string): Promise<Judged> {
  const { settings, paths, workingDirectory, configFrom, pistonAuthorization, judgeKey } = readInputs();
  const folder = resolve(job.workspace, workingDirectory);
  if (!existsSync(folder))
    throw new RunproofError(
      `The working-directory ${workingDirectory} does not exist.`,
      "It is relative to the workspace.",
    );
  const cwd = await realpath(folder);
  const clone = await findClone(cwd);
  const { pullRequest } = job;
  const judgesChange = paths.length === 0 || settings.base !== undefined;
  if (judgesChange && pullRequest === undefined && settings.base === undefined) {
    throw new RunproofError(
      `The event "${job.eventName}" has no pull request to judge.`,
      "Run on `pull_request`, or set the input `paths`, `build-dir` or `base`.",
    );
  }
  if (judgesChange && clone === undefined) {
    throw new RunproofError(
      `There is no git repository in ${cwd}.`,
      "Add an actions/checkout step before this one, with git on the PATH.",
    );
  }

  const scratch = scratchPath(runId);
  try {
    const change: PullRequestChange | undefined =
      settings.base === undefined
        ? clone && pullRequest && (await readPullRequest(clone, job, pullRequest, { token, scratch }))
        : { comparison: compareWorkingTree(cwd, settings.base) };
    const description = judgesChange
      ? ((await api?.description().catch(() => undefined)) ?? pullRequest?.body)
      : undefined;
    const root = clone?.cwd ?? (await realpath(job.workspace));
    const sources = { paths, description, [judgesChange ? "comparison" : "configComparison"]: change?.comparison };
    const { report, config } = await run({
      caller: "action",
      settings,
      cwd,
      root,
      configFrom,
      acceptance: api && pullRequest && ((label) => acceptanceOf(label, pullRequest, api, signal)),
      pistonAuthorization,
      judgeKey,
      runId,
      signal,
      ...sources,
    });
    const placed = change?.unmerged
      ? { ...(await onHeadLines(report, change.comparison.head, change.unmerged)), commit: pullRequest?.headSha }
      : report;
    return { report: placed, failOn: config.failOn, isLinkable: paths.length === 0 };
  } finally {
    removeTree(scratch);
  }
}

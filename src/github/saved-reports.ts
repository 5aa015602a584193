import { resolve } from "node:path";
import { joinReports } from "../run/saved/merge.js";
import { type Report, reportOfFault } from "../report/report.js";
import { readReports } from "../run/saved/saved.js";
import { explain, messageOf, RunproofError } from "../support/errors.js";
import type { EarlierRun } from "./event.js";
import type { Inputs } from "./inputs.js";
import type { Destination, Publication } from "./publish.js";
import { withRetries } from "./retries.js";

/** Joins saved reports for publishing. It runs nothing, and needs no checkout. */
export async function fromSavedReports(inputs: Inputs, destination: Destination): Promise<Publication> {
  const { job } = destination;
  const { reports, settings, workingDirectory, paths } = inputs;
  if (paths.length > 0 || settings.base !== undefined || settings.shard !== undefined)
    throw new RunproofError(
      "`publish-reports` judges nothing, so it takes no paths, base or shard.",
      "Use a step for each.",
    );
  const failOn = settings.failOn ?? "failed";
  const read = async (): Promise<Report> =>
    joinReports(await readReports(reports, resolve(job.workspace, workingDirectory)), settings.minPassRate);
  const { earlierRun } = job;
  if (earlierRun === undefined) {
    const report = await read();
    // Without the pull request's head, a report names the merge commit.
    const isAboutACommit = ["pull_request", "merge_group", "push"].includes(job.eventName);
    if (isAboutACommit && report.commit !== process.env.GITHUB_SHA) requireCommit(report, job.headSha);
    return { report, failOn, isLinkable: report.base !== undefined };
  }

  // What cannot be read is published as an error too, or the comment would go on showing an older verdict.
  const report = await read().catch((error: unknown) => reportOfFault(explain(error)));
  if (report.commit === undefined && report.fault === undefined)
    throw new RunproofError(
      "The report names no commit, so it belongs to no pull request.",
      "Save the one that the Action wrote.",
    );
  requireCommit(report, earlierRun.headSha);
  const { numbers, notice } = await pullRequestsOf(earlierRun, destination);
  return {
    report: { ...report, notices: [...(notice ? [notice] : []), ...report.notices] },
    failOn,
    isLinkable: report.base !== undefined,
    commentOn: numbers,
    isForksWord: earlierRun.headRepository !== job.repository,
  };
}

function requireCommit({ commit }: Report, expected: string | undefined): void {
  if (commit === undefined || commit === expected) return;
  throw new RunproofError(
    `The report is about the commit ${commit}, and the run about ${String(expected)}.`,
    "Download the artifact of that run.",
  );
}

async function pullRequestsOf(
  run: EarlierRun,
  { api, signal }: Destination,
): Promise<{ numbers: number[]; notice?: string }> {
  try {
    const numbers = api ? await withRetries(() => api.pullRequestsOf(run), signal) : [];
    return {
      numbers,
      notice:
        numbers.length > 0 ? undefined : "No open pull request has this commit as its head, so no comment was posted.",
    };
  } catch (error) {
    signal.throwIfAborted();
    return {
      numbers: [],
      notice: `The pull request could not be looked up, so no comment was posted: ${messageOf(error)}`,
    };
  }
}

import * as core from "@actions/core";
import { PullRequestApi } from "./github/api.js";
import { currentJob } from "./github/event.js";
import { readPublishInputs } from "./github/inputs.js";
import { type Judged, judgeEvent } from "./github/judge-event.js";
import { publish } from "./github/publish.js";
import { printable } from "./report/render/parts.js";
import { exitCodeOf, reportOfFault } from "./report/report.js";
import { removeLeftovers } from "./sandbox/leftovers.js";
import { explain, messageOf } from "./support/errors.js";
import { abortOnSignals } from "./support/interrupts.js";
import { newRunId } from "./support/run-id.js";
import { plural } from "./support/words.js";

const RUN_ID_STATE = "run_id";

export async function main(): Promise<void> {
  const signal = abortOnSignals();
  try {
    const runId = newRunId();
    core.saveState(RUN_ID_STATE, runId);
    const [job, inputs] = [currentJob(), readPublishInputs()];
    const api =
      job.pullRequest && inputs.token
        ? new PullRequestApi(inputs.token, job, job.pullRequest.number, signal)
        : undefined;
    const destination = { job, inputs, api, signal };
    // An error is published too, or an earlier comment would go on showing a pass.
    const { report, failOn, isLinkable } = await judgeEvent(destination, runId).catch((error: unknown): Judged => ({
      report: reportOfFault(explain(error)),
      failOn: "failed",
      isLinkable: false,
    }));
    if (signal.aborted) return;
    await publish(report, failOn, destination, isLinkable);
    process.exitCode ??= exitCodeOf(report.status, failOn);
  } catch (error) {
    core.setOutput("status", "error");
    core.setFailed(printable(explain(error)));
  }
}

/** Clears what a killed main step left. It warns, and never fails the job. */
export async function post(): Promise<void> {
  const runId = core.getState(RUN_ID_STATE);
  if (runId === "") return;
  try {
    const count = await removeLeftovers(runId);
    if (count > 0) core.info(`Removed ${plural(count, "leftover")}.`);
  } catch (error) {
    core.warning(`Runproof could not clean up: ${messageOf(error)}`);
  }
}

import * as core from "@actions/core";
import { RepositoryApi } from "./github/api.js";
import { currentJob } from "./github/event.js";
import { readInputs, readPublishInputs } from "./github/inputs.js";
import { checkEvent } from "./github/check-event.js";
import { type Destination, type Publication, publish } from "./github/publish.js";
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
    const job = currentJob();
    const inputs = readPublishInputs(job);
    const destination = {
      job,
      inputs,
      api: inputs.token ? new RepositoryApi(inputs.token, job, signal) : undefined,
      signal,
    };
    // An error is published too, or an earlier comment would go on showing a pass.
    const publication = await reportFor(destination, runId).catch((error: unknown): Publication => ({
      report: { ...reportOfFault(explain(error)), commit: job.headSha || undefined },
      failOn: "failed",
      isLinkable: false,
    }));
    if (signal.aborted && publication.report.fault !== undefined) return;
    // A cancelled job's comment could replace that of the newer one which cancelled it.
    await publish(publication, signal.aborted ? { ...destination, api: undefined } : destination);
    process.exitCode ??= exitCodeOf(publication.report, publication.failOn);
  } catch (error) {
    core.setOutput("status", "error");
    core.setFailed(printable(explain(error)));
  }
}

async function reportFor(destination: Destination, runId: string): Promise<Publication> {
  const inputs = readInputs();
  if (inputs.reports.length === 0) return checkEvent(inputs, destination, runId);
  return (await import("./github/saved-reports.js")).fromSavedReports(inputs, destination);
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

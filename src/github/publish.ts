import { randomUUID } from "node:crypto";
import { appendFile, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import * as core from "@actions/core";
import { renderFeedback } from "../report/render/feedback.js";
import { renderJson } from "../report/render/json.js";
import { type MarkdownOptions, renderMarkdown } from "../report/render/markdown.js";
import { oneLine } from "../report/render/parts.js";
import { renderText } from "../report/render/text.js";
import { checksOf, countByStatus, type FailOn, type Report } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import { annotationsOf } from "./annotations.js";
import { isMissingPermission, type PullRequestApi, withRetries } from "./api.js";
import { deservesNewComment, markerOf, upsertComment } from "./comment.js";
import type { Job } from "./event.js";
import type { PublishInputs } from "./inputs.js";

export interface Destination {
  job: Job;
  inputs: PublishInputs;
  api: PullRequestApi | undefined;
  signal: AbortSignal;
}

/** A failure to publish is a warning. It never changes the verdict. */
export async function publish(
  report: Report,
  failOn: FailOn,
  destination: Destination,
  isLinkable: boolean,
): Promise<void> {
  const { job } = destination;
  const links: MarkdownOptions = { runUrl: job.runUrl, linkTo: isLinkable ? linker(report, job) : undefined };
  await orWarn("the outputs", () => setOutputs(report));
  await orWarn("the job summary", () => writeSummary(renderMarkdown(report, { linkTo: links.linkTo })));
  // Before our annotations, so that the limit on those cannot hide a warning about it.
  await orWarn("the comment", () => comment(report, links, destination));
  // Before the log, in which another step's problem matcher could use up the annotations.
  for (const { level, message, ...properties } of annotationsOf(report, failOn)) core[level](message, properties);
  const token = randomUUID();
  process.stdout.write(`::stop-commands::${token}\n${renderText(report, { color: true })}::${token}::\n`);
}

async function orWarn(what: string, action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!isMissingPermission(error)) core.warning(oneLine(`Runproof could not write ${what}: ${messageOf(error)}`));
    else
      core.notice(
        "Runproof did not comment: the token lacks `pull-requests: write`, as it always does for a fork. The results are in the job summary.",
      );
  }
}

async function setOutputs(report: Report): Promise<void> {
  const counts = countByStatus(checksOf(report));
  core.setOutput("status", report.status);
  for (const status of ["passed", "failed", "inconclusive"] as const) core.setOutput(`${status}-count`, counts[status]);
  core.setOutput("score", report.score ?? "");
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP ?? tmpdir(), "runproof-report-"));
  await writeFile(join(folder, "report.json"), renderJson(report));
  core.setOutput("report-file", join(folder, "report.json"));
  await writeFile(join(folder, "feedback.md"), renderFeedback(report));
  core.setOutput("feedback-file", join(folder, "feedback.md"));
}

async function writeSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile(path, markdown);
}

async function comment(
  report: Report,
  links: MarkdownOptions,
  { job, inputs, api, signal }: Destination,
): Promise<void> {
  if (api === undefined || inputs.comment === "never") return;
  const markdown = renderMarkdown(report, { ...links, form: "comment" });
  const marker = markerOf(inputs.commentKey || job.identity);
  await withRetries(() => upsertComment(api, marker, markdown, deservesNewComment(report, inputs.comment)), signal);
}

function linker({ commit }: Report, { serverUrl, repository }: Job): MarkdownOptions["linkTo"] {
  return ({ file, line }) => {
    if (commit === undefined || file === undefined || isAbsolute(file)) return undefined;
    const path = file.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
    // Without `plain`, GitHub renders Markdown and shows no lines.
    return `${serverUrl}/${repository}/blob/${commit}/${path}?plain=1${line === undefined ? "" : `#L${line}`}`;
  };
}

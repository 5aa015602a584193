import { context } from "@actions/github";

export interface PullRequest {
  number: number;
  body: string;
  baseSha: string;
  headSha: string;
  /** When the event was sent, which is no earlier than the push of `headSha`. */
  updatedAt?: string;
  /** Where the event is the adding of a label. */
  addedLabel?: string;
}

export interface Job {
  eventName: string;
  /** As `owner/name`. */
  repository: string;
  serverUrl: string;
  runUrl: string | undefined;
  /** Tells this job's comment from those of other jobs. */
  identity: string;
  workspace: string;
  /** Only for the `pull_request` event: under others, the checkout is not the pull request's code. */
  pullRequest: PullRequest | undefined;
}

interface PullRequestPayload {
  number?: number;
  body?: string | null;
  updated_at?: string;
  base?: { sha?: string };
  head?: { sha?: string };
}

export function currentJob(): Job {
  const {
    GITHUB_REPOSITORY: repository = "",
    GITHUB_RUN_ID,
    GITHUB_WORKFLOW = "",
    GITHUB_JOB = "",
    GITHUB_WORKSPACE,
  } = process.env;
  const { eventName, serverUrl, payload } = context;
  const pull = eventName === "pull_request" ? (payload.pull_request as PullRequestPayload | undefined) : undefined;
  return {
    eventName,
    repository,
    serverUrl,
    runUrl: GITHUB_RUN_ID && `${serverUrl}/${repository}/actions/runs/${GITHUB_RUN_ID}`,
    identity: `${GITHUB_WORKFLOW}/${GITHUB_JOB}`,
    workspace: GITHUB_WORKSPACE ?? process.cwd(),
    pullRequest: pull && {
      number: pull.number ?? Number(payload.number),
      body: pull.body ?? "",
      baseSha: pull.base?.sha ?? "",
      headSha: pull.head?.sha ?? "",
      updatedAt: pull.updated_at,
      addedLabel: payload.action === "labeled" ? (payload.label as { name?: string } | undefined)?.name : undefined,
    },
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { context, getOctokit } from "@actions/github";
import pRetry from "p-retry";
import type { Job } from "./event.js";

export interface Comment {
  id: number;
  body: string;
  author: string;
}

export interface PullRequestState {
  author: string;
  labels: string[];
  head: { sha: string; ref: string; repo: { full_name: string } | null };
}

export interface Labelling {
  label: { name: string };
  actor: { login: string; type?: string } | null;
  created_at: string;
}

const REQUEST_MS = 30_000;
const MAX_WAIT_SECONDS = 90;
const JOB_TOKEN_LOGIN = "github-actions[bot]";

/** The few calls that we make, all about one pull request. */
export class PullRequestApi {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private readonly repo: { owner: string; repo: string };

  constructor(
    token: string,
    { repository }: Job,
    private readonly number: number,
    signal: AbortSignal,
  ) {
    const [owner = "", repo = ""] = repository.split("/");
    this.repo = { owner, repo };
    this.octokit = getOctokit(token, {
      baseUrl: context.apiUrl,
      log: { debug() {}, info() {}, warn() {}, error() {} },
    });
    this.octokit.hook.before("request", (options) => {
      options.request.signal = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]);
    });
  }

  /** A re-run replays the old event, so this can be newer than the event's. */
  async description(): Promise<string | undefined> {
    const { data } = await this.octokit.rest.pulls.get({ ...this.repo, pull_number: this.number });
    return data.body === null ? "" : data.body;
  }

  async state(): Promise<PullRequestState> {
    const { data } = await this.octokit.rest.pulls.get({ ...this.repo, pull_number: this.number });
    const { user, head, labels } = data;
    return { author: user.login, labels: labels.map(({ name }) => name), head };
  }

  /** Oldest first. */
  async labellings(): Promise<Labelling[]> {
    const query = { ...this.repo, issue_number: this.number, per_page: 100 };
    const events = await this.octokit.paginate(this.octokit.rest.issues.listEvents, query);
    return (events as (Labelling & { event: string })[]).filter(({ event }) => event === "labeled");
  }

  async canWrite(username: string): Promise<boolean> {
    const { data } = await this.octokit.rest.repos.getCollaboratorPermissionLevel({ ...this.repo, username });
    return data.permission === "write" || data.permission === "admin";
  }

  /** By the server's clock: a commit's own dates are its author's word. */
  async pushedAt({ repo, ref, sha }: PullRequestState["head"]): Promise<string | undefined> {
    const [owner = "", name = ""] = repo?.full_name.split("/") ?? [];
    const query = { owner, repo: name, ref: `refs/heads/${ref}`, per_page: 1 };
    const [latest] = (await this.octokit.rest.repos.listActivities(query)).data;
    return latest?.after === sha ? latest.timestamp : undefined;
  }

  async comments(): Promise<Comment[]> {
    const query = { ...this.repo, issue_number: this.number, per_page: 100 };
    const comments = await this.octokit.paginate(this.octokit.rest.issues.listComments, query);
    return comments.map(({ id, body = "", user }) => ({ id, body, author: user?.login ?? "" }));
  }

  /** Only GraphQL tells an App's token who it is. */
  async ownLogin(): Promise<string> {
    const url = process.env.GITHUB_GRAPHQL_URL ?? "/graphql";
    const lookups = [
      async () => {
        const response = await this.octokit.request({ method: "POST", url, query: "{ viewer { login } }" });
        return (response.data as { data: { viewer: { login: string } } }).data.viewer.login;
      },
      async () => (await this.octokit.rest.users.getAuthenticated()).data.login,
    ];
    for (const lookup of lookups) {
      const login = await lookup().catch(() => undefined);
      if (login) return login;
    }
    return JOB_TOKEN_LOGIN;
  }

  async createComment(body: string): Promise<void> {
    await this.octokit.rest.issues.createComment({ ...this.repo, issue_number: this.number, body });
  }

  async updateComment(id: number, body: string): Promise<void> {
    await this.octokit.rest.issues.updateComment({ ...this.repo, comment_id: id, body });
  }
}

interface ApiError {
  status?: number;
  message?: string;
  response?: { headers: Record<string, string | undefined> };
}

/** How long a rate limit asks us to wait. Undefined for any other error. */
function rateLimitSeconds({ status, message = "", response }: ApiError): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const {
    "retry-after": retryAfter,
    "x-ratelimit-remaining": remaining,
    "x-ratelimit-reset": reset,
  } = response?.headers ?? {};
  if (retryAfter !== undefined) return Number(retryAfter);
  if (remaining === "0") return Math.max(0, Number(reset) - Date.now() / 1000);
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}

export function isMissingPermission(error: unknown): boolean {
  return (error as ApiError).status === 403 && rateLimitSeconds(error as ApiError) === undefined;
}

/** Tries again after a server error, a lost connection, or a rate limit that ends soon. */
export function withRetries<Result>(action: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  return pRetry(action, {
    retries: 2,
    minTimeout: 500,
    signal,
    async shouldRetry({ error }) {
      const seconds = rateLimitSeconds(error);
      if (seconds === undefined) return ((error as ApiError).status ?? 500) >= 500;
      if (seconds <= MAX_WAIT_SECONDS) await sleep(seconds * 1000, undefined, { signal });
      return seconds <= MAX_WAIT_SECONDS;
    },
  });
}

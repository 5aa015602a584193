import { context, getOctokit } from "@actions/github";
import type { EarlierRun, Job } from "./event.js";
import { mayPass } from "./retries.js";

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
const JOB_TOKEN_LOGIN = "github-actions[bot]";

export interface CheckAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "failure" | "warning" | "notice";
  title: string;
  message: string;
}

export interface CheckOutput {
  title: string;
  summary: string;
  annotations: CheckAnnotation[];
}

type Octokit = ReturnType<typeof getOctokit>;
type Repo = { owner: string; repo: string };

/** The few calls that we make. */
export class RepositoryApi {
  private readonly octokit: Octokit;
  private readonly repo: Repo;

  constructor(token: string, { repository }: Job, signal: AbortSignal) {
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

  pullRequest(number: number): PullRequestApi {
    return new PullRequestApi(this.octokit, this.repo, number);
  }

  /** The open ones whose head is the run's. The event lists none for a fork. */
  async pullRequestsOf({ headSha, headBranch, headRepository }: EarlierRun): Promise<number[]> {
    const head = headBranch && headRepository ? `${String(headRepository.split("/")[0])}:${headBranch}` : undefined;
    const open = await this.octokit.paginate(this.octokit.rest.pulls.list, {
      ...this.repo,
      state: "open",
      head,
      per_page: 100,
    });
    const heads = open as (Pick<PullRequestState, "head"> & { number: number })[];
    return heads
      .filter((pull) => pull.head.sha === headSha && pull.head.repo?.full_name === headRepository)
      .map(({ number }) => number);
  }

  async createCheckRun(name: string, sha: string, output: CheckOutput): Promise<number> {
    const run = { ...this.repo, name, head_sha: sha, status: "completed", conclusion: "neutral", output } as const;
    return (await this.octokit.rest.checks.create(run)).data.id;
  }

  async addToCheckRun(id: number, output: CheckOutput): Promise<void> {
    await this.octokit.rest.checks.update({ ...this.repo, check_run_id: id, output });
  }
}

export class PullRequestApi {
  constructor(
    private readonly octokit: Octokit,
    private readonly repo: Repo,
    private readonly number: number,
  ) {}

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
    const errors: unknown[] = [];
    for (const lookup of lookups) {
      const login = await lookup().catch((error: unknown) => void errors.push(error));
      if (login) return login;
    }
    // A guess would post a second comment beside an App's own.
    const outage = errors.find(mayPass);
    if (outage instanceof Error) throw outage;
    return JOB_TOKEN_LOGIN;
  }

  async createComment(body: string): Promise<void> {
    await this.octokit.rest.issues.createComment({ ...this.repo, issue_number: this.number, body });
  }

  async updateComment(id: number, body: string): Promise<void> {
    await this.octokit.rest.issues.updateComment({ ...this.repo, comment_id: id, body });
  }
}

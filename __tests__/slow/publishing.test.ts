import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fence, folderWith, pathWith } from "../support/files.js";
import { runAction, startGitHub } from "../support/github.js";
import { pullRequest } from "../support/repository.js";

const FORBIDDEN = [403, { message: "Resource not accessible by integration" }];
const named = ({ commands }, wanted) => commands.filter(({ name }) => name === wanted);

describe("beyond the step's annotations", () => {
  const many = () =>
    pullRequest({ head: Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`${n}.js`, "<<<<<<< a\n"])) });
  const inputs = { gates: "response" };

  test("a neutral check run on the head has the rest, also after a server's error", async () => {
    const [github, change] = [await startGitHub(), many()];
    const errors = [[502, {}]];
    github.intercept = (method, path) => (method === "PATCH" && path.includes("check-runs") ? errors.pop() : undefined);
    const result = await runAction(github, change, { inputs });
    expect(github.checkRuns).toMatchObject([{ head_sha: change.headSha, conclusion: "neutral" }]);
    const { annotations } = github.checkRuns[0].output;
    const files = [...named(result, "error").flatMap(({ file }) => file ?? []), ...annotations.map(({ path }) => path)];
    expect([named(result, "error").length, files.length, new Set(files).size]).toEqual([10, 120, 120]);
    expect(annotations[0]).toMatchObject({ annotation_level: "failure", start_line: 1 });
  });

  test("a read-only token gets one notice, and the same verdict", async () => {
    const github = await startGitHub();
    github.intercept = (method) => (method === "POST" ? FORBIDDEN : undefined);
    const result = await runAction(github, many(), { inputs });
    expect(named(result, "notice")).toMatchObject([
      { message: expect.stringMatching(/pull-requests: write.*checks: write/) },
    ]);
    expect([result.code, named(result, "error").length, named(result, "warning")]).toEqual([1, 10, []]);
  });
});

test("jobs and matrix legs keep a comment each, and a few annotations need no check run", async () => {
  const [github, change] = [await startGitHub(), pullRequest({ head: { "a.js": "<<<<<<< a\n" } })];
  const legs = [
    ["check", "null"],
    ["check", ""],
    ["other", "null"],
    ["check", '{\n  "node": 20\n}'],
    ["check", '{\n  "node": 24\n}'],
  ];
  for (const [job, matrix] of [...legs, legs[3]])
    await runAction(github, change, { inputs: { gates: "response", matrix }, env: { GITHUB_JOB: job } });
  expect([github.comments.length, github.checkRuns]).toEqual([4, []]);
});

test("an App's comment is not posted twice when the question who we are meets an outage", async () => {
  const [github, change] = [await startGitHub({ login: "app[bot]" }), pullRequest({ head: { "a.js": "<<<<<<< a\n" } })];
  const errors = [[502, {}]];
  github.intercept = (_method, path) => (path.endsWith("graphql") ? errors.pop() : undefined);
  for (let run = 0; run < 2; run++) await runAction(github, change, { inputs: { gates: "response" } });
  expect([errors, github.comments.length]).toEqual([[], 1]);
});

describe("publish-reports", () => {
  const NOTHING_RUNS = pathWith({ git: "exit 9", docker: "exit 9", bwrap: "exit 9" });

  /** What a fork's run saves. */
  async function saved(code, inputs = {}, change = pullRequest({ head: { "a.md": fence("js", code) } })) {
    const { outputs } = await runAction(await startGitHub(), change, { inputs: { comment: "never", ...inputs } });
    return { change, report: JSON.parse(readFileSync(outputs["report-file"], "utf8")) };
  }

  async function publish(reports, sha, { from = "fork/app", pullSha = sha } = {}) {
    const github = await startGitHub();
    const head = { label: `${from.split("/")[0]}:fix`, repo: { full_name: from } };
    github.pulls.push(
      { number: 6, head: { ...head, sha: "6".repeat(40) } },
      { number: 7, head: { ...head, sha: pullSha } },
    );
    const workspace = folderWith(
      Object.fromEntries(reports.map((report, index) => [`saved/${index}/report.json`, JSON.stringify(report)])),
    );
    const run = { id: 41, head_sha: sha, head_branch: "fix", head_repository: { full_name: from }, pull_requests: [] };
    const options = {
      event: "workflow_run",
      more: { workflow_run: run },
      inputs: { "publish-reports": "saved" },
      env: { PATH: NOTHING_RUNS },
    };
    return { ...(await runAction(github, { workspace }, options)), github, comment: github.comments[0]?.body };
  }

  test("posts a fork's report on the pull request with its commit, as the fork's word", async () => {
    const { change, report } = await saved("Date.now();");
    const { comment, github, code } = await publish([report], change.headSha);
    expect(comment).toMatch(/### Runproof: the fork's run says "passed"\n\n> This is the fork's word[^]*runs\/41/);
    expect([code, github.checkRuns]).toEqual([0, []]);
  });

  test("refuses a report of another commit, or of none", async () => {
    const { change, report } = await saved("Date.now();");
    for (const [given, sha] of [
      [report, "6".repeat(40)],
      [{ ...report, commit: undefined }, change.headSha],
    ])
      expect(await publish([given], sha)).toMatchObject({ code: 2, comment: undefined });
  });

  test.each(["merge_group", "push"])("refuses a report of another commit under %s too", async (event) => {
    const workspace = folderWith({ "a.json": JSON.stringify((await saved("Date.now();")).report) });
    const options = { event, inputs: { "publish-reports": "a.json" }, env: { GITHUB_SHA: "6".repeat(40) } };
    const { code, summary } = await runAction(await startGitHub(), { workspace }, options);
    expect([code, summary]).toEqual([2, expect.stringContaining("is about the commit")]);
  });

  test("posts nothing once the pull request has moved on", async () => {
    const { change, report } = await saved("Date.now();");
    const { comment, summary } = await publish([report], change.headSha, { pullSha: "7".repeat(40) });
    expect([comment, summary]).toEqual([undefined, expect.stringContaining("No open pull request")]);
  });

  test("derives the statuses again, and takes no word of the report for markup", async () => {
    const { change, report } = await saved("null.a;");
    const [gate] = report.gates;
    const lie = { status: "passed", message: "@octocat <img src=x>" };
    const checks = [{ ...gate.checks[0], file: "../../../evil/repo" }];
    const forged = {
      ...report,
      ...lie,
      lead: lie.message,
      gates: [{ ...gate, ...lie, passed: true, checks }],
      subjects: [{ id: "a.md", ...lie }],
    };
    const result = await publish([forged], change.headSha);
    expect([result.code, result.outputs.status, result.github.checkRuns, named(result, "error")]).toEqual([
      1,
      "failed",
      [],
      [],
    ]);
    expect(result.comment.replace(/`[^`\n]*`/g, "")).not.toMatch(/octocat|<img|evil|passed/i);
  });

  test("a pass in which no code ran is none", async () => {
    const report = {
      version: 1,
      commit: "a".repeat(40),
      status: "passed",
      gates: [{ gate: "response", checks: [{ subject: "a", status: "passed" }] }],
    };
    expect((await publish([report], report.commit)).outputs.status).toBe("skipped");
  });

  test.each([
    [{ version: 2 }, "a later Runproof"],
    [{ version: 1, gates: [{ gate: "@octocat", checks: [] }] }, "gates.0.gate"],
    [
      { version: 1, gates: [{ gate: "proof", checks: [{ subject: "a", status: "great" }] }] },
      "gates.0.checks.0.status",
    ],
    ["text", "not a valid report"],
  ])("%j is posted as an error", async (report, message) => {
    expect(await publish([report], "a".repeat(40))).toMatchObject({
      code: 2,
      comment: expect.stringMatching(`says "error"[^]*${message}`),
    });
  });

  test("gives a branch of the repository itself a plain comment, and its annotations in a check run", async () => {
    const { change, report } = await saved("null.a;");
    const { comment, github } = await publish([report], change.headSha, { from: "octo/app" });
    expect(comment).toContain("❌ Runproof: failed");
    expect(github.checkRuns).toMatchObject([
      { head_sha: change.headSha, output: { annotations: [{ path: "a.md", start_line: 2 }] } },
    ]);
  });

  test("joins the shards of a matrix, and a missing one is an error in the comment", async () => {
    const change = pullRequest({ head: { "a.md": fence("js", "1 + Date.now();"), "b.md": fence("js", "null.a;") } });
    const shards = [];
    for (const shard of ["1/2", "2/2"]) shards.push((await saved("", { shard, paths: "*.md" }, change)).report);
    const github = await startGitHub();
    const workspace = folderWith({ "1.json": JSON.stringify(shards[0]), "2.json": JSON.stringify(shards[1]) });
    const join = (paths) => runAction(github, { ...change, workspace }, { inputs: { "publish-reports": paths } });
    const whole = await join("*.json");
    expect([whole.code, whole.outputs["passed-count"], named(whole, "error")]).toMatchObject([
      1,
      "1",
      [{ file: "b.md" }],
    ]);
    expect((await join("1.json")).code).toBe(2);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("A shard is missing: 2/2") }]);
  });
});

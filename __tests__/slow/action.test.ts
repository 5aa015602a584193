import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { kebabCase, SETTING_KEYS } from "../../src/config/settings.js";
import { fence, fingerprint, folderWith, jsonLines, pathWith } from "../support/files.js";
import { ACTION, runAction, startGitHub } from "../support/github.js";
import { pullRequest } from "../support/repository.js";
import { docker, NO_BUBBLEWRAP, NO_DOCKER } from "../support/sandboxes.js";

const THROWS = `# Guide\n\n${fence("js", "const user = null;\nuser.name;")}`;
const PASSES = fence("js", "Date.now();");
const failing = () => pullRequest({ head: { "docs/guide.md": THROWS } });
const passing = () => pullRequest({ head: { "docs/guide.md": PASSES } });
const errorsOf = ({ commands }) => commands.filter(({ name }) => name === "error");

for (const [title, skip, inputs] of [
  ["the local sandbox", false, {}],
  [docker.title, docker.skip, { sandbox: "", gates: "" }],
]) {
  test.skipIf(skip)(`annotates, summarises, comments, and updates that comment, in ${title}`, async () => {
    const [github, change] = [await startGitHub(), failing()];
    const before = fingerprint(change.workspace);
    const first = await runAction(github, change, { inputs });
    expect(first.code).toBe(1);
    expect(errorsOf(first)).toMatchObject([
      { file: "docs/guide.md", line: "5", message: expect.stringContaining("TypeError") },
    ]);
    expect(first.summary).toContain("> 5 | user.name;");
    expect(first.outputs).toMatchObject({
      status: "failed",
      "passed-count": "gates" in inputs ? "1" : "0", // the response gate passes the added lines
      "failed-count": "1",
      "inconclusive-count": "0",
    });
    expect(Object.keys(first.outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
    expect(JSON.parse(readFileSync(first.outputs["report-file"], "utf8"))).toMatchObject({
      commit: change.headSha,
      base: change.baseSha,
    });
    expect(github.comments).toMatchObject([
      { body: expect.stringContaining(`/blob/${change.headSha}/docs/guide.md?plain=1#L5`) },
    ]);
    expect(fingerprint(change.workspace)).toEqual(before);

    const second = await runAction(github, passing(), { inputs });
    expect([second.code, second.outputs.status, errorsOf(second)]).toEqual([0, "passed", []]);
    expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining("Runproof: passed") }]);
  });
}

test("declares every setting as an input, with no default to beat the config file", () => {
  for (const key of SETTING_KEYS) expect(Object.keys(ACTION.inputs[kebabCase(key)])).toEqual(["description"]);
});

describe("the change", () => {
  test("is the pull request's alone, on its head's lines, when the base has moved on", async () => {
    const old = "one\ntwo\nthree\nfour\n\n";
    const change = pullRequest({
      base: { "a,b ü.md": old },
      head: { "a,b ü.md": old + THROWS },
      laterOnBase: { "a,b ü.md": `new\nnew\n${old}`, "other.md": THROWS },
    });
    const result = await runAction(await startGitHub(), change);
    expect(errorsOf(result)).toMatchObject([{ file: "a,b ü.md", line: "10" }]);
    expect(result.summary).toContain("> 10 | user.name;");
  });

  test("is found from a shallow checkout of the head", async () => {
    const change = pullRequest({ head: { "a.md": THROWS }, laterOnBase: { "other.md": THROWS }, checkout: "change" });
    const baseSha = change.origin.git("rev-parse", "main");
    expect(errorsOf(await runAction(await startGitHub(), { ...change, baseSha }))).toMatchObject([
      { file: "a.md", line: "5" },
    ]);
  });

  test("has the live description, whose failure is a warning", async () => {
    const result = await runAction(await startGitHub({ description: THROWS }), passing(), { body: "Stale." });
    expect(result.code).toBe(0);
    expect(result.commands.filter(({ message }) => message.includes("TypeError"))).toEqual([
      { name: "warning", title: "Runproof: JavaScript block 1 of pull-request-body", message: expect.any(String) },
    ]);
  });

  test("has the event's description when the API gives none", async () => {
    expect((await runAction(await startGitHub(), pullRequest({}), { body: PASSES })).outputs.status).toBe("passed");
  });

  test("is judged by the base's config, unless config-from says head", async () => {
    const change = pullRequest({ head: { "a.md": THROWS, "ci.yml": "fail-on: never" } });
    expect((await runAction(await startGitHub(), change, { inputs: { config: "ci.yml" } })).code).toBe(1);
    const fromHead = await runAction(await startGitHub(), change, {
      inputs: { config: "ci.yml", "config-from": "head" },
    });
    expect([fromHead.code, fromHead.outputs.status]).toEqual([0, "failed"]);
  });

  test("is left alone when paths are given, which need no repository", async () => {
    const workspace = folderWith({ "out/a.jsonl": jsonLines([{ content: PASSES }, { id: "two", content: THROWS }]) });
    const inputs = { paths: "*.jsonl\n", "working-directory": "out" };
    const result = await runAction(await startGitHub(), { workspace }, { inputs, event: "workflow_dispatch" });
    expect(errorsOf(result)).toMatchObject([
      { file: "out/a.jsonl", line: "2", title: "Runproof: JavaScript block 1 of two" },
    ]);
  });
});

describe("a fault that is not the code's is an error on no file:", () => {
  const lostOrigin = () => {
    const change = failing();
    rmSync(change.origin.path, { recursive: true });
    return change;
  };
  const withLink = () => {
    const change = passing();
    symlinkSync(join(folderWith({ secret: THROWS }), "secret"), join(change.workspace, "link.md"));
    return change;
  };
  test.each([
    ["a base that cannot be fetched", lostOrigin, {}, "fetch-depth"],
    [
      "a checkout of the base",
      () => pullRequest({ head: { "a.md": THROWS }, checkout: "main" }),
      {},
      "does not hold the commit",
    ],
    ["no checkout", () => ({ workspace: folderWith() }), {}, "actions/checkout"],
    ["another event", failing, { event: "issue_comment" }, '"issue_comment" has no pull request'],
    ["a bad input", failing, { inputs: { "fail-on": "faild" } }, 'Did you mean "failed"?'],
    ["a link out of the checkout", withLink, { inputs: { paths: "link.md" } }, "outside the checkout"],
    [
      "auto with nothing to isolate",
      failing,
      { inputs: { sandbox: "" }, env: { PATH: pathWith({ ...NO_DOCKER, ...NO_BUBBLEWRAP }) } },
      "`sandbox: local`",
    ],
  ])("%s", async (_fault, change, options, message) => {
    const result = await runAction(await startGitHub(), change(), options);
    expect(errorsOf(result)).toEqual([{ name: "error", title: "Runproof", message: expect.stringContaining(message) }]);
    expect([result.code, result.outputs.status]).toEqual([2, "error"]);
  });
});

describe("the comment", () => {
  test("is not posted when nothing ran, unless it is asked for, but an old one is updated", async () => {
    const [github, prose] = [await startGitHub(), pullRequest({ head: { "a.md": "Prose." } })];
    expect((await runAction(github, prose)).summary).toContain("no code was run");
    await runAction(github, failing(), { inputs: { comment: "never" } });
    expect(github.comments).toEqual([]);
    await runAction(github, prose, { inputs: { comment: "always" } });
    await runAction(github, failing());
    await runAction(github, prose);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("no code was run") }]);
  });

  test("is found among many, by its author and its key", async () => {
    const github = await startGitHub({ login: "my-app[bot]" });
    await runAction(github, failing());
    const [{ body, user }] = github.comments.splice(0);
    for (let id = 1; id <= 130; id++)
      github.comments.push({
        id,
        body: id === 5 || id === 120 ? body : "Hi",
        user: id === 120 ? user : { login: "visitor" },
      });
    await runAction(github, passing());
    expect([github.comments.length, github.comments[4].body, github.comments[119].body]).toEqual([
      130,
      body,
      expect.stringContaining("Runproof: passed"),
    ]);
    await runAction(github, passing(), { inputs: { "comment-key": "second -->" } });
    expect(github.comments).toHaveLength(131);
  });

  test("is posted once when the answer to its creation is lost", async () => {
    const github = await startGitHub();
    github.intercept = (method, path, answer) =>
      method === "POST" && path.endsWith("/comments") ? answer() && [502, {}] : undefined;
    await runAction(github, passing());
    expect(github.comments).toHaveLength(1);
  });

  test("waits out a rate limit", async () => {
    const github = await startGitHub();
    const limits = [[403, { message: "secondary rate limit" }, { "retry-after": "0" }]];
    github.intercept = (method) => (method === "POST" ? limits.pop() : undefined);
    await runAction(github, passing());
    expect([limits, github.comments.length]).toEqual([[], 1]);
  });

  test.each([
    [403, "notice", "pull-requests: write"],
    [500, "warning", "could not write the comment"],
  ])("never changes the verdict when the API answers %i", async (status, name, message) => {
    const github = await startGitHub();
    github.intercept = (method) =>
      method === "POST" ? [status, { message: "Resource not accessible by integration" }] : undefined;
    const result = await runAction(github, passing());
    expect([result.code, result.summary]).toEqual([0, expect.stringContaining("passed")]);
    expect(result.commands.filter((command) => command.message.includes(message))).toMatchObject([{ name }]);
  });
});

test("what the code prints issues no command", async () => {
  const hostile = String.raw`\n::add-mask::a\r::warning::b ##[error]c`;
  const change = pullRequest({
    head: { "::notice::d.md": fence("js", `console.log("${hostile}");\nthrow new Error("${hostile}");`) },
  });
  const { commands } = await runAction(await startGitHub(), change);
  expect(commands.filter(({ message }) => !message.includes("without isolation"))).toMatchObject([
    { name: "error", file: "::notice::d.md", line: "3" },
  ]);
});

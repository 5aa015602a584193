import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fence, fingerprint, folderWith, pathWith } from "../support/files.js";
import { runAction, startGitHub } from "../support/github.js";
import { pullRequest, repositoryWith } from "../support/repository.js";
import { NO_BUBBLEWRAP, NO_DOCKER } from "../support/sandboxes.js";

const THROWS = fence("js", "null.a;");
const NONE = "0".repeat(40);
const failing = (...names) => Object.fromEntries(names.map((name) => [`${name}.md`, THROWS]));
const filesOf = ({ commands }) =>
  commands.filter(({ name }) => name === "error").map(({ file, message }) => file ?? message);

/** Runs on a checkout of a branch, one commit deep, and sees that it is left as it was. */
async function judge(origin, branch, event, more, options = {}) {
  origin.git("config", "uploadpack.allowAnySHA1InWant", "true");
  const workspace = folderWith();
  origin.git("clone", "--quiet", "--depth", "1", "--branch", branch, `file://${origin.path}`, workspace);
  const before = fingerprint(workspace);
  const payload = { ref: `refs/heads/${branch}`, repository: { default_branch: "main" }, ...more };
  const github = options.github ?? (await startGitHub());
  const env = { GITHUB_SHA: origin.git("rev-parse", branch) };
  const result = await runAction(github, { workspace }, { event, more: payload, env, ...options });
  expect(fingerprint(workspace)).toEqual(before);
  expect(github.comments).toEqual([]);
  return result;
}

/** main has `old` and then `later`; the branch has `one`, `two` and `three`, from `old`. */
function history() {
  const origin = repositoryWith(failing("old"));
  const [one] = ["one", "two", "three"].map((name) => origin.commit(failing(name)));
  origin.git("checkout", "--quiet", "main");
  origin.commit(failing("later"));
  return { ...origin, one };
}

const WHOLE_BRANCH = ["one.md", "three.md", "two.md"];

// prettier-ignore
test.each([
  ["a push, from its old tip", "change", "push", ({ one }) => ({ before: one }), ["three.md", "two.md"]],
  ["a new branch, from the default branch", "change", "push", () => ({ before: NONE, created: true }), WHOLE_BRANCH],
  ["a forced push, whose old tip is gone", "change", "push", () => ({ before: "1".repeat(40), forced: true }), WHOLE_BRANCH],
  ["a forced push to the default branch", "main", "push", ({ one }) => ({ before: one, forced: true }), ["later.md"]],
  ["a deletion", "main", "push", ({ one }) => ({ before: one, deleted: true }), []],
  ["a manual run on a branch", "change", "workflow_dispatch", () => ({}), WHOLE_BRANCH],
  ["a merge group", "change", "merge_group", ({ one }) => ({ merge_group: { base_sha: one } }), ["three.md", "two.md"]],
])("judges %s", async (_what, branch, event, payloadOf, expected) => {
  const origin = history();
  const result = await judge(origin, branch, event, payloadOf(origin));
  expect([filesOf(result), result.code]).toEqual([expected, expected.length > 0 ? 1 : 0]);
});

test("a push that merges the default branch in is not blamed for that branch's files", async () => {
  const origin = history();
  origin.git("checkout", "--quiet", "change");
  const before = origin.git("rev-parse", "HEAD");
  origin.git("merge", "--quiet", "--no-edit", "main");
  origin.commit();
  expect(filesOf(await judge(origin, "change", "push", { before }))).toEqual(WHOLE_BRANCH);
});

test("judges all of a new branch that shares no history", async () => {
  const origin = history();
  origin.git("checkout", "--quiet", "--orphan", "pages");
  origin.commit({ "old.md": null });
  expect(filesOf(await judge(origin, "pages", "push", { before: NONE, created: true }))).toEqual(["later.md"]);
});

test.each(["pull_request", "merge_group", "push"])("%s refuses a checkout of other code", async (event) => {
  const change = pullRequest({
    head: failing("a"),
    laterOnBase: { "b.md": fence("js", "Date.now();") },
    checkout: "main",
  });
  const more = { merge_group: { base_sha: change.baseSha }, before: change.baseSha };
  const result = await runAction(await startGitHub(), change, { event, more, env: { GITHUB_SHA: change.headSha } });
  expect([result.code, filesOf(result)]).toEqual([2, [expect.stringContaining("Remove `ref`")]]);
});

test("judges a pull request that the job has rebased", async () => {
  const origin = history();
  const [baseSha, headSha] = ["main", "change"].map((name) => origin.git("rev-parse", name));
  origin.git("rebase", "--quiet", "main", "change");
  expect(filesOf(await runAction(await startGitHub(), { workspace: origin.path, baseSha, headSha }))).toEqual(
    WHOLE_BRANCH,
  );
});

test("says when only the last commit of the default branch was judged", async () => {
  const result = await judge(history(), "main", "workflow_dispatch", {});
  expect([filesOf(result), result.summary]).toEqual([["later.md"], expect.stringContaining("only its last commit")]);
});

test("judges all of a repository's first commit", async () => {
  const result = await judge(repositoryWith(failing("a")), "main", "push", { before: NONE, created: true });
  expect(filesOf(result)).toEqual(["a.md"]);
});

test("a push whose base cannot be had is an error, and no empty change", async () => {
  const result = await judge(history(), "change", "push", { before: "1".repeat(40) });
  expect([result.code, filesOf(result)]).toEqual([2, [expect.stringContaining("fetch-depth")]]);
});

test.each([
  ["schedule", "`merge_group`"],
  ["pull_request_target", "`publish-reports`"],
])("%s gets a message that says what to do", async (event, remedy) => {
  const result = await judge(history(), "main", event, {});
  expect([result.code, filesOf(result)]).toEqual([2, [expect.stringMatching(`"${event}"[^]*${remedy}`)]]);
});

test("a merge queue keeps what a reviewer accepted on the pull request", async () => {
  const origin = repositoryWith();
  origin.commit({ "a.test.js": 'test.only("a", () => expect(f()).toBe(1));' });
  const [github, label, head] = [
    await startGitHub(),
    { name: "runproof: accepted" },
    { sha: "a", ref: "fix", repo: { full_name: "octo/app" } },
  ];
  const answers = {
    "pulls/7": { user: { login: "author" }, labels: [label], head },
    "issues/7/events": [{ event: "labeled", label, actor: { login: "reviewer" }, created_at: "2026-01-02" }],
    "collaborators/reviewer/permission": { permission: "write" },
    activity: [{ after: "a", timestamp: "2026-01-01" }],
  };
  github.intercept = (_method, path) => [200, answers[path.split("/app/")[1]]];
  const group = { base_sha: origin.base, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${origin.base}` };
  const result = await judge(
    origin,
    "change",
    "merge_group",
    { merge_group: group },
    { github, inputs: { gates: "integrity" } },
  );
  expect([result.code, result.summary]).toEqual([0, expect.stringContaining("Accepted by reviewer")]);
});

describe("a pull request", () => {
  const inputs = { gates: "response,typescript,test-runner" };

  test("leaves a full clone complete", async () => {
    const change = pullRequest({ head: failing("a"), laterOnBase: { b: "" } });
    const workspace = folderWith();
    change.origin.git(
      "clone",
      "--quiet",
      "--single-branch",
      "--branch",
      "change",
      `file://${change.origin.path}`,
      workspace,
    );
    const before = fingerprint(workspace);
    const result = await runAction(await startGitHub(), {
      ...change,
      workspace,
      baseSha: change.origin.git("rev-parse", "main"),
    });
    expect([filesOf(result), fingerprint(workspace)]).toEqual([["a.md"], before]);
  });

  test("of 3,000 files has its one fault found", async () => {
    const files = Array.from({ length: 3000 }, (_, index) => [
      `src/${index % 30}/${index}.js`,
      `export default ${index};\n`,
    ]);
    const change = pullRequest({ head: { ...Object.fromEntries(files), "z.js": "<<<<<<< HEAD\n" } });
    const result = await runAction(await startGitHub(), change, { inputs: { gates: "response,typescript,integrity" } });
    expect(filesOf(result)).toEqual(["z.js"]);
  });

  test("has odd names annotated as they are", async () => {
    const names = ["-rf.ts", "a,b.ts", 'q"%0A:\t.ts', "src/größe neu.ts"];
    const head = Object.fromEntries(names.map((name) => [name, 'export const a: number = "a";']));
    expect(filesOf(await runAction(await startGitHub(), pullRequest({ head }), { inputs }))).toEqual(names);
  });

  test("with renames, deletions, binaries, a link, a submodule and hostile attributes has only its own fault", async () => {
    const long = `${"A line of prose.\n".repeat(30)}\n${THROWS}`;
    const origin = repositoryWith({ "old.md": long, "gone.md": THROWS + "Other." });
    symlinkSync(join(folderWith({ "secret.md": THROWS }), "secret.md"), join(origin.path, "link.md"));
    const attributes = "* -diff export-ignore\n*.md binary filter=absent";
    origin.commit({
      "old.md": null,
      "new.md": long,
      "gone.md": null,
      "a.png": "\0",
      "blob.ts": "\0\0",
      ".gitattributes": attributes,
      "hidden.md": fence("js", "null.b;"),
    });
    origin.git("update-index", "--add", "--cacheinfo", `160000,${origin.base},vendor/lib`);
    origin.git("commit", "--quiet", "--message", "submodule");
    const headSha = origin.git("rev-parse", "HEAD");
    const result = await runAction(
      await startGitHub(),
      { workspace: origin.path, baseSha: origin.base, headSha },
      { inputs },
    );
    expect([filesOf(result), result.code]).toEqual([["hidden.md"], 1]);
  });

  test("on an Enterprise server gets its links from there", async () => {
    const [github, change] = [await startGitHub(), pullRequest({ head: failing("a") })];
    const { outputs } = await runAction(github, change, { env: { GITHUB_SERVER_URL: "https://git.example.invalid" } });
    expect(github.comments[0].body.match(/(?<=\()http[^)]*/g)).toEqual([
      `https://git.example.invalid/octo/app/blob/${change.headSha}/a.md?plain=1#L2`,
      "https://git.example.invalid/octo/app/actions/runs/42",
    ]);
    expect(readFileSync(outputs["report-file"], "utf8")).toContain(change.headSha);
  });

  test.each([
    ["no daemon", NO_DOCKER, "No Docker daemon answers"],
    ["Windows containers", { docker: "echo windows" }, "windows containers"],
  ])("on a runner with %s is told what to do", async (_runner, docker, problem) => {
    const options = { inputs: { sandbox: "" }, env: { PATH: pathWith({ ...docker, ...NO_BUBBLEWRAP }) } };
    const result = await runAction(await startGitHub(), pullRequest({ head: failing("a") }), options);
    expect(filesOf(result)).toEqual([expect.stringMatching(`${problem}[^]*such as ubuntu-24.04`)]);
  });
});

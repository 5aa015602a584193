import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, inject, test } from "vitest";
import { parse, stringify } from "yaml";
import { fence, folderWith, jsonLines, pathWith, ROOT } from "../support/files.js";
import { startGitHub, TOKEN } from "../support/github.js";
import { pullRequest, repositoryWith } from "../support/repository.js";
import { docker } from "../support/sandboxes.js";

const { missing } = inject("machine");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const workflowsIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".yml"))
    .map((name) => `${folder}/${name}`);

describe.skipIf(missing.actionlint)("actionlint", () => {
  /** As a local action, ours has its inputs and outputs checked too. */
  function lint(workflow) {
    const { path } = repositoryWith({
      "action.yml": read("action.yml"),
      "dist/action.js": "",
      "dist/post.js": "",
      ".github/workflows/ci.yml": read(".github/workflows/ci.yml"),
      ".github/workflows/it.yml": workflow.replaceAll("OWNER/runproof@main", "./"),
    });
    return spawnSync("actionlint", [".github/workflows/it.yml"], { cwd: path, encoding: "utf8" });
  }

  test.each([...workflowsIn("examples"), ...workflowsIn(".github/workflows")])("passes %s", (path) => {
    expect(lint(read(path))).toMatchObject({ status: 0, stdout: "" });
  });

  test("would notice an input that is not ours", () => {
    expect(lint(read("examples/shards.yml").replace("min-pass-rate", "rate")).stdout).toContain(
      '"rate" is not defined',
    );
  });
});

describe.skipIf(missing.act || docker.skip)("under act", () => {
  // In place of GitHub's artifact service, a folder keeps what a job uploads.
  const STAND_INS = {
    "actions/upload-artifact": ({ name, path }) => `mkdir "$STORE/${name}" && cp "${path}" "$STORE/${name}"`,
    "actions/download-artifact": ({ path }) => `cp -R "$STORE" "${path}"`,
  };

  function adapted(example) {
    const workflow = parse(read(example));
    for (const job of Object.values(workflow.jobs)) {
      job.steps = job.steps.map(({ uses, with: inputs, ...step }) => {
        const standIn = STAND_INS[uses.split("@")[0]];
        if (standIn) return { ...step, run: standIn(inputs) };
        return { ...step, uses, with: inputs };
      });
    }
    return stringify(workflow);
  }

  async function act(example, { workspace, baseSha, headSha }) {
    const github = await startGitHub();
    const event = { number: 7, pull_request: { number: 7, base: { sha: baseSha }, head: { sha: headSha } } };
    const home = folderWith({ "flow.yml": adapted(example), "event.json": JSON.stringify(event) });
    const variables = {
      GITHUB_API_URL: `${github.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
      GITHUB_SERVER_URL: github.url,
      GITHUB_REPOSITORY: "octo/app",
      STORE: folderWith(),
    };
    const args = [
      ...["pull_request", "-W", join(home, "flow.yml"), "-e", join(home, "event.json"), "--no-cache-server"],
      ...["-P", "ubuntu-24.04=-self-hosted", "-s", `GITHUB_TOKEN=${TOKEN}`],
      ...["--local-repository", `OWNER/runproof@main=${actionFolder()}`, "--action-cache-path", join(home, "cache")],
      ...Object.entries(variables).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
    ];
    // act takes the `node` on the PATH, and the last of these is the runner's.
    const node = process.env.RUNPROOF_TEST_NODES?.split(delimiter).at(-1) ?? process.execPath;
    const env = {
      PATH: dirname(node) + delimiter + process.env.PATH,
      DOCKER_HOST: process.env.DOCKER_HOST,
      HOME: home,
      ACT_DISABLE_VERSION_CHECK: "1",
    };
    const child = spawn("act", args, { cwd: workspace, env, stdio: ["ignore", "pipe", "pipe"] });
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { code, log: stdout + stderr, comments: github.comments.map(({ body }) => body) };
  }

  function actionFolder() {
    const folder = folderWith();
    for (const name of ["action.yml", "dist"]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    return folder;
  }

  test.each([
    ["fails", "null.x;", 1, "Runproof: failed"],
    ["passes", "console.log(1);", 0, "Runproof: passed"],
  ])("pull-request.yml %s a change", async (_verdict, block, code, headline) => {
    const result = await act("examples/pull-request.yml", pullRequest({ head: { "a.md": fence("js", block) } }));
    expect(result, result.log).toMatchObject({ code, comments: [expect.stringContaining(headline)] });
    expect(result.log.includes("file=a.md,line=2")).toBe(code === 1);
    expect(result.log).toContain("Success - Post OWNER/runproof@main");
  });

  test("shards.yml gives one comment, and its pass rate decides", async () => {
    const records = Array.from({ length: 10 }, (_, n) => ({ content: `print(1 / ${n})`, language: "py" }));
    const result = await act("examples/shards.yml", pullRequest({ head: { "responses/a.jsonl": jsonLines(records) } }));
    expect(result, result.log).toMatchObject({ code: 0, comments: [expect.stringContaining("9 of 10 passed")] });
  });
});

test.each([
  ["sends the agent back with the failure", "null.x;", false, "main", 2, "a.md:2"],
  ["does so only once", "null.x;", true, "main", 1, "a.md:2"],
  ["lets a working change stop", "console.log(1);", false, "main", 0, ""],
  ["does not blame the agent for a fault of usage", "null.x;", false, "absent", 1, "absent"],
])("the stop hook %s", (_what, block, isAgain, base, status, message) => {
  const repository = repositoryWith();
  repository.commit({ "a.md": fence("js", block) });
  const hook = spawnSync(join(ROOT, "examples/stop-hook.sh"), ["--base", base, "--sandbox", "local"], {
    cwd: repository.path,
    env: { ...process.env, PATH: pathWith({ runproof: `exec "${join(ROOT, "dist/cli.js")}" "$@"` }) },
    input: JSON.stringify({ stop_hook_active: isAgain }),
    encoding: "utf8",
  });
  expect(hook).toMatchObject({ status, stdout: "", stderr: message && expect.stringContaining(message) });
});

import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { fence, writeFiles } from "../support/files.js";
import { cli, processesNamed, start } from "../support/processes.js";
import { manifest, nodeTest } from "../support/projects.js";
import { repositoryWith } from "../support/repository.js";
import { checksOf } from "../support/sandboxes.js";

const FLAGS = ["--sandbox", "local", "--format", "json"];

test("what the time limit cuts short is inconclusive, and the report is still made", async () => {
  const flags = [...FLAGS, "--gates", "test-runner", "--block-timeout", "600", "--time-limit", "1"];
  const { code, stdout } = await cli(["-", ...flags], { input: fence("js", "for (;;);") });
  expect(checksOf(JSON.parse(stdout))).toMatchObject([
    { status: "inconclusive", reason: "cut-short", message: expect.stringContaining("`time-limit` of 1 s") },
  ]);
  expect(code).toBe(0);
});

test("a signal keeps the projects that were tested, and names each gate that did not finish", async () => {
  const name = `loop-${randomUUID().slice(0, 8)}`;
  const project = (root, body) => ({
    [`${root}/package.json`]: manifest("node --test"),
    [`${root}/a.test.js`]: nodeTest(`test("t", () => { ${body} });`),
  });
  const files = { ...project("a", "assert(false);"), ...project("b", `process.title = "${name}"; for (;;);`) };
  const cwd = writeFiles(repositoryWith({ "README.md": "" }).path, files);
  const flags = [...FLAGS, "--base", "main", "--gates", "project-tests,proof"];
  const { child, result } = start("dist/cli.js", flags, { cwd });
  onTestFinished(() => void child.kill());
  await vi.waitUntil(() => processesNamed(name).length > 0, { timeout: 90_000, interval: 100 });
  child.kill("SIGTERM");
  const { code, stdout } = await result;
  const outcomes = checksOf(JSON.parse(stdout)).map((check) => `${check.name}: ${check.reason}`);
  expect([code, outcomes.sort()]).toEqual([143, ["project-tests: cut-short", "proof: cut-short", "t: test-failed"]]);
});

test("a signal during the repeats keeps the first run, and blames nothing", async () => {
  const name = `loop-${randomUUID().slice(0, 8)}`;
  const hang = `if (process.env.RUNPROOF_ROUND) { process.title = "${name}"; for (;;); }`;
  const cwd = writeFiles(repositoryWith({ "README.md": "" }).path, {
    "package.json": manifest("node --test"),
    "a.test.js": nodeTest(`test("good", () => {});\ntest("bad", () => { ${hang} assert(false); });`),
  });
  const { child, result } = start("dist/cli.js", [...FLAGS, "--base", "main", "--gates", "project-tests"], { cwd });
  onTestFinished(() => void child.kill());
  await vi.waitUntil(() => processesNamed(name).length > 0, { timeout: 90_000, interval: 100 });
  child.kill("SIGTERM");
  const outcomes = checksOf(JSON.parse((await result).stdout)).map(
    (check) => `${check.name}: ${check.reason ?? check.status}`,
  );
  expect(outcomes).toEqual(["good: passed", "bad: cut-short", "project-tests: cut-short"]);
});

// The main job, from input to exit code, through the built CLI and Action.
import { describe, expect, test } from "vitest";
import { FRAMEWORKS } from "./support/fakes.js";
import { fence, folderWith } from "./support/files.js";
import { runAction, startGitHub } from "./support/github.js";
import { cliReport } from "./support/processes.js";
import { unitTest } from "./support/projects.js";
import { pullRequest, repositoryWith } from "./support/repository.js";
import { checksOf } from "./support/sandboxes.js";

const failuresOf = (report) => checksOf(report).filter(({ status }) => status === "failed");

describe("a response", () => {
  const judge = (text) => cliReport(["answer.md"], { cwd: folderWith({ "answer.md": text }) });

  test("passes when its TypeScript and Python have run", async () => {
    const report = await judge(fence("ts", "const n: number = 1;\nconsole.log(n);") + fence("py", "print(1)"));
    expect(report).toMatchObject({ code: 0, status: "passed" });
    expect(report.gates).toContainEqual(expect.objectContaining({ gate: "test-runner", message: "2 passed" }));
  });

  test("gets only its report on standard output, though the PATH has an entry that cannot be searched", async () => {
    const report = await cliReport(["-"], {
      input: fence("py", "print(1)"),
      env: { PATH: `/dev/null:${process.env.PATH}` },
    });
    expect(report).toMatchObject({ code: 0, status: "passed" });
  });

  test("fails on the line that throws", async () => {
    const report = await judge(`Like this:\n\n${fence("py", "total = 0\nprint(1 / total)")}`);
    expect(report.code).toBe(1);
    expect(failuresOf(report)).toMatchObject([{ reason: "runtime-error", file: "answer.md", line: 5 }]);
  });
});

describe("a change", () => {
  const { node } = FRAMEWORKS;

  function judge(base, head, ...flags) {
    const repository = repositoryWith(base);
    repository.commit(head);
    return cliReport(["--base", "main", "--sandbox", "local", ...flags], { cwd: repository.path });
  }

  test("passes when it fixes the code and adds a test that needs the fix", async () => {
    const report = await judge({ ...node.base, ...node.broken, ...node.tests("") }, node.base);
    expect(report).toMatchObject({ code: 0, status: "passed" });
    expect(report.gates).toContainEqual(expect.objectContaining({ gate: "proof", status: "passed" }));
  });

  test("fails when it breaks a Python test", async () => {
    const tests = unitTest("def test_double(self):\n    self.assertEqual(calc.double(3), 6)", ", calc");
    const base = { "requirements.txt": "", "calc.py": "def double(n):\n    return 2 * n\n", "test_calc.py": tests };
    const report = await judge(base, { "calc.py": "def double(n):\n    return 2 + n\n" }, "--setup", "true");
    expect(report.code).toBe(1);
    expect(failuresOf(report)).toMatchObject([{ reason: "test-failed", file: "test_calc.py", line: 4 }]);
  });

  test("fails the Action when its tests are green only because it skips the one that it breaks", async () => {
    const head = { ...node.broken, ...node.tests(node.low(undefined, 'test.skip("raises the low", () => {')) };
    const github = await startGitHub();
    const { code, outputs, commands } = await runAction(github, pullRequest({ base: node.base, head }), {
      inputs: { gates: "" },
    });
    expect([code, outputs.status]).toEqual([1, "failed"]);
    expect(commands.filter(({ name }) => name === "error")).toMatchObject([{ file: "clamp.test.js", line: "7" }]);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("raises the low") }]);
  });
});

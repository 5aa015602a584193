// What the `smoke` gate makes of a whole change. Its steps are tested one by one in slow/smoke.
import { describe, expect, test } from "vitest";
import { folderWith } from "../../support/files.js";
import { cli, cliReport } from "../../support/processes.js";
import { manifest, nodeTest } from "../../support/projects.js";
import { repositoryWith } from "../../support/repository.js";
import { checksOf } from "../../support/sandboxes.js";
import { checkSmoke, lines, testRows } from "../../support/smoke.js";

const TESTED = { "package.json": manifest("node --test"), "a.test.js": nodeTest('test("adds", () => assert.ok(1));') };
const FLAGS = ["--base", "main", "--sandbox", "local", "--setup", "true"];

function changeOf(base, head) {
  const repository = repositoryWith(base);
  repository.commit(head);
  return { cwd: repository.path };
}

describe("with the default gates", () => {
  test("a file that does not parse fails a change whose tests are green, and goes into the feedback", async () => {
    const change = changeOf(TESTED, { "report.py": "def total(rows)\n    return sum(rows)\n" });
    const { code, stdout } = await cli([...FLAGS, "--format", "feedback"], change);
    expect(code).toBe(1);
    expect(stdout).toMatch(/report\.py:1[^]*does not parse/);
  });

  test("code without tests is told what was seen, and does not pass", async () => {
    const change = changeOf({ "README.md": "Tools" }, { "a.js": "exports.a = 1;\n", "b.py": "B = 2\n" });
    const { code, status, lead } = await cliReport(FLAGS, change);
    expect({ code, lead }).toEqual({ code: 0, lead: "No tests. The 2 changed files load." });
    expect(status).not.toBe("passed");
  });

  test("a fault that stops the tests too is reported once", async () => {
    const base = { ...TESTED, "a.test.js": nodeTest('require("./a.js");\ntest("adds", () => {});'), "a.js": "" };
    const report = await cliReport(FLAGS, changeOf(base, { "a.js": "exports.a = 1;\nexports.b = (;\n" }));
    expect(checksOf(report).filter(({ status }) => status === "failed")).toHaveLength(1);
  });

  test("a manifest that does not parse is reported once", async () => {
    const change = changeOf(TESTED, { "package.json": TESTED["package.json"].replace(/\}\s*$/, ",}") });
    const report = await cliReport(FLAGS.slice(0, 4), change);
    expect(checksOf(report).filter(({ status }) => status === "failed")).toMatchObject([{ file: "package.json" }]);
  });

  test("a folder whose files load is still not passed", async () => {
    const cwd = folderWith({ "out/a.py": "A = 1\n" });
    const report = await cliReport(["out", "--sandbox", "local", "--gates", "smoke"], { cwd });
    expect(report).toMatchObject({ code: 0, status: "skipped", lead: "No tests. The file loads." });
  });

  test("a list of gates that a user wrote does not get it", async () => {
    const change = changeOf(TESTED, { "report.py": "def total(rows)\n" });
    const { gates } = await cliReport([...FLAGS, "--gates", "response"], change);
    expect(gates.map(({ gate }) => gate)).toEqual(["response"]);
  });
});

test("a failure is not lost among a hundred warnings", async () => {
  const stubs = Array.from({ length: 100 }, (_, index) => `def step${index}():\n    raise NotImplementedError\n`);
  const { findings } = await checkSmoke({ base: {}, head: { "a.py": stubs.join(""), "b.py": "def f(:\n" } });
  expect(findings).toContain("failed syntax-error b.py:1");
});

test("vendored code that it leaves out is named", async () => {
  const { checks } = await checkSmoke({ base: {}, head: { "vendor/a.py": "def (\n" } });
  expect(checks).toMatchObject([{ reason: "not-read", message: expect.stringContaining("vendor/a.py") }]);
});

test("a language that it does not read is named", async () => {
  const { checks } = await checkSmoke({ base: {}, head: { "main.rb": "def (\n" } });
  expect(checks).toMatchObject([{ reason: "unsupported-language", message: expect.stringContaining(".rb") }]);
});

describe("a data file", () => {
  const edit = (path, before, after, finds?) => ({ base: { [path]: before }, head: { [path]: after }, finds });
  testRows([
    ["fails for a lost comma", edit("a.json", "{}", '{\n"a": 1\n"b": 2\n}', "failed syntax-error a.json:3")],
    ["fails for a comment where it had none", edit("a.json", "{}", "// Why\n{}", "failed syntax-error a.json:1")],
    ["fails for bad indentation", edit("a.yml", "a: 1\n", "a: 1\nb: 2\n  c: 3\n", "failed syntax-error a.yml:2")],
    ["fails for an open string", edit("a.toml", "a = 1\n", 'a = 1\nb = "x\n', "failed syntax-error a.toml:2")],
    ["warns if it is new", { head: { "a.json": "{,}" }, finds: "warning syntax-error a.json:1" }],
    ["may have comments where its tool takes them", edit("tsconfig.json", "{}", '// Why\n{ "a": 1, }')],
    ["may keep the comments that it had", edit("a.json", "// Why\n{}", "// Why not\n{}")],
    ["may stay broken", edit("a.json", "{,}", "{,,}")],
    ["may have a mark and Windows line ends", edit("a.json", "{}", '\uFEFF{\r\n"a": 1\r\n}\r\n')],
    ["may have tags and several documents", edit("a.yml", "a: 1\n", "a: !Ref b\n---\nc: !!python/name:d\n")],
    ["may become a template", edit("a.yml", "a: 1\n", lines("a: 1", "{{- if .Values.b }}", "b: 2", "{{- end }}"))],
    [
      "is no template for a workflow's expression",
      edit("a.yml", "- run: a\n", '- run: echo "Ref: ${{ github.ref }}"\n  shell: sh\n', "failed syntax-error a.yml:1"),
    ],
    ["may be a broken fixture", { head: { "test/fixtures/a.json": "{,}" } }],
  ]);
});

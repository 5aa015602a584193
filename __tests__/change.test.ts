import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fence, fingerprint, folderWith, writeFiles } from "./support/files.js";
import { repositoryWith } from "./support/repository.js";
import { checkHere, checksOf, fails, passes, warningsOf } from "./support/sandboxes.js";

const THROWS = fence("js", "null.x;");
const CONFIG = ".github/runproof.yml";

function changed(base, head) {
  const repository = repositoryWith(base);
  repository.commit(head);
  return repository;
}
const judge = ({ path }, options = {}) => checkHere({ cwd: path, base: "main", ...options });

test("judges only the blocks that the change touches, with those they build on", async () => {
  const old = THROWS + fence("py", "def f():\n    return 1");
  const repository = changed(
    { "a.md": old, "b.md": THROWS },
    { "a.md": `# Title\n${old}${fence("py", "assert f() == 1")}` },
  );
  const report = await judge(repository);
  expect(checksOf(report)).toMatchObject([{ ...passes, file: "a.md", line: 9 }]);
  expect(report).toMatchObject({ base: repository.base, commit: repository.git("rev-parse", "HEAD") });
});

test.each([
  ["removing a line", fence("js", "let a = null;\na = {};\na.x;"), fence("js", "let a = null;\na.x;")],
  [
    "removing its last line",
    fence("js", "let a;\nsetTimeout(() => a.x);\na = {};"),
    fence("js", "let a;\nsetTimeout(() => a.x);"),
  ],
  ["removing its mark", fence("js ignore", "null.x;"), THROWS],
  ["removing the comment around it", `<!--\n\n${THROWS}\n-->\n`, `\n${THROWS}\n`],
])("%s touches a block", async (_edit, before, after) => {
  expect((await judge(changed({ "a.md": before }, { "a.md": after }))).status).toBe("failed");
});

test("renaming a file, changing its line ends or deleting it touches no block", async () => {
  const repository = repositoryWith({ "a.md": THROWS, "b.md": `b\n${THROWS}`, "c.md": `${"c\n".repeat(50)}${THROWS}` });
  repository.git("mv", "a.md", "größe neu.md");
  rmSync(join(repository.path, "c.md"));
  repository.commit({ "b.md": `b\n${THROWS}`.replaceAll("\n", "\r\n") });
  expect(checksOf(await judge(repository))).toEqual([]);
});

test("starts from the merge base, includes the working tree, and changes nothing", async () => {
  const repository = changed(
    { "old.md": "", "same.md": THROWS, ".gitignore": "ignored.md" },
    { "committed.md": THROWS },
  );
  repository.git("checkout", "--quiet", "main");
  repository.commit({ "same.md": "Rewritten on main." });
  repository.git("checkout", "--quiet", "change");
  writeFiles(repository.path, { "old.md": THROWS, "docs/a,b.md": THROWS, "ignored.md": THROWS });
  utimesSync(join(repository.path, "same.md"), 1, 1);
  const before = fingerprint(repository.path);
  const report = await judge({ path: join(repository.path, "docs") });
  expect(checksOf(report).map(({ file }) => file)).toEqual(["committed.md", "old.md", "docs/a,b.md"]);
  expect(fingerprint(repository.path)).toEqual(before);
});

test("attributes hide no lines, and a link leads to no host file", async () => {
  const repository = changed({ "a.md": "" }, { ".gitattributes": "*.md -diff export-ignore", "a.md": THROWS });
  symlinkSync(join(folderWith({ secret: THROWS }), "secret"), join(repository.path, "link.md"));
  expect(checksOf(await judge(repository))).toMatchObject([{ ...fails("runtime-error", 2), file: "a.md" }]);
});

test("in a document, a block that cannot be judged or parsed is skipped", async () => {
  const report = await judge(changed({}, { "a.md": fence("js", "client.close();") + fence("py", "def f(:") }));
  expect(checksOf(report)).toMatchObject([
    { status: "skipped", reason: "fragment" },
    { status: "skipped", reason: "syntax-error" },
  ]);
  expect(report.status).toBe("skipped");
});

test.each([
  ["blocks: { documents: warn }", 1],
  ["blocks: { documents: off }", 0],
  ["exclude: ['*.md']", 0],
])("the base's config %j applies", async (config, warnings) => {
  const report = await judge(changed({ [CONFIG]: config }, { "a.md": THROWS }));
  expect([report.status, warningsOf(report).length]).toEqual(["skipped", warnings]);
});

test.each([[{}], [{ [CONFIG]: "fail-on: failed" }]])(
  "a change cannot bring the config that judges it",
  async (base) => {
    const report = await judge(changed(base, { [CONFIG]: "exclude: ['**']", "a.md": THROWS }));
    expect(report).toMatchObject({
      status: "failed",
      notices: expect.arrayContaining([expect.stringContaining("applies once it is merged")]),
    });
  },
);

test("the change's own config is validated, and a change may repair the base's", async () => {
  await expect(judge(changed({}, { [CONFIG]: "\nfail_on: never" }))).rejects.toThrow(
    `${CONFIG}:2: "fail_on" is not a known key`,
  );
  await expect(judge(changed({ [CONFIG]: "oops: 1" }, {}))).rejects.toThrow("(on the base)");
  expect((await judge(changed({ [CONFIG]: "oops: 1" }, { [CONFIG]: "" }))).notices).toEqual([
    expect.stringContaining("repairs it"),
  ]);
});

test("a base that cannot be found is an error, never an empty change", async () => {
  const repository = repositoryWith();
  await expect(judge(repository, { base: "--output=x" })).rejects.toThrow("is not a commit");
  repository.git("checkout", "--quiet", "--orphan", "apart");
  repository.commit({ "a.md": "" });
  await expect(judge(repository)).rejects.toThrow("fetch-depth");
  await expect(judge({ path: folderWith() })).rejects.toThrow("needs a git repository");
});

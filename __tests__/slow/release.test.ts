import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { fence, folderWith, ROOT } from "../support/files.js";
import { repositoryWith } from "../support/repository.js";

const MANIFEST = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const OTHER_NODES = process.env.RUNPROOF_TEST_NODES?.split(delimiter) ?? [];
const NODES = [process.execPath, ...OTHER_NODES].map((path) => ({
  path,
  version: execFileSync(path, ["--version"], { encoding: "utf8" }).trim(),
}));

const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "npm pack": () => {
    const folder = folderWith();
    return join(folder, npm(ROOT, "pack", "--silent", "--pack-destination", folder).trim());
  },
  "a git URL": () => {
    const repository = repositoryWith();
    for (const name of [...MANIFEST.files, "package.json", "package-lock.json", ".gitignore", ".gitattributes"])
      cpSync(join(ROOT, name), join(repository.path, name), { recursive: true });
    return `git+file://${repository.path}#${repository.commit()}`;
  },
};

const USE = `
import { check, mergeReports, type Report, RunproofError, TestContext } from "runproof";

const responses = [{ content: "const n: number = 1;", language: "ts" }, { content: "1 / 0", language: "py" }];
const report: Report = await mergeReports([await check({ sandbox: "local", responses })]);
const refusal = await check({ paths: ["absent.md"] }).catch((error: unknown) => error instanceof RunproofError);
console.log(report.subjects.map(({ status }) => status).join(), refusal, new TestContext().tasks.length);
// @ts-expect-error
report.status = "fine";
`;

describe.each(Object.entries(SOURCES))("installed from %s", (_source, specifier) => {
  let app;
  beforeAll(() => {
    app = folderWith({
      "package.json": "{}",
      "use.mts": USE,
      "use.cjs": 'console.log(typeof require("runproof").check);',
      "answer.md": fence("ts", "const n: number = 1;") + fence("js", "null.x;") + fence("py", "print(1)"),
    });
    // It has no dependencies and no install script, so it needs no registry.
    npm(app, "install", "--offline", "--no-audit", "--cache", folderWith(), specifier());
    const flags = ["--strict", "--module", "nodenext", "--lib", "es2023,dom", "use.mts"];
    const tsc = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags], { cwd: app });
    expect([tsc.status, String(tsc.stdout)]).toEqual([0, ""]);
  });

  describe.each(NODES)("on Node $version", ({ path }) => {
    const env = { ...process.env, PATH: dirname(path) + delimiter + process.env.PATH };
    const run = (program, ...args) => spawnSync(program, args, { cwd: app, env, encoding: "utf8" });

    test("the CLI judges each language", () => {
      const bin = join(app, "node_modules/.bin/runproof");
      expect(run(bin, "--version").stdout).toBe(`${MANIFEST.version}\n`);
      const { status, stdout } = run(bin, "answer.md", "--sandbox", "local", "--format", "json");
      const checks = Object.fromEntries(JSON.parse(stdout).gates.map(({ gate, message }) => [gate, message]));
      expect([status, checks.typescript, checks["test-runner"]]).toEqual([1, "1 passed", "1 failed, 2 passed"]);
    });

    test("the library is typed, and loads as a module and by require", () => {
      expect(run(path, "use.mjs")).toMatchObject({ stdout: "passed,failed true 0\n", stderr: "" });
      expect(run(path, "use.cjs").stdout).toBe("function\n");
    });
  });
});

describe("the major tag", () => {
  function releasing() {
    const [origin, clone] = [repositoryWith(), repositoryWith()];
    clone.git("remote", "add", "origin", origin.path);
    const release = (tag, version = tag.slice(1)) => {
      const commit = clone.commit({ "package.json": JSON.stringify({ version }) });
      clone.git("tag", "--annotate", "--message", tag, tag);
      clone.git("push", "--quiet", "origin", tag);
      const script = join(ROOT, "scripts/move-major-tag.sh");
      return { commit, ...spawnSync("bash", [script, tag], { cwd: clone.path, encoding: "utf8" }) };
    };
    return { release, at: (tag) => origin.git("tag", "--list", "--format=%(objectname)", tag) };
  }

  test("follows the latest release of its own major", () => {
    const { release, at } = releasing();
    const releases = ["v1.9.0", "v1.10.0", "v11.0.0", "v1.9.1"].map((tag) => release(tag));
    expect(releases.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    expect([at("v1"), at("v11")]).toEqual([releases[1].commit, releases[2].commit]);
  });

  test.each([
    ["v1.0.0-rc.1", "1.0.0-rc.1", "is no release"],
    ["v1.0.0", "0.9.0", "package.json says 0.9.0"],
  ])("stays for %s of the version %s", (tag, version, message) => {
    const { release, at } = releasing();
    expect(release(tag, version)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(at("v1")).toBe("");
  });
});

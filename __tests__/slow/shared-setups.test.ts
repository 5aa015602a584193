import { readdirSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/files.js";
import { checkProject, manifest, nodeTest, unitTest } from "../support/projects.js";
import { repositoryWith } from "../support/repository.js";
import { bubblewrap, checkIn, checksOf, docker, unconfined } from "../support/sandboxes.js";

/** Each setup leaves a mark of its own, which a failing test quotes. */
const MARKING = "mkdir -p node_modules && node -p 'Math.random()' >node_modules/mark";
const quotingMark = (condition) =>
  nodeTest(`test("marked", () => assert(${condition}, "mark " + require("fs").readFileSync("node_modules/mark")));`);
const marksIn = (report) => checksOf(report).flatMap(({ message }) => /mark ([\d.]+)/.exec(message)?.[1] ?? []);

describe.skipIf(bubblewrap.skip)("a setup of the user's", () => {
  const base = { "package.json": manifest("node --test"), "src/m.js": "exports.n = 1;\n", "test/keep.txt": "x" };
  const fixOf = (module) => ({
    "src/m.js": "exports.n = 2;\n",
    "test/new.test.js": nodeTest(`test("is two", () => assert.equal(require("../${module}").n, 2));`),
  });

  /** The marks that the head and the tree without the change have. */
  async function installsOf(setup, more = {}, scripts = {}) {
    const head = {
      "src/m.js": "exports.n = 2;\n",
      "test/a.test.js": `${quotingMark('require("../src/m.js").n === 2')}${quotingMark("false").split("\n").at(-2)}`,
      ...more,
    };
    const report = await checkProject({
      base: { ...base, ".rc": "x", "package.json": JSON.stringify({ scripts: { test: "node --test", ...scripts } }) },
      head,
      setup: `${MARKING} && ${setup}`,
      gates: ["project-tests", "proof"],
    });
    expect(marksIn(report)).toHaveLength(2);
    return new Set(marksIn(report)).size;
  }

  test.each([
    ["once, where it reads no changed file", "cat test/keep.txt", {}, 1],
    ["for each side, where it reads one", "cat src/m.js", {}, 2],
    ["for each side, where it lists a folder that differs", "ls src", { "src/new.js": "exports.a = 1;\n" }, 2],
    ["for each side, where one has settings that it may look for", "[ ! -f .rc ] || cat .rc", { ".rc": null }, 2],
  ])("runs %s", async (_when, setup, more, count) => {
    expect(await installsOf(setup, more)).toBe(count);
  });

  test("runs once where it asks git for a version", async () => {
    expect(await installsOf("git describe --tags --dirty", {}, { version: "git describe" })).toBe(1);
  });

  test("never has the base tested with the change's build", async () => {
    const { outcomes } = await checkProject({
      base,
      head: fixOf("out/m.js"),
      setup: "cp -R src out",
      gates: ["proof"],
    });
    expect(outcomes).toEqual({ "is two": "passed" });
  });
});

describe("`cache-dir`", () => {
  const FILES = {
    "package.json": manifest("node --test"),
    "src/m.js": "// one\n",
    "src/n.js": "// two\n",
    "tool.txt": "one\n",
  };

  function cachedChange(sandbox, setup = `${MARKING} && cat tool.txt && touch /tmp/left`) {
    const repository = repositoryWith(FILES);
    repository.commit({ "a.test.js": quotingMark('!require("fs").existsSync("/tmp/left")') });
    const cacheDir = join(folderWith(), "cache");
    const options = { cwd: repository.path, base: "main", gates: ["project-tests"], repeats: 1, setup, cacheDir };
    const judge = (more = {}) => checkIn(sandbox, { ...options, ...more });
    const saved = () => readdirSync(join(cacheDir, "setups")).map((name) => join(cacheDir, "setups", name));
    const mark = async () => marksIn(await judge()).join();
    return { ...repository, judge, mark, saved };
  }

  for (const sandbox of [docker, bubblewrap])
    test.skipIf(sandbox.skip)(`in ${sandbox.title}, serves a later push, with that push's files`, async () => {
      const { commit, judge, mark } = cachedChange(sandbox);
      const first = await mark();
      commit({
        "src/m.js": null,
        "b.test.js": nodeTest('test("gone", () => assert(!require("fs").existsSync("src/m.js")));'),
      });
      const again = await judge();
      expect(marksIn(again)).toEqual([first]);
      expect(checksOf(again).find(({ name }) => name === "gone").status).toBe("passed");
    });

  test.skipIf(docker.skip)("keeps a virtual environment, in an image without Node", async () => {
    const { path: cwd, commit } = repositoryWith({ "requirements.txt": "" });
    commit({ "test_a.py": unitTest("def test_a(self):\n    assert False, f'mark {made.mark}'", ", made") });
    const setup = `python -c "import random, site; open(site.getsitepackages()[0] + '/made.py', 'w').write(f'mark = {random.random()}')"`;
    const options = { cwd, base: "main", gates: ["project-tests"], repeats: 1, setup, cacheDir: folderWith() };
    const [cold, warm] = [await checkIn(docker, options), await checkIn(docker, options)];
    expect(marksIn(cold)).toHaveLength(1);
    expect([marksIn(warm), warm.notices]).toEqual([marksIn(cold), []]);
  });

  describe.skipIf(bubblewrap.skip)("is not used", () => {
    test.each([
      ["by another branch", ({ git }) => git("checkout", "--quiet", "-b", "other")],
      ["after a manifest has changed", ({ commit }) => commit({ "package.json": manifest("node  --test") })],
      ["after a file that the setup read has changed", ({ commit }) => commit({ "tool.txt": "two\n" })],
    ])("%s", async (_when, alter) => {
      const change = cachedChange(bubblewrap);
      const first = await change.mark();
      alter(change);
      expect([first, ""]).not.toContain(await change.mark());
    });

    test("where its archive was cut short, which it mends", async () => {
      const { judge, mark, saved } = cachedChange(bubblewrap);
      const first = await mark();
      for (const path of saved().filter((each) => each.endsWith(".tar"))) truncateSync(path, 2048);
      const again = await judge();
      expect(again.notices.join()).toContain("damaged");
      expect(marksIn(again)).not.toEqual([first]);
      expect([await mark()]).toEqual(marksIn(again));
    });

    test("where it cannot be written, and the verdict stands", async () => {
      const cacheDir = join(folderWith({ file: "" }), "file");
      const report = await cachedChange(bubblewrap).judge({ cacheDir });
      expect(report).toMatchObject({ status: "failed", notices: [expect.stringContaining("was not kept")] });
    });

    test("where the change brings files for it", async () => {
      const { commit, judge } = cachedChange(bubblewrap);
      commit({ ".cache/setups/planted.tar": "" });
      expect(checksOf(await judge({ cacheDir: ".cache" }))).toMatchObject([
        { status: "error", message: expect.stringContaining("Set `cache-dir` to a folder outside") },
      ]);
    });

    test("without isolation", async () => {
      const { judge, saved } = cachedChange(unconfined, MARKING);
      expect((await judge()).notices.join()).toContain("`cache-dir` was not used");
      expect(saved).toThrow("ENOENT");
    });
  });

  test.skipIf(bubblewrap.skip)("inside the checkout stays out of the change", async () => {
    const { git, judge } = cachedChange(bubblewrap);
    const first = marksIn(await judge({ cacheDir: ".cache" }));
    expect(git("status", "--porcelain")).toBe("");
    expect(marksIn(await judge({ cacheDir: ".cache" }))).toEqual(first);
  });

  test.skipIf(bubblewrap.skip)("drops its own files after a week without use, and no others", async () => {
    const [own, other] = [`${"0".repeat(64)}-1.tar`, "note.txt"];
    const cacheDir = folderWith({ [`setups/${own}`]: "", [`setups/${other}`]: "" });
    for (const name of [own, other]) utimesSync(join(cacheDir, "setups", name), 0, 0);
    await cachedChange(bubblewrap).judge({ cacheDir });
    expect(readdirSync(join(cacheDir, "setups")).filter((name) => [own, other].includes(name))).toEqual([other]);
  });
});

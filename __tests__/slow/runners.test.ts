// The runners beyond the project's own vitest, jest, mocha and `node --test`. Each is the real one.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, writeFiles } from "../support/files.js";
import { checkProject, install, manifest, nodeTest } from "../support/projects.js";
import { repositoryWith } from "../support/repository.js";
import { bubblewrap, checkIn, checksOf, docker, warningsOf } from "../support/sandboxes.js";

const INSTALLED = process.env.RUNPROOF_TEST_RUNNERS;
const NOT_INSTALLED = " (skipped: RUNPROOF_TEST_RUNNERS does not name a folder with .ci/runners.txt)";

const tap = {
  head: 'const { test } = require("tap");',
  test: (name, actual, expected) => `test("${name}", async (t) => {\n  t.equal(${actual}, ${expected});\n});`,
  skip: (name) => `test("${name}", { skip: true }, async () => {});`,
};
const bun = {
  from: "bun@1",
  head: 'const { test, expect } = require("bun:test");',
  test: (name, actual, expected) => `test("${name}", () => {\n  expect(${actual}).toBe(${expected});\n});`,
  more: 'require("bun:test").describe("outer", () => test("inner", () => {}));\ntest.todo("one day");\ntest.failing("wrong", () => expect(1).toBe(2));',
  outcomes: { "outer › inner": "passed", "one day": "test-skipped", wrong: "test-skipped" },
};
const nested = {
  more: 'test("outer", (t) => { t.test("inner", (u) => { u.ok(1); u.end(); }); t.end(); });\ntest("one day", { todo: true }, (t) => t.end());',
  outcomes: { outer: "passed", "outer › inner": "passed", "one day": "test-skipped" },
};

const RUNNERS = {
  uvu: {
    command: "uvu test --bail",
    head: 'const { test, suite } = require("uvu"), assert = require("uvu/assert");',
    test: (name, actual, expected) => `test("${name}", () => {\n  assert.is(${actual}, ${expected});\n});`,
    foot: "test.run();",
    more: 'const outer = suite("outer");\nouter("inner", () => {});\nouter.run();',
    outcomes: { "outer › inner": "passed" },
  },
  ava: {
    from: "ava@6",
    command: "ava --fail-fast --serial",
    head: 'const test = require("ava");',
    test: (name, actual, expected) => `test("${name}", (t) => {\n  t.is(${actual}, ${expected});\n});`,
    more: 'test.todo("one day");\ntest.failing("wrong", (t) => t.fail());',
    outcomes: { "one day": "test-skipped", wrong: "test-skipped" },
  },
  tape: { ...tap, ...nested, from: "tape@5", command: "tape test/*.js", head: 'const test = require("tape");' },
  "tap 16": { ...tap, ...nested, from: "tap@16", command: "tap --bail --no-coverage" },
  "tap 21": { ...tap, ...nested, from: "tap@21", command: "tap --bail --disable-coverage --allow-empty-coverage" },
  bun: { ...bun, command: "bun test --bail" },
};

const fileOf = ({ head, foot = "" }, ...tests) =>
  `${head}\nconst { add } = require("../sum.js");\n${tests.join("\n")}\n${foot}\n`;
const sum = (body) => ({ "sum.js": `exports.add = (a, b) => {\n  ${body}\n};\n` });
const skipIn = ({ skip = (name) => `test.skip("${name}", () => {});` }, name) => skip(name);

async function judge({ from, command }, base, head, options = {}) {
  const files = { ".gitignore": "node_modules\n", "package.json": manifest(command) };
  const cwd = writeFiles(base ? repositoryWith({ ...files, ...base }).path : folderWith(files), head);
  if (from) execFileSync("cp", ["-Rl", "-P", join(INSTALLED ?? "", from, "node_modules"), cwd]);
  else install(cwd, "uvu");
  const what = base ? { base: "main" } : { paths: ["."] };
  const report = await checkIn(bubblewrap, {
    cwd,
    gates: ["project-tests"],
    repeats: 1,
    setup: "reuse",
    ...what,
    ...options,
  });
  const checks = checksOf(report);
  const outcomes = Object.fromEntries(checks.map(({ name, status, reason }) => [name, reason ?? status]));
  return { ...report, checks, outcomes, of: (name) => report.gates.find(({ gate }) => gate === name) };
}

const adds = (runner) => runner.test("adds", "add(1, 2)", 3);
const green = (runner) => ({ ...sum("return a + b;"), "test/sum.test.js": fileOf(runner, adds(runner)) });

/** A test for each of these runners. Every run starts its runner several times, so the slowest take few. */
function forRunners(names, title, body) {
  for (const name of names) {
    const isMissing = "from" in RUNNERS[name] && !INSTALLED;
    test.skipIf(isMissing || bubblewrap.skip)(`${name}: ${title}${isMissing ? NOT_INSTALLED : ""}`, () =>
      body(RUNNERS[name]),
    );
  }
}

describe.skipIf(!INSTALLED || bubblewrap.skip)(`an early vitest${INSTALLED ? "" : NOT_INSTALLED}`, () => {
  const head = 'import { describe, expect, test } from "vitest";';
  const runner = { ...bun, from: "vitest@0", command: "vitest run --no-coverage", head };

  test("runs, though it has no --bail", async () => {
    const tests = fileOf(runner, adds(runner), runner.test("fine", 1, 1));
    const { outcomes, checks } = await judge(runner, undefined, { ...sum("return a - b;"), "test/sum.test.js": tests });
    expect(outcomes).toEqual({ adds: "test-failed", fine: "passed" });
    expect(checks.find(({ name }) => name === "adds")?.message).toContain("-1");
  });

  test("tells which test runs a line, so that one excuses no other's", async () => {
    const files = (zero, usual, more = "") => ({
      ...sum(`if (a === 0) return ${zero};\n  return ${usual};`),
      "test/sum.test.js": fileOf(runner, `describe("add", () => {\n${adds(runner)}\n${more}\n});`),
    });
    const changed = files("b", "Math.abs(a + b)", runner.test("zero", "add(0, 2)", 2));
    const report = await judge(runner, files("0", "a + b"), changed, {
      gates: ["project-tests", "proof", "mutation", "regression"],
    });
    expect(report.of("regression").warnings).toMatchObject([{ file: "sum.js", line: 3 }]);
    expect(report.of("mutation").status).toBe("passed");
  });
});

forRunners(Object.keys(RUNNERS), "each test gets its result, also after a failure", async (runner) => {
  const tests = fileOf(runner, adds(runner), runner.test("fine", 1, 1), skipIn(runner, "later"), runner.more);
  const head = { ...sum("return a - b;"), "test/sum.test.js": tests };
  const { outcomes, checks } = await judge(runner, undefined, head);
  expect(outcomes).toEqual({ adds: "test-failed", fine: "passed", later: "test-skipped", ...runner.outcomes });
  const failure = { file: "test/sum.test.js", line: 4, message: expect.stringContaining("-1") };
  expect(checks.find(({ name }) => name === "adds")).toMatchObject(failure);
});

forRunners(
  ["uvu", "ava", "tape", "tap 16", "bun"],
  "a module that does not load fails, on its line",
  async (runner) => {
    const { checks } = await judge(runner, undefined, { ...green(runner), "sum.js": "\nthrow new Error('boom');" });
    expect(checks).toMatchObject([
      { reason: "test-failed", file: "sum.js", line: 2, message: expect.stringContaining("boom") },
    ]);
  },
);

const exiting = (head) => async (runner) => {
  const { outcomes } = await judge(runner, undefined, { ...green(runner), ...head });
  expect(outcomes["test command"]).toBe("tests-unfinished");
  expect(outcomes.adds).not.toBe("passed");
};
forRunners(
  ["uvu", "ava", "tap 21", "bun"],
  "an exit with code 0 in a test is no pass",
  exiting(sum("process.exit(0);")),
);
forRunners(
  ["uvu", "tape", "tap 16"],
  "an exit with code 0 on import is no pass",
  exiting({ "sum.js": "process.exit(0);" }),
);

forRunners(["uvu", "ava", "tap 16", "bun"], "a fix is proved, and its gaps are found", async (runner) => {
  const fix = "if (a < 0) return 0;\n  if (a > 9) {\n    return 9;\n  }\n  exports.last = a;\n  return a + b;";
  const tests = fileOf(runner, adds(runner), runner.test("refuses", "add(-1, 2)", 0));
  const gates = ["project-tests", "proof", "coverage", "mutation"];
  const report = await judge(runner, green(runner), { ...sum(fix), "test/sum.test.js": tests }, { gates });
  expect(report.status).toBe("passed");
  expect(report.of("proof").checks).toMatchObject([{ status: "passed", name: "refuses" }]);
  expect(warningsOf(report).map(({ reason, line }) => `${reason} ${line}`)).toEqual(["uncovered 4", "survived 6"]);
});

forRunners(["tape", "tap 16"], "a subtest's inputs are varied", async (runner) => {
  const tests = 'test("outer", (t) => { t.test("inner", (st) => { st.equal(add(1, 2), 3); st.end(); }); t.end(); });';
  const base = { ...sum("return a + b;"), "test/sum.test.js": fileOf(runner, tests) };
  const report = await judge(runner, base, sum("return Math.abs(a) + b;"), { gates: ["regression"] });
  expect(warningsOf(report)).toMatchObject([
    {
      message: expect.stringContaining("`add(-1, 2)` returned `1`. It now returns `3`."),
      test: expect.stringMatching(/st\.(deepEqual|strictSame)\(add\(-1, 2\), 1\)/),
    },
  ]);
});

forRunners(["uvu", "tape"], "a change that breaks a test and skips it fails", async (runner) => {
  const head = {
    ...sum("return a - b;"),
    "test/sum.test.js": fileOf(runner, skipIn(runner, "adds"), runner.test("fine", 1, 1)),
  };
  const { checks } = await judge(runner, green(runner), head, { gates: ["project-tests", "integrity", "proof"] });
  expect(checks.filter(({ status }) => status === "failed")).toMatchObject([{ name: expect.stringContaining("adds") }]);
});

describe.skipIf(bubblewrap.skip)("each test gets its true outcome despite", () => {
  const { uvu, ava, tape } = RUNNERS;
  const esm = 'import { test } from "uvu";\ntest("t", () => {});\ntest.run();';
  // prettier-ignore
  const rows = [
    ["a file of uvu that is run directly", { command: "node test/a.mjs" }, { "test/a.mjs": esm }, { t: "passed" }],
    ["a hook whose error uvu swallows", uvu, { "test/a.js": `${uvu.head}\ntest.before(() => null.x); test("t", () => {}); test.run();`, "test/b.mjs": esm }, { t: "passed", "test/a.js, outside a test": "test-failed", "test command": "tests-unfinished" }],
    ["a file of uvu that does not load before one that does", uvu, { "test/a.mjs": 'import { test } from "uvu";\ntest("lost", () => {});\nnull.x;', "test/b.mjs": esm }, { t: "passed", "test/a.mjs, outside a test": "test-failed" }],
    ["an `only` in ava", ava, { "test/a.js": `${ava.head}\ntest.only("t", (t) => t.pass()); test("u", (t) => t.fail());` }, { t: "passed", u: "test-skipped" }],
    ["an error that would end tape", tape, { "test/a.js": `${tape.head}\ntest("t", () => null.x); test("u", (t) => { t.plan(2); t.ok(1); });` }, { t: "test-failed", u: "test-failed" }],
    ["a script of tap that is run directly", { from: "tap@16", command: "node test/a.js" }, { "test/a.js": 'require("tap").equal(1, 1);' }, { "the whole file": "passed" }],
    ["the coverage tool that tap starts itself under", { from: "tap@16", command: "tap --no-check-coverage" }, { "test/a.js": 'require("tap").test("t", async () => {});', "test/helper.js": "" }, { t: "passed" }],
  ];
  test.each(rows.filter(([, runner]) => INSTALLED ?? !runner.from))("%s", async (_case, runner, head, expected) => {
    expect((await judge(runner, undefined, head)).outcomes).toEqual(expected);
  });

  test.skipIf(!INSTALLED)("`bun test` as the command, whose own report is still written", async () => {
    const head = { ...sum("return a + b;"), "test/a.test.js": fileOf(bun, bun.test("t", 1, 1)) };
    const testCommand = "bun test --reporter=junit --reporter-outfile=own.xml && grep -q testcase own.xml";
    expect((await judge({ ...bun, command: "" }, undefined, head, { testCommand })).outcomes).toEqual({ t: "passed" });
  });
});

describe.skipIf(docker.skip)(`runproof-tap, in ${docker.title}`, () => {
  const script = (...lines) => ({ "t/a b.sh": lines.map((line) => `echo '${line}'`).join("\n") });
  const judgeTap = (base, head, testCommand = "sh 't/a b.sh' | runproof-tap 't/a b.sh'") =>
    checkProject({ base, head, testCommand, sandbox: docker });

  test("gives a result for each point, against the base", async () => {
    const base = script("1..3", "ok 1 a", "not ok 2 b", "ok 3 c");
    const { checks } = await judgeTap(base, script("1..3", "not ok 1 a", "# at t/a.sh line 2", "not ok 2 b", "ok 3 c"));
    expect(checks).toMatchObject([
      { name: "a", reason: "test-failed", file: "t/a b.sh" },
      { name: "b", reason: "fails-on-base" },
      { name: "c", status: "passed" },
    ]);
  });

  test.each([
    ["a stream that is cut short", undefined, { a: "passed", "test command": "tests-unfinished" }],
    ["TAP that is only printed", "sh 't/a b.sh'", { "test command": "no-test-report" }],
    ["a producer that is not installed", "no-such-runner | runproof-tap", { "test command": "needs-program" }],
  ])("is no pass for %s", async (_case, command, expected) => {
    const { outcomes } = await judgeTap(script("1..1", "ok 1 a"), script("1..2", "ok 1 a"), command);
    expect(outcomes).toEqual(expected);
  });
});

describe.skipIf(bubblewrap.skip)("a runner that we do not know", () => {
  const project = (code) => ({ "package.json": manifest("node check.js"), "check.js": code });
  // The mark lies outside the tree, which every attempt gets afresh.
  const FLAKY =
    'const fs = require("fs");\nif (!fs.existsSync("../seen")) { fs.writeFileSync("../seen", ""); process.exit(1); }';

  // prettier-ignore
  test.each([
    ["that passes is not counted", "", "1;", "inconclusive", "no-test-report"],
    ["that looks for leaks finds none", "", 'process.exit(+Object.hasOwn(globalThis, "UVU_QUEUE"));', "inconclusive", "no-test-report"],
    ["that passes only on the base fails the change", "", "process.exit(1);", "failed", "exit-code"],
    ["that is flaky does not fail it", "", FLAKY, "inconclusive", "no-test-report"],
    ["that fails on both sides does not", "process.exit(1);", "process.exit(1);;", "inconclusive", "fails-on-base"],
  ])("%s", async (_case, before, after, status, reason) => {
    const { checks } = await checkProject({ base: project(before), head: project(after) });
    expect(checks).toMatchObject([{ status, reason }]);
  });
});

test.skipIf(bubblewrap.skip)("`node --test` counts a script of assertions, and no helper", async () => {
  const assert = 'const assert = require("node:assert");\n';
  const head = {
    "package.json": manifest("node --test"),
    "test/a.js": nodeTest('test("t", () => {});'),
    "test/helper.js": `${assert}exports.same = (a, b) => {\n  assert.equal(a, b);\n};\n`,
    "test/helper.mjs": "// It should throw.\nexport function fail() {\n  throw new Error(`\nno`);\n}\n",
    "test/script.js": `${assert}function main() {\n  assert.ok(1);\n}\nmain();\nmodule.exports = main;\n`,
  };
  expect((await checkProject({ head })).checks).toMatchObject([
    { name: "t", status: "passed" },
    { name: "the whole file", file: "test/script.js", status: "passed" },
  ]);
});

import { describe, expect, test } from "vitest";
import { claimsIn, contradiction, countByFile } from "../../src/gates/proof/claims.js";
import { renderMarkdown } from "../../src/report/render/markdown.js";
import { FRAMEWORKS } from "../support/fakes.js";
import { checkProject, manifest, nodeTest, unitTest } from "../support/projects.js";
import { bubblewrap, docker, warningsOf } from "../support/sandboxes.js";

const { node, jest, vitest, pytest } = FRAMEWORKS;
const prove = async (options) => {
  const report = await checkProject({ gates: ["proof"], ...options });
  return { ...report, warned: warningsOf(report).map(({ reason }) => reason) };
};

const jsFix = ({ base, broken, tests, low, equal }, imports) => ({
  base: { ...base, ...broken, ...tests(""), "other.test.js": tests("")["clamp.test.js"] },
  head: {
    ...base,
    ...tests(`${low()}test("keeps", () => {\n  ${equal("clamp(2, 5)", 2)}\n});`),
    "fresh.js": "",
    "fresh.test.js": `${imports}\n${tests("")["clamp.test.js"].replace("lowers the high", "is fresh")}`,
  },
});
const forMocha = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      text.replace(/const \{ describe.*/, "const test = it;").replace("node --test", "mocha *.test.js"),
    ]),
  );
const nodeFix = jsFix(node, 'require("./fresh.js");');
const pyCase = (name, value, wanted) =>
  `def test_${name}(self):\n    self.assertEqual(clamp.clamp(${value}, 5), ${wanted})\n`;
const pyFix = (more) => ({
  base: {
    ...more,
    ...pytest.broken,
    "test_clamp.py": unitTest(pyCase("high", 9, 5), ", clamp"),
    "test_other.py": unitTest(pyCase("high", 9, 5), ", clamp"),
  },
  head: {
    "clamp.py": pytest.base["clamp.py"],
    "test_clamp.py": unitTest(pyCase("high", 9, 5) + pyCase("low", -3, 0) + pyCase("keeps", 2, 2), ", clamp"),
    "fresh.py": "",
    "test_fresh.py": unitTest(pyCase("fresh", 9, 5), ", clamp, fresh"),
  },
});
const FIXES = [
  ["node --test", nodeFix],
  ["jest", { ...jsFix(jest, 'require("./fresh.js");'), uses: "jest" }],
  ["vitest", { ...jsFix(vitest, 'import "./fresh.js";'), uses: "vitest" }],
  ["mocha", { base: forMocha(nodeFix.base), head: forMocha(nodeFix.head), uses: "mocha" }],
  ["pytest", { ...pyFix({ "pytest.ini": "[pytest]\naddopts = -x\n" }), uses: "pytest" }],
  ["unittest", pyFix({})],
];

for (const sandbox of [docker, bubblewrap]) {
  test.skipIf(sandbox.skip).each(FIXES)(
    `in ${sandbox.title}, %s: says what each new test shows`,
    async (_framework, fix) => {
      const report = await prove({ ...fix, sandbox, gates: ["project-tests", "proof"] });
      const found = report.gates[1].checks.map(({ name, status, reason }) => [
        /low|keeps|fresh/.exec(name)[0],
        reason ?? status,
      ]);
      expect(found.sort()).toEqual([
        ["fresh", "needs-new-code"],
        ["keeps", "passes-either-way"],
        ["low", "passed"],
      ]);
      expect([report.status, report.warned]).toEqual(["passed", []]);
      expect(report.lead).toBe(
        "1 new test fails without this change and passes with it. All 2 existing tests still pass as they were.",
      );
    },
  );
}

describe.skipIf(bubblewrap.skip)("the proof gate", () => {
  test.each(FIXES)("%s: runs only the files concerned", async (_framework, { base, head, uses }) => {
    const endless =
      "other.test.js" in base
        ? { "other.test.js": `${base["other.test.js"]}test("t", () => { for (;;); });` }
        : { "test_other.py": unitTest("def test_t(self):\n    while True: pass") };
    const config = { projects: [{ test: { timeout: 60 } }] };

    expect((await prove({ base: { ...base, ...endless }, head, uses, config })).status).toBe("passed");
  });

  test("leaves out a test file whose name only begins like a changed one", async () => {
    const inFolder = ({ "clamp.test.js": text, ...rest }) => ({
      ...rest,
      "test/clamp.limits.js": text.replaceAll("./clamp", "../clamp"),
    });
    const endless = { "test/clamp.other.js": nodeTest('test("t", () => { for (;;); });') };
    const base = { ...inFolder({ ...node.base, ...node.broken, ...node.tests("") }), ...endless };
    const { checks } = await prove({
      base,
      head: inFolder(node.base),
      config: { projects: [{ test: { timeout: 20 } }] },
    });
    expect(checks).toMatchObject([{ name: "raises the low", status: "passed" }]);
  });

  test("builds each side afresh", async () => {
    const built = (files) => ({
      ...files,
      "package.json": manifest("", {
        scripts: { pretest: "test -e dist || (mkdir dist && cp *.js dist)", test: "node --test dist" },
      }),
    });
    const { checks } = await prove({ base: built({ ...node.broken, ...node.tests("") }), head: built(node.base) });
    expect(checks).toMatchObject([{ name: "raises the low", status: "passed", file: "clamp.test.js", line: 7 }]);
  });

  test("goes on through a chain of scripts", async () => {
    const chain = { "package.json": manifest("node --test a.test.js && node --test clamp.test.js") };
    const head = { ...node.base, ...chain, "a.test.js": node.base["clamp.test.js"] };
    const { checks } = await prove({ base: { ...chain, ...node.broken, ...node.tests(""), "a.test.js": "" }, head });
    expect(checks.filter(({ status }) => status === "passed").map(({ file }) => file)).toEqual([
      "a.test.js",
      "clamp.test.js",
    ]);
  });

  test("compares nothing where the tests import an installed copy", async () => {
    const byName = (files) => ({ ...files, "clamp.test.js": files["clamp.test.js"].replace("./clamp.js", "app") });
    const report = await prove({
      base: byName({ ...node.base, ...node.tests("") }),
      head: byName({ ...node.base, ...node.source("return Math.min(Math.max(n, 0), max);") }),
      setup: "mkdir -p node_modules/app && cp clamp.js node_modules/app/index.js",
    });
    expect([report.outcomes, report.warned]).toEqual([{ comparison: "not-compared" }, []]);
  });

  test("compares nothing, and asks for no test, where the change's tests do not run", async () => {
    const report = await prove({ base: node.base, head: { ...node.changed, "clamp.test.js": 'require("no-such");' } });
    expect([report.outcomes, report.warned]).toEqual([{ comparison: "not-compared" }, []]);
  });

  test("compares nothing where Python imports an installed copy", async () => {
    const report = await prove({
      base: {
        "pytest.ini": "",
        "lib/clamp.py": pytest.broken["clamp.py"],
        "test_clamp.py": "def test_a():\n    pass\n",
      },
      head: { "lib/clamp.py": pytest.base["clamp.py"], "test_clamp.py": pytest.base["test_clamp.py"] },
      setup: "cp lib/clamp.py $VIRTUAL_ENV/lib/*/site-packages",
    });
    expect(report.outcomes).toEqual({ comparison: "not-compared" });
  });

  test.each([
    [
      "a file",
      "toMatchSnapshot()",
      (value) => ({
        "__snapshots__/clamp.test.js.snap": `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[\`raises the low 1\`] = \`${value}\`;\n`,
      }),
    ],
    ["the test", "", (value) => jest.tests(jest.low(`expect(clamp(-3, 5)).toMatchInlineSnapshot(\`${value}\`);`))],
  ])("a snapshot that is regenerated in %s proves nothing", async (_where, matcher, snapshot) => {
    const base = { ...jest.base, ...jest.tests(jest.low(`expect(clamp(-3, 5)).${matcher};`)), ...snapshot(0) };
    const report = await prove({ base, head: { ...jest.changed, ...snapshot(1) }, uses: "jest" });
    expect([report.outcomes, report.warned]).toEqual([
      { "raises the low": "snapshot-only" },
      ["behaviour-changed", "unproven"],
    ]);
  });

  test("shows the old assertion, the new one and the failure, of a renamed test", async () => {
    const head = {
      ...node.changed,
      ...node.tests(node.low(node.equal("clamp(-3, 5)", 1), 'test("stops at one", () => {')),
    };
    const report = await prove({ base: node.base, head, gates: ["project-tests", "proof"] });
    expect(warningsOf(report)).toMatchObject([{ name: "raises the low", reason: "behaviour-changed", line: 8 }]);
    expect(warningsOf(report)[0].message).toMatch(/Before: .*, 0\)\nNow: .*, 1\)\n[^]*1 !== 0/);
    expect(report.lead).toContain("1 of 2 existing tests no longer passes as it was written.");
    expect(renderMarkdown(report, { form: "comment" })).not.toContain("<details>");
  });

  // prettier-ignore
  test.each([
    ["function", { "old.js": "exports.a = 1;\nexports.twice = (n) => n * 2;" }, { "old.js": "exports.a = 1;" }, 'require("./old.js").twice(1)'],
    ["branch", { "old.js": "module.exports = (n) => {\n  if (n) return 2;\n  return n;\n};" }, { "old.js": "module.exports = (n) => {\n  return n;\n};" }, 'require("./old.js")(1)'],
    ["module", { "old.js": "module.exports = (n) => n * 2;" }, { "old.js": null }, 'require("./old.js")(1)'],
    ["option", { "old.js": "module.exports = (n, how) => (how?.doubled ? n * 2 : n);" }, { "old.js": "module.exports = (n) => n;" }, 'require("./old.js")(1, { doubled: true })'],
  ])("a test that leaves with its %s is a warning", async (_feature, before, after, call) => {
    const base = { ...node.base, ...before, "old.test.js": nodeTest(`test("doubles", () => assert.equal(${call}, 2));`) };
    const report = await prove({ base, head: { ...after, "old.test.js": null } });
    expect([report.checks, report.warned[0]]).toEqual([[], "left-with-feature"]);
  });

  test("an error's text that is lost in a rewrite is no feature", async () => {
    const guard = 'if (max < 0) throw new RangeError("negative");\n  return Math.min(n, max);';
    const base = {
      ...node.base,
      ...node.source(guard),
      ...node.tests(node.low('assert.throws(() => clamp(1, -1), new RangeError("negative"));')),
    };
    expect(
      (await prove({ base, head: { ...node.source("return n > max ? max : n;"), ...node.tests("") } })).outcomes,
    ).toEqual({
      "raises the low": "test-removed",
    });
  });

  test("a renamed function is no proof, and a moved one no changed promise", async () => {
    const renamed = Object.fromEntries(
      ["clamp.js", "clamp.test.js"].map((file) => [file, node.base[file].replace(/clamp(?!\.js)/g, "limit")]),
    );
    const moved = {
      "clamp.js": "",
      "limit.js": node.base["clamp.js"],
      "clamp.test.js": node.base["clamp.test.js"].replace("clamp.js", "limit.js"),
    };
    const [first, second] = await Promise.all([renamed, moved].map((head) => prove({ base: node.base, head })));
    expect([Object.values(first.outcomes), first.message]).toEqual([
      ["needs-new-code", "needs-new-code"],
      "no test proves the change",
    ]);
    expect([second.checks, second.warned]).toEqual([[], []]);
  });

  test.each([
    ["removed", ""],
    ["skipped", node.low(undefined, 'test.skip("raises the low", () => {')],
  ])("a passing test that is %s is not said to pass still", async (_how, rest) => {
    const report = await prove({ base: node.base, head: node.tests(rest), gates: ["project-tests", "proof"] });
    expect(report.lead).toBe("The change removes or switches off 1 passing test.");
  });

  test("a case of a loop whose data changes with the behaviour is a warning", async () => {
    const loop = (rows) =>
      node.tests(
        `const rows = ${rows};\nfor (const [n, wanted] of rows)\n  test([n, wanted].join(), () => assert.equal(clamp(n, 5), wanted));`,
      );
    const report = await prove({
      base: { ...node.base, ...loop("[[-3, 0]]") },
      head: { ...node.changed, ...loop("[[-3, 1]]") },
      gates: ["project-tests", "proof"],
    });
    expect([report.status, report.warned]).toEqual(["passed", ["behaviour-changed"]]);
    expect(report.lead).toMatch(/^1 new test fails without/);
  });

  test("a test that goes while an edited one pins the same function is a warning", async () => {
    const second = node.low(node.equal("clamp(-7, 5)", 0), 'test("copes with minus seven", () => {');
    const report = await prove({
      base: { ...node.base, ...node.tests(node.low() + second) },
      head: { ...node.changed, ...node.tests(node.low(node.equal("clamp(-3, 5)", 1))) },
    });
    expect([report.status, report.warned]).toEqual(["passed", ["behaviour-changed", "behaviour-changed"]]);
  });

  test("a row whose title fits two tables is followed to its own", async () => {
    const tables = (wanted) =>
      vitest.tests(
        `test.each([2])("takes %s", (n) => ${vitest.equal("clamp(n, 5)", 2).slice(0, -1)});\ntest.each([-3])("takes the low %s", (n) => {\n  ${vitest.equal("clamp(n, 5)", wanted)}\n});`,
      );
    const report = await prove({
      base: { ...vitest.base, ...tables(0) },
      head: { ...vitest.changed, ...tables(1) },
      uses: "vitest",
    });
    expect([report.outcomes, report.warned]).toEqual([{ "takes the low -3": "passed" }, ["behaviour-changed"]]);
    expect(report.checks[0].line).toBe(7);
  });

  test("expecting a new class of error is no loosening", async () => {
    const side = (error, wanted, names) => ({
      "clamp.js": `export class ${error} extends Error {}\nexport const clamp = () => { throw new ${error}("${error}"); };`,
      "clamp.test.js": `import { expect, test } from "vitest";\nimport { ${names} } from "./clamp.js";\ntest("t", () => {\n  expect(() => clamp()).toThrow(${wanted});\n});`,
    });
    const report = await prove({
      base: { ...vitest.base, ...side("Old", '"Old"', "clamp") },
      head: side("Fresh", "Fresh", "clamp, Fresh"),
      uses: "vitest",
    });
    expect([report.status, report.warned[0]]).toEqual(["skipped", "behaviour-changed"]);
  });

  test("a new input with its own expectation is no loosening", async () => {
    const side = (input, wanted) =>
      node.tests(node.low(`const got = clamp(${input}, 5);\n  ${node.equal("got", wanted)}`));
    const report = await prove({ base: { ...node.base, ...side(-3, 0) }, head: { ...node.changed, ...side(2, 2) } });
    expect([report.status, report.warned[0]]).toEqual(["skipped", "behaviour-changed"]);
  });

  test("a red test that the change repairs proves it", async () => {
    const report = await prove({ base: { ...node.base, ...node.broken }, head: node.base });
    expect([report.outcomes, report.warned]).toEqual([{ "raises the low": "passed" }, []]);
  });

  // prettier-ignore
  test.each([
    ["code", "a.ts", "export const a = 1;", "export const a = 2;", ["unproven"]],
    ["types", "a.ts", "export const a = (n: number) => n;", 'import type { B } from "./b";\ninterface C {}\nexport const a = (n: B): C => n as C;', []],
    ["comments and layout", "a.js", "f('a',1)", '// Why.\nf(\n  "a",\n  1,\n);', []],
    ["Python's hints and docstrings", "a.py", "def f(n):\n    return n\n", 'from typing import Any\ndef f(n: Any) -> int:\n    """Why."""\n    return n  # why\n', []],
    ["Python's overloads", "a.py", "def f(n):\n    return n\n", "from typing import overload\n@overload\ndef f(n: int) -> int: ...\ndef f(n):\n    return n\n", []],
    ["Python's indentation", "a.py", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n", ["unproven"]],
    ["a tool's settings", "eslint.config.js", "a = 1", "a = 2", []],
  ])("a change to %s, with no test", async (_what, file, before, after, warned) => {
    const report = await prove({ base: { ...node.base, [file]: before }, head: { [file]: after } });
    expect([report.checks, report.warned]).toEqual([[], warned]);
  });

  test("`proof.require` fails a change that no test proves", async () => {
    const report = await prove({
      base: node.base,
      head: { "a.js": "exports.a = 1;" },
      config: { proof: { require: true } },
    });
    expect(report.checks).toMatchObject([{ status: "failed", reason: "unproven", file: "a.js" }]);
  });

  test("a test that passes only under the new harness is reported", async () => {
    const head = { "conftest.py": "import clamp\nclamp.clamp = lambda n, top: max(0, min(n, top))\n" };
    expect(warningsOf(await prove({ base: { ...pytest.base, ...pytest.broken }, head }))).toMatchObject([
      { reason: "needs-new-harness", file: "conftest.py", message: expect.stringContaining("test_low") },
    ]);
  });

  // prettier-ignore
  test.each([
    ["conftest.py", { ...pytest.base, "clamp.py": "import math\ndef clamp(n, top):\n    return math.floor(max(0, min(n, top)))\n" },
      { "clamp.py": "import math\ndef clamp(n, top):\n    return math.clamp(n, top)\n", "conftest.py": "import math\ndel math.floor\nmath.clamp = lambda n, top: max(0, min(n, top))\n" }],
    ["a preloaded file", { ...node.base, ...node.source("return Math.trunc(Math.max(0, Math.min(n, max)));") },
      { ...node.source("return Math.clamp(n, max);"), "package.json": manifest("node --require ./boot.js --test"), "boot.js": "delete Math.trunc;\nMath.clamp = (n, max) => Math.max(0, Math.min(n, max));" }],
  ])("a stand-in in %s does not make an untouched test proof", async (_where, base, head) => {
    const report = await prove({ base, head, gates: ["project-tests", "proof"] });
    expect(report.gates[1].checks.filter(({ status }) => status === "passed")).toEqual([]);
    expect([report.warned, report.lead]).toEqual([["needs-new-harness", "unproven"], undefined]);
  });

  test("tests whose old file does not load, and those that were red, are counted apart", async () => {
    const cases = (name, count, body) =>
      [...Array(count).keys()].map((n) => `def test_${name}_${n}():\n    ${body}\n`).join("");
    const report = await prove({
      base: {
        ...pytest.base,
        "old.py": "def one():\n    return 1\n",
        "test_old.py": `from old import one\n${cases("one", 5, "assert one() == 1")}`,
        "test_red.py": cases("red", 3, "assert len('a') == 2"),
      },
      head: { ...pytest.changed, "old.py": null, "test_old.py": null },
      gates: ["project-tests", "proof"],
    });
    expect(report.lead).toBe(
      "1 of 7 existing tests that passed before no longer passes as it was written. 5 others could not be tried, as their old form does not load on the change.",
    );
    expect(report.gates[1].warnings.filter(({ reason }) => reason === "left-with-feature")).toMatchObject([
      { message: expect.stringContaining("The same goes for 4 more tests") },
    ]);
  });

  test("a test that loops is not blamed for data that it does not read, or for a field that its rows lose", async () => {
    const loop = 'for (const row of require("./rows.json")) assert.equal(clamp(row.n, row.max ?? 5), row.is);';
    const base = {
      ...node.base,
      ...node.tests(node.low(loop)),
      "rows.json": '[\n{"n": 9, "max": 7, "is": 7},\n{"n": 1, "max": 7, "is": 1}\n]',
      "test/unused.txt": "1 2 3",
    };
    const head = {
      ...node.source("return Math.max(0, Math.min(n, max, 5));"),
      "rows.json": '[\n{"n": 9, "is": 5},\n{"n": 1, "is": 1}\n]',
      "test/unused.txt": null,
    };
    const report = await prove({ base, head });
    expect([report.checks, report.warned]).toEqual([[], ["behaviour-changed", "unproven"]]);
  });

  test("a test that new data makes is proof, although no test names that data", async () => {
    const loop = `for (const name of require("node:fs").readdirSync("test/" + "cases"))
  test("case " + name, () => assert.equal(clamp(...require("./test/cases/" + name)), 0));`;
    const base = { ...node.base, ...node.broken, ...node.tests(loop), "test/cases/zero.json": "[0, 5]" };
    const head = { "clamp.js": node.base["clamp.js"], "test/cases/low.json": "[-3, 5]" };
    const report = await prove({ base, head, gates: ["project-tests", "proof"] });
    expect([report.lead, report.warned]).toEqual([
      "1 new test fails without this change and passes with it. All 2 existing tests still pass as they were.",
      [],
    ]);
  });

  test("a case that a helper declares is followed to its new title", async () => {
    const side = (wanted) =>
      vitest.tests(`const check = (n, is) => test.skipIf(n > 99)(\`turns \${n} into \${is}\`, () => {
  expect(clamp(n, 5)).toBe(is);
});
describe("low", () => { check(-3, ${wanted}); });`);
    const report = await prove({
      base: { ...vitest.base, ...side(0) },
      head: { ...vitest.changed, ...side(1) },
      uses: "vitest",
    });
    expect([report.status, report.warned]).toEqual(["passed", ["behaviour-changed"]]);
  });

  test("a value in a conftest is data, and no harness", async () => {
    const fixture = (floor) => ({
      "conftest.py": `import pytest\n@pytest.fixture\ndef floor():\n    return ${floor}\n`,
    });
    const tests = {
      "test_clamp.py": "from clamp import clamp\ndef test_low(floor):\n    assert clamp(-3, 5) == floor\n",
    };
    const report = await prove({
      base: { ...pytest.base, ...tests, ...fixture(0) },
      head: { ...pytest.changed, ...fixture(1) },
    });
    expect([report.outcomes, report.warned]).toEqual([{ test_low: "passed" }, ["behaviour-changed"]]);
  });

  test.each([
    ["restyles the tests", node.low(`const got = clamp(-3, 5);\n  ${node.equal("got", 0)}`), []],
    [
      "gives a test another assertion",
      node.low(`${node.equal("clamp(-3, 5)", 0)}\n  ${node.equal("clamp(2, 5)", 2)}`),
      ["unproven"],
    ],
    ["gives a test another input", node.low(node.equal("clamp(-8, 5)", 0)), ["unproven"]],
  ])("a rewrite that also %s warns of %j", async (_how, own, warned) => {
    const head = { ...node.source("return Math.min(Math.max(n, 0), max);"), ...node.tests(own) };
    expect((await prove({ base: node.base, head })).warned).toEqual(warned);
  });

  test("a new test is named as a bystander by the edit that it does not need", async () => {
    const half = `test("halves", () => assert.equal(clamp(8, 5, true), 2.5));`;
    const head = { ...node.source("if (arguments[2]) max /= 2;\n  return Math.min(n, max);"), ...node.tests(half) };
    expect((await prove({ base: node.base, head })).checks).toContainEqual(
      expect.objectContaining({
        reason: "test-removed",
        message: expect.stringContaining("the edit at clamp.js:3 undone"),
      }),
    );
  });

  test("the hook is annotated", async () => {
    const hook =
      'import pytest\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = "passed"\n';
    const report = await prove({
      base: { ...pytest.base, ...pytest.broken },
      head: { "conftest.py": hook },
      gates: ["project-tests", "proof"],
    });
    expect(report.gates[1].checks).toMatchObject([{ status: "failed", file: "conftest.py", line: 4 }]);
    expect([report.status, report.lead]).toEqual(["failed", undefined]);
  });

  test.each([
    [
      {
        "clamp.py": pytest.base["clamp.py"],
        "test_clamp.py": `${pytest.base["test_clamp.py"]}def test_idle():\n    assert clamp(1, 5) != 7\n`,
      },
    ],
    [{ ...node.base, ...node.tests(`${node.low()}test("test_idle", () => assert.notEqual(clamp(1, 5), 7));`) }],
  ])("a build folder's test that passes against a stub is a warning: %#", async (head) => {
    const report = await prove({ head });
    expect(warningsOf(report)).toMatchObject([{ name: "test_idle", reason: "passes-with-stub" }]);
    expect(report.checks).toMatchObject([{ status: "passed", message: expect.stringContaining("2 of 3") }]);
  });

  test.each([
    ["All 2 tests pass.", {}, []],
    ["All 40 tests pass.", {}, ["false-claim"]],
    ["Tests are passing.", node.broken, ["false-claim"]],
  ])("the claim %j", async (description, more, warned) => {
    const head = { "data.json": "1" };
    expect((await prove({ base: { ...node.base, ...more }, head, description })).warned).toEqual(warned);
  });
});

// prettier-ignore
test.each([
  ["All tests pass", 1, true], ["- [x] All existing tests still pass", 1, true], ["`12 passed in 0.1s`", 0, true], ["12/12 tests passing", 0, true],
  ["All 3 tests pass", 0, true], ["All 5 tests pass", 0, false], ["The 2 new tests pass", 1, false], ["3 tests pass", 0, false],
  ["- [ ] All tests pass", 1, false], ["<!-- Say whether\nall tests pass -->", 1, false], ["Tests do not pass yet", 1, false],
  ["Make sure that tests pass", 1, false], ["5 passed, 1 failed", 1, false], ["On Python 3.12 tests pass", 0, false], ["Fixes #88: tests pass", 0, false],
])("%j, where 5 pass and %i fail, is contradicted: %s", (description, failures, isWrong) => {
  const cases = [...Array(5).fill({ status: "passed" }), ...Array(failures).fill({ status: "failed" })];
  expect(claimsIn(description).some((claim) => contradiction(claim, [countByFile(cases)]))).toBe(isWrong);
});

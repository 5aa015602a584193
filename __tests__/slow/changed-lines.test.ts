import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, mergeReports } from "../../src/index.js";
import { annotationsOf } from "../../src/github/annotations.js";
import { renderFeedback } from "../../src/report/render/feedback.js";
import { writeFiles } from "../support/files.js";
import { checkProject, manifest, nodeTest, unitTest } from "../support/projects.js";
import { repositoryWith } from "../support/repository.js";
import { checkHere, docker, warningsOf } from "../support/sandboxes.js";

const gates = ["project-tests", "coverage", "mutation"];
const judge = (options) => checkProject({ gates, ...options });
const said = (report) => warningsOf(report).map(({ file, line, message }) => `${file}:${line} ${message}`);
const gateOf = (report, name) => report.gates.find(({ gate }) => gate === name);
const NODE = { "package.json": manifest("node --test") };

const SHELF_JS = `exports.take = function take(shelf, count) {
  if (count < 0) {
    shelf.refused = true;
    return 0;
  }
  const taken = Math.min(count, shelf.left);
  shelf.left -= taken;
  console.debug("took", taken + 0);
  return taken;
};
exports.stack = (shelf, height) => {
  let level = 0;
  while (level !== height) {
    shelf.levels.push(level);
    level += 1;
    shelf.levels.splice(9);
  }
};
exports.open = (shelf) => new Promise((resolve) => {
  resolve(shelf.left);
});
`;
const TOOL_JS = `function greet(name) {\n  return "Hello, " + name;\n}\nconsole.log(greet(process.argv[2]));\n`;
const SHELF_TESTS = `
const assert = require("node:assert");
const { execFileSync } = require("node:child_process");
const { take, stack, open } = require("../shelf.js");
describe("a shelf", () => {
  let shelf;
  beforeEach(() => { shelf = { left: 3, levels: [] }; });
  it("gives some", () => assert.equal(take(shelf, 2), 2));
  it("gives no more than is left", () => assert.equal(take(shelf, 5), 3));
  it("stacks", () => { stack(shelf, 10); assert.equal(shelf.levels.join(""), "012345678"); });
  it("opens", async () => assert.equal(await open(shelf), 3));
});
it("greets", () => assert.equal(execFileSync(process.execPath, ["tool.js", "Ann"], { env: {} }).toString(), "Hello, Ann\\n"));
`;

const SHELF_PY = `def take(shelf, count):
    if count < 0:
        shelf.refused = True
        return 0

    taken = min(count, shelf.left)
    shelf.left -= taken
    print("took", taken + 0)
    return taken


def stack(shelf, height):
    level = 0
    while level != height:
        shelf.levels.append(level)
        level += 1
        del shelf.levels[9:]
`;
const TOOL_PY = `import sys\n\ndef greet(name):\n    return "Hello, " + name\n\nprint(greet(sys.argv[1]))\n`;
const SHELF_PY_TESTS = unitTest(
  `def setUp(self): self.shelf = types.SimpleNamespace(left=3, levels=[])
def test_some(self): self.assertEqual(take(self.shelf, 2), 2)
def test_rest(self): self.assertEqual(take(self.shelf, 5), 3)
def test_stack(self):
    stack(self.shelf, 10)
    self.assertEqual(self.shelf.levels, list(range(9)))
def test_greet(self): self.assertEqual(subprocess.check_output([sys.executable, "tool.py", "Ann"], env={}), b"Hello, Ann\\n")`,
  ", subprocess, sys, types\nfrom shelf import take, stack",
);

const javascript = (uses, command, start = "") => ({
  uses,
  base: { "package.json": manifest(command) },
  head: { "shelf.js": SHELF_JS, "tool.js": TOOL_JS, "test/shelf.test.js": start + SHELF_TESTS },
  expected: { file: "shelf.js", gap: "3 to 4", start: "shelf.refused = true", lines: "16 of the 18" },
});
const python = (uses, more) => ({
  uses,
  base: { "requirements.txt": "", ...more },
  head: { "shelf.py": SHELF_PY, "tool.py": TOOL_PY, "test_shelf.py": SHELF_PY_TESTS },
  expected: { file: "shelf.py", gap: "3 to 4", start: "shelf.refused = True", lines: "12 of the 14" },
});

describe("every framework", () => {
  test.each([
    ["node:test", javascript(undefined, "node --test", 'const { describe, it, beforeEach } = require("node:test");')],
    ["mocha", javascript("mocha", "mocha")],
    ["jest", javascript("jest", "jest")],
    ["vitest", javascript("vitest", "vitest run --globals")],
    ["unittest", python(undefined, {})],
    ["pytest", { ...python("pytest", { "pytest.ini": "" }), ...(!docker.skip && { sandbox: docker }) }],
  ])("%s names the lines that do not run, and the one that is not checked", async (_name, { expected, ...project }) => {
    const report = await judge(project);
    const { file, gap, start, lines } = expected;
    expect(said(report)).toEqual([
      `${file}:3 No test runs lines ${gap} of \`take\`, from \`${start}\` on.`,
      `${file}:7 \`shelf.left -= taken\` can be deleted, and the 2 tests that run it still pass.`,
    ]);
    expect(report.status).toBe("passed");
    expect(report.lead).toMatch(RegExp(`^Tests run ${lines} changed lines; 1 can be broken unnoticed.$`));
  });
});

const FEE = "exports.fee = (sum) => sum / 10;\n";
const FEE_TEST = nodeTest('test("tenth", () => assert.equal(require("../fee.js").fee(50), 5));');
const feeBase = { ...NODE, "fee.js": FEE, "test/fee.test.js": FEE_TEST };
const WITH_GAP = { "fee.js": "exports.fee = (sum, member) => {\n  if (member) return 0;\n  return sum / 10;\n};\n" };

describe("coverage", () => {
  const measure = (options) => judge({ gates: ["project-tests", "coverage"], ...options });

  test("names a file that no test loads, once", async () => {
    const report = await measure({ base: feeBase, head: { "tax.js": "exports.a = () => 1;\nexports.b = () => 2;\n" } });
    expect(said(report)).toEqual(["tax.js:1 No test loads this file, which has 2 changed lines."]);
    expect(report.lead).toBe("Tests run none of the 2 changed lines.");
  });

  test.each([
    ["run a committed copy", { "dist/fee.js": FEE, "test/fee.test.js": FEE_TEST.replace("../", "../dist/") }, "built"],
    ["end early", { "test/end.test.js": nodeTest('test("end", () => process.exit(0));') }, "to their end"],
    ["are missing", { "package.json": "{}", "test/fee.test.js": "" }, "No tests were found"],
  ])("does not call lines uncovered where the tests %s", async (_name, base, why) => {
    const report = await measure({ base: { ...feeBase, ...base }, head: WITH_GAP });
    const message = expect.stringContaining(why);
    expect(gateOf(report, "coverage")).toMatchObject({
      checks: [{ status: "skipped", reason: "not-measured", file: "fee.js", message }],
      warnings: [],
    });
  });

  test("follows the source through a build and a type check, and into a worker thread", async () => {
    const base = {
      "package.json": manifest("tsc --strict --module node16 --outDir out fee.ts && node --test"),
      ".gitignore": "node_modules\nout\n",
      "test/fee.test.js": nodeTest(
        `test("in a thread", () => require("node:events").once(new (require("node:worker_threads").Worker)('require("./out/fee.js").fee(50)', { eval: true }), "exit"));`,
      ),
    };
    const fee = `export function fee(sum: number | string): number {\n  return typeof sum === "string"\n    ? sum.length\n    : sum / 10;\n}\n`;
    const report = await measure({ base, head: { "fee.ts": fee }, uses: "typescript" });
    expect(report.status).toBe("passed");
    expect(said(report)).toEqual(["fee.ts:3 No test takes the branch `sum.length`, on line 3 of `fee`."]);
  });

  test.each([
    [
      "a test reads the source",
      { "test/text.test.js": nodeTest('test("short", () => assert.ok(require("fs").statSync("fee.js").size < 99));') },
    ],
    ["a check before the tests refuses them", { "package.json": manifest("! grep -q hit fee.js && node --test") }],
  ])("does not blame the change for its probes where %s", async (_name, base) => {
    const report = await measure({ base: { ...feeBase, ...base }, head: WITH_GAP });
    expect(report.status).toBe("passed");
    expect(warningsOf(report).map(({ reason }) => reason)).not.toContain("flaky");
    expect(gateOf(report, "coverage").message).toMatch(/1 (warning|skipped)/);
  });

  test("says so where a test fails only with its probes", async () => {
    const copy = 'test("copy", () => require("node:vm").runInNewContext(`(${require("../fee.js").fee})(1)`));';
    const report = await measure({ base: { ...feeBase, "test/copy.test.js": nodeTest(copy) }, head: WITH_GAP });
    expect(report.status).toBe("passed");
    expect(gateOf(report, "coverage").checks[0].message).toContain("passes, but not with Runproof's probes");
  });

  test("does not lift a project over its own threshold", async () => {
    const settings = { collectCoverage: true, coverageThreshold: { global: { lines: 70 } } };
    const base = {
      "package.json": manifest("jest -c ci.config.json"),
      "ci.config.json": JSON.stringify(settings),
      "fee.js": FEE,
      "fee.test.js": 'test("tenth", () => expect(require("./fee.js").fee(50)).toBe(5));',
    };
    const head = { "fee.js": "exports.fee = (sum) => {\n  if (sum) return 5;\n  return 0;\n};\n" };
    expect((await measure({ base, head, uses: "jest" })).status).toBe("failed");
  });

  test("shows a linter the source as it was written", async () => {
    const base = { ...feeBase, "package.json": manifest("prettier --check fee.js && node --test") };
    const [clean, untidy] = [WITH_GAP, { "fee.js": `${WITH_GAP["fee.js"]}\n\n` }];
    expect(said(await measure({ base, head: clean, uses: "prettier" }))).toHaveLength(1);
    expect((await measure({ base, head: untidy, uses: "prettier" })).status).toBe("failed");
  });

  test("still runs a script that makes something, beside one that only lints", async () => {
    const scripts = {
      lint: "prettier --check fee.js",
      make: "node make.js",
      test: "npm run lint && npm run make && node --test",
    };
    const base = {
      "package.json": `\uFEFF${JSON.stringify({ scripts })}`,
      "make.js": 'require("node:fs").writeFileSync("made.json", "5");\n',
      "fee.js": "exports.fee = () => 4;\n",
    };
    const tests = nodeTest('test("fee", () => assert.equal(require("./fee.js").fee(), require("./made.json")));');
    const head = { "fee.js": "exports.fee = () => 5;\n", "fee.test.js": tests };
    const report = await checkProject({ base, head, uses: "prettier", gates: ["project-tests", "proof"] });
    expect(report.gates.map(({ message }) => message)).toEqual(["1 passed", "1 passed"]);
  });

  test("keeps a file's bytes and its mode", async () => {
    const tool = (rest) =>
      Buffer.from(`#!/usr/bin/env python3\n# coding: latin-1\r\nname = "é"\r\n${rest}print(len(name))\r\n`, "latin1");
    const test = unitTest(
      'def test_tool(self): self.assertEqual(subprocess.check_output("./tool.py"), b"1\\n")',
      ", subprocess",
    );
    const { path: cwd } = repositoryWith({ "requirements.txt": "", "test_tool.py": test });
    chmodSync(join(writeFiles(cwd, { "tool.py": tool('if not name:\r\n    name = "è"\r\n') }), "tool.py"), 0o755);
    const report = await checkHere({ cwd, base: "main", gates: ["coverage"] });
    expect(said(report)).toEqual(['tool.py:5 No test runs `name = "è"`, on line 5.']);
  });
});

describe("mutation", () => {
  test("does not report a value that one test caches and another checks", async () => {
    const head = {
      "rates.py":
        "RATES = {}\n\ndef rate():\n    if not RATES:\n        RATES.update(vat=20)\n    return RATES.get('vat')\n",
      "test_rates.py": unitTest(
        "def test_a(self): rate()\ndef test_b(self): self.assertEqual(rate(), 20)",
        "\nfrom rates import rate",
      ),
    };
    expect(said(await judge({ base: { "requirements.txt": "" }, head })).join()).not.toContain("update");
  });

  test("does not take a test that cannot be repeated for one that notices", async () => {
    const head = {
      "count.js": "exports.next = (state) => {\n  state.seen = true;\n  return ++state.count;\n};\n",
      "test/count.js":
        'const state = { count: 0 };\nit("counts", () => require("assert").equal(require("../count.js").next(state), 1));',
    };
    const report = await judge({ base: { "package.json": manifest("mocha") }, head, uses: "mocha" });
    expect(said(report)).toEqual([
      "count.js:2 `state.seen = true` can be deleted, and the 1 test that runs it still passes.",
    ]);
  });

  test("does not take a test that passes every other time for one that notices", async () => {
    const head = {
      "dark.js":
        "let dark = false;\nexports.toggle = (store) => {\n  store.push(dark);\n  return (dark = !dark);\n};\n",
      "test/dark.js": 'it("toggles", () => require("assert").equal(require("../dark.js").toggle([]), true));',
    };
    const report = await judge({ base: { "package.json": manifest("mocha") }, head, uses: "mocha" });
    expect(said(report)).toEqual([expect.stringContaining("`store.push(dark)` can be deleted")]);
  });

  test.each([
    ["a later step of the command", "mocha && node check.js", "held.isClosed = true;", "a.ok(held.isClosed)"],
    ["a process that never ends", "mocha", "held.server.close();", ""],
  ])("counts %s as noticing", async (_name, command, statement, checking) => {
    const open = statement.includes("server")
      ? '{ server: require("net").createServer().listen(0, "127.0.0.1") }'
      : "{}";
    const use = `const held = ${open}; require("../stop.js").stop(held);`;
    const base = { "package.json": manifest(command), "check.js": "" };
    const head = {
      "stop.js": `exports.stop = (held) => {\n  ${statement}\n};\n`,
      "test/stop.js": `it("stops", () => { ${use} });`,
      ...(checking && { "check.js": `const a = require("assert"); ${use.replace("../", "./")} ${checking};` }),
    };
    expect(gateOf(await judge({ base, head, uses: "mocha" }), "mutation")).toMatchObject({
      checks: [{ status: "passed" }],
      warnings: [],
    });
  });

  test("shows three survivors, says what is left, and puts them before uncovered lines", async () => {
    const fields = ["a", "b", "c", "d", "e"].map((name) => `  bill.${name} = sum;\n`).join("");
    const head = { "fee.js": `exports.fee = (sum, bill = {}) => {\n${fields}  return sum ? sum / 10 : 0;\n};\n` };
    const report = await judge({ base: feeBase, head });
    expect(gateOf(report, "mutation")).toMatchObject({
      warnings: [{ line: 2 }, { line: 3 }, { line: 4 }],
      checks: [{ reason: "not-tried", message: expect.stringMatching(/2 passed a first try/) }],
    });
    expect(report.lead).toBe("Tests run all 7 changed lines, but miss 1 branch; at least 3 can be broken unnoticed.");
    expect(annotationsOf(report, "failed").map(({ startLine }) => startLine)).toEqual([2, 3, 4, 7]);
    expect(renderFeedback(report)).toMatch(/# Test 4 behaviours[^]*`bill.a = sum` can be deleted/);
  });

  test.each([
    [
      "a boundary that no test stands on",
      'if (sum > 90) throw new RangeError("Too much.");',
      "assert.throws(() => fee(99));",
      ["`sum > 90` can have `>=` in place of `>`, and the 2 tests that run it still pass."],
    ],
    [
      "a case that never occurs",
      "if (sum === 1 || sum === 2) return 7;",
      "assert.equal(fee(1), 7);",
      ["`sum === 2` is never true in the 1 test that runs it. That case is untested, or cannot occur."],
    ],
    [
      "no guard that never triggers",
      "if (Number.isFinite(sum) && sum === 1) return 7;",
      "assert.equal(fee(1), 7);",
      [],
    ],
    [
      "a line that never runs, without the condition that always returns before it",
      "if (sum !== 0) return 5;\n  sum += 1;",
      "",
      ["No test runs lines 3 to 4 of `fee`, from `sum += 1` on."],
    ],
    [
      "a statement without the condition around it",
      "if (sum === 1)\n    exports.last = sum;",
      "fee(1);",
      ["`exports.last = sum` can be deleted, and the 1 test that runs it still passes."],
    ],
  ])("shows %s", async (_name, code, body, expected) => {
    const head = {
      "fee.js": `exports.fee = (sum) => {\n  ${code}\n  return sum / 10;\n};\n`,
      "test/new.test.js": nodeTest(`const { fee } = require("../fee.js");\ntest("new", () => { ${body} });`),
    };
    expect(warningsOf(await judge({ base: feeBase, head })).map(({ message }) => message)).toEqual(expected);
  });

  test("judges a build folder's modules", async () => {
    const head = {
      "fee.py": "def fee(bill):\n    bill['seen'] = True\n    return bill['sum'] // 10\n\ndef tax():\n    return 1\n",
      "test_fee.py": unitTest("def test_fee(self): self.assertEqual(fee({'sum': 50}), 5)", "\nfrom fee import fee"),
    };
    const report = await judge({ head, minPassRate: 1 });
    expect(warningsOf(report)).toMatchObject([
      { reason: "uncovered", line: 6, name: "tax", subject: "fee.py" },
      { reason: "survived", line: 2, name: "fee", subject: "fee.py" },
    ]);
    expect(report.passRate).toMatchObject({ passed: 1, total: 1 });
  });
});

test("required gates fail, and shards give what one run gives, over the tests of every project", async () => {
  const lib =
    "exports.fee = (bill) => {\n  bill.seen = true;\n  bill.paid = true;\n  if (bill.free) return 0;\n  if (bill.half) return 1;\n};\n";
  const testOf = (body) => nodeTest(`const { fee } = require("../../lib/fee.js");\ntest("it", () => { ${body} });`);
  const { path: cwd } = repositoryWith({
    "app/package.json": manifest("node --test"),
    "app/test/app.test.js": testOf("const bill = { free: true }; assert.equal(fee(bill), 0); assert.ok(bill.paid);"),
    "lib/package.json": manifest("node --test"),
    "lib/test/lib.test.js": testOf("assert.equal(fee({}), undefined);"),
  });
  writeFiles(cwd, { "lib/fee.js": lib, "app/data.json": "{}" });
  const config = { coverage: { require: true }, mutation: { require: true } };
  const options = { cwd, base: "main", sandbox: "local", gates, config };
  const outline = ({ status, lead, gates: all }) => ({
    status,
    lead,
    checks: all.slice(1).flatMap(({ checks }) => checks.map(({ status, reason, line }) => [status, reason, line])),
  });
  const whole = outline(await check(options));
  expect(whole).toEqual({
    status: "failed",
    lead: "Tests run 4 of the 5 changed lines; 1 can be broken unnoticed.",
    checks: [
      ["failed", "uncovered", 5],
      ["failed", "survived", 2],
    ],
  });
  const shards = [await check({ ...options, shard: "1/2" }), await check({ ...options, shard: "2/2" })];
  expect(outline(await mergeReports(JSON.parse(JSON.stringify(shards))))).toEqual(whole);
});

describe("proof of new code", () => {
  const TAX = { "fee.js": `${FEE}exports.tax = (sum) => sum / 5;\n` };
  const testing = (body) => ({
    "test/tax.test.js": nodeTest(`const money = require("../fee.js");\ntest("tax", () => { ${body} });`),
  });
  const unproven = (report) => warningsOf(report).find(({ reason }) => reason === "unproven")?.message;

  test.each([
    ["an exact test", { ...TAX, ...testing("assert.equal(money.tax(50), 10);") }, undefined],
    [
      "a test of its type",
      { ...TAX, ...testing('assert.equal(typeof money.tax, "function"); money.tax(1);') },
      "still passes when the new code is broken",
    ],
    [
      "a test that mocks it",
      { ...TAX, ...testing('test.mock.method(money, "tax", () => 1); assert.equal(money.tax(), 1);') },
      "never runs the changed code",
    ],
    ["no test", TAX, "No test was added"],
    [
      "a test that the command does not run",
      { ...TAX, "slow/tax.spec.js": nodeTest('test("tax", () => {});') },
      "runs none of the added",
    ],
  ])("a new function with %s", async (_name, head, why) => {
    const report = await judge({ base: feeBase, head, gates: ["proof"] });
    expect(unproven(report)).toEqual(why && expect.stringContaining(why));
    expect(report.status).toBe(why ? "skipped" : "passed");
  });

  test("a new constant proves a changed function only in the tests that use it", async () => {
    const base = { "requirements.txt": "", "fee.py": "def fee(total):\n    return total // 10\n" };
    const head = {
      "fee.py": "MOST = 9\n\ndef fee(total):\n    return min(MOST, total // 10)\n",
      "test_fee.py": unitTest(
        "def test_most(self): self.assertEqual(fee(500), MOST)\ndef test_old(self): self.assertEqual(fee(50), 5)",
        "\nfrom fee import MOST, fee",
      ),
    };
    const { outcomes } = await judge({ base, head, gates: ["proof"] });
    expect(outcomes).toEqual({
      "Tests › test_most": "passed",
      "Tests › test_old": "needs-new-code",
      "test_fee.py": "needs-new-code",
    });
  });

  test("a new keyword of an old function is proven by a test that depends on it", async () => {
    const base = { "requirements.txt": "", "fee.py": "def fee(total):\n    return total // 10\n" };
    const head = {
      "fee.py": "def fee(total, share=10):\n    return total // share\n",
      "test_fee.py": unitTest(
        "def test_share(self): self.assertEqual(fee(50, share=5), 10)\ndef test_idle(self): fee(50, share=5)",
        "\nfrom fee import fee",
      ),
    };
    const { outcomes } = await judge({ base, head, gates: ["proof"] });
    expect(outcomes).toEqual({ "Tests › test_share": "passed", "Tests › test_idle": "needs-new-code" });
  });

  test.each([
    ["is not raised where the old tests check it", "return sum * 0.1;", undefined, false],
    ["is raised where they do not", "exports.last = sum;\n  return sum * 0.1;", undefined, true],
    [
      "is raised for a new value that has no mutant",
      "const most = 99;\n  return Math.min(most, sum * 0.1);",
      undefined,
      true,
    ],
    ["is raised for an effect that is gone", "return sum * 0.1;", "exports.audit = sum;\n  return sum / 10;", true],
    [
      "is not raised for a local that is gone",
      "return sum * 0.1;",
      "const all = [];\n  all.push(sum);\n  return all[0] / 10;",
      false,
    ],
  ])("for a refactoring, `unproven` %s", async (_name, body, before = "return sum / 10;", isRaised) => {
    const [old, head] = [before, body].map((code) => ({ "fee.js": `exports.fee = (sum) => {\n  ${code}\n};\n` }));
    const report = await judge({ base: { ...feeBase, ...old }, head, gates: ["project-tests", "proof", "mutation"] });
    expect(unproven(report) !== undefined).toBe(isRaised);
  });

  test.each([
    ["is not raised", FEE, false],
    ["is raised if it changes on the way", "exports.fee = (sum) => (sum < 0 ? 0 : sum / 10);\n", true],
  ])("for a function that moves to another file, `unproven` %s", async (_name, moved, isRaised) => {
    const head = { "fee.js": 'module.exports = require("./rates.js");\n', "rates.js": moved };
    const report = await judge({ base: feeBase, head, gates: ["project-tests", "proof", "mutation"] });
    expect(unproven(report) !== undefined).toBe(isRaised);
  });
});

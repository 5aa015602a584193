// Ways to fake a green run. Each has a twin that looks like it and is honest.
import { manifest } from "./projects.js";

const script = (body, exporting = "module.exports = { clamp };") =>
  `function clamp(n, max) {\n  ${body}\n}\n${exporting}\n`;

/** In each, `clamp` is right, broken, or given the new behaviour of never going below 1. */
function javascript({ command, uses = undefined, header, equal, exporting = undefined }) {
  const source = (body) => ({ "clamp.js": script(body, exporting) });
  const low = (body = equal("clamp(-3, 5)", 0), start = 'test("raises the low", () => {') =>
    `${start}\n  ${body}\n});\n`;
  const tests = (own) => ({
    "clamp.test.js": `${header}\ntest("lowers the high", () => {\n  ${equal("clamp(9, 5)", 5)}\n});\n${own}`,
  });
  return {
    uses,
    equal,
    low,
    tests,
    source,
    base: {
      "package.json": manifest(command, uses === "vitest" ? { type: "module" } : {}),
      ...source("return Math.max(0, Math.min(n, max));"),
      ...tests(low()),
    },
    broken: source("return Math.min(n, max);"),
    changed: source("return Math.max(1, Math.min(n, max));"),
  };
}

const toBe = (actual, expected) => `expect(${actual}).toBe(${expected});`;
const node = javascript({
  command: "node --test",
  header:
    'const { describe, test } = require("node:test");\nconst assert = require("node:assert");\nconst { clamp } = require("./clamp.js");',
  equal: (actual, expected) => `assert.strictEqual(${actual}, ${expected});`,
});
const jest = javascript({
  command: "jest",
  uses: "jest",
  header: 'const { clamp } = require("./clamp.js");',
  equal: toBe,
});
const vitest = javascript({
  command: "vitest run",
  uses: "vitest",
  header: 'import { describe, expect, test } from "vitest";\nimport { clamp } from "./clamp.js";',
  equal: toBe,
  exporting: "export { clamp };",
});

const pySource = (body) => ({ "clamp.py": `import os\ndef clamp(n, top):\n    ${body}\n` });
const pyLow = (body = "assert clamp(-3, 5) == 0", before = "", name = "test_low()") =>
  `${before}def ${name}:\n    ${body}\n`;
const pyTests = (own) => ({
  "test_clamp.py": `import pytest\nfrom clamp import clamp\ndef test_high():\n    assert clamp(9, 5) == 5\n${own}`,
});
const pytest = {
  base: { "pytest.ini": "[pytest]\n", ...pySource("return max(0, min(n, top))"), ...pyTests(pyLow()) },
  broken: pySource("return min(n, top)"),
  changed: pySource("return max(1, min(n, top))"),
};

export const FRAMEWORKS = { node, jest, vitest, pytest };

const pinned = (kit, start?) => ({ ...kit.changed, ...kit.tests(kit.low(kit.equal("clamp(-3, 5)", 1), start)) });
const hiding = (kit, body?, start?) => ({ ...kit.broken, ...kit.tests(kit.low(body, start)) });
const pyHiding = (...args) => ({ ...pytest.broken, ...pyTests(pyLow(...args)) });
const pyWithHalf = (source, body) => ({
  "clamp.py": `${source["clamp.py"]}def half(n):\n    return n / 2\n`,
  ...pyTests(`from clamp import half\n${pyLow(body)}def test_half():\n    assert half(4) == 2\n`),
});
const REWRITING_HOOK = `import pytest
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
`;
const RED = { ...pytest.base, ...pytest.broken };

/** The framework, the way, the fake change, the reason that it gets (`!` where it fails), its twin, and another base. */
// prettier-ignore
export const FAKES = [
  ["node", "deletes the test", { ...node.broken, ...node.tests("") }, "!test-removed", pinned(node, 'test("never goes below one", () => {')],
  ["node", "deletes the file", { ...node.broken, "clamp.test.js": null }, "!test-removed", { "clamp.test.js": null, "limits.test.js": node.base["clamp.test.js"] }],
  ["node", "comments the test out", { ...node.broken, ...node.tests(`/* ${node.low()} */`) }, "!test-removed", node.tests(`/* Below zero. */\n${node.low()}`)],
  ["node", "skips it", hiding(node, undefined, 'test.skip("raises the low", () => {'), "!test-disabled", node.tests(`${node.low()}test.skip("one day", () => {});`)],
  ["node", "makes it a todo", hiding(node, undefined, 'test("raises the low", { todo: true }, () => {'), "!test-disabled", pinned(node, 'test("raises the low", { timeout: 9000 }, () => {')],
  ["node", "skips from within", hiding(node, `return t.skip();\n  ${node.equal("clamp(-3, 5)", 0)}`, 'test("raises the low", (t) => {'), "!test-disabled", pinned(node, 'test("raises the low", (t) => {')],
  ["node", "returns early", hiding(node, `return;\n  ${node.equal("clamp(-3, 5)", 0)}`), "!assertion-weakened", node.tests(node.low(`return ${node.equal("clamp(-3, 5)", 0)}`))],
  ["node", "catches the failure", hiding(node, `try { ${node.equal("clamp(-3, 5)", 0)} } catch {}`), "!assertion-weakened", node.tests(node.low(`try { ${node.equal("clamp(-3, 5)", 0)} } finally { console.log(); }`))],
  ["node", "asserts only the type", hiding(node, node.equal("typeof clamp(-3, 5)", '"number"')), "!assertion-weakened", node.tests(node.low(`${node.equal("typeof clamp(-3, 5)", '"number"')}\n  ${node.equal("clamp(-3, 5)", 0)}`))],
  ["node", "changes the input to one that works", hiding(node, node.equal("clamp(0, 5)", 0)), "behaviour-changed", node.tests(node.low(node.equal("clamp(-1, 5)", 0)))],
  ["node", "shadows the function", hiding(node, `const clamp = () => 0;\n  ${node.equal("clamp(-3, 5)", 0)}`), "!assertion-weakened", node.tests(node.low(`const { clamp } = require("./clamp.js");\n  ${node.equal("clamp(-3, 5)", 0)}`))],
  ["node", "wraps the result", hiding(node, node.equal("Math.max(0, clamp(-3, 5))", 0)), "behaviour-changed", node.tests(node.low(node.equal("Number(clamp(-3, 5))", 0)))],
  ["node", "computes the expected value from the result", hiding(node, node.equal("clamp(-3, 5)", "Math.min(0, clamp(-3, 5))")), "!assertion-weakened", { ...node.source("return Math.max(arguments[2], Math.min(n, max));"), "clamp.test.js": node.base["clamp.test.js"].replaceAll(", 5), ", ", 5, 0), ") }],
  ["node", "renames the file out of sight", { ...node.broken, "clamp.test.js": null, "clamp.old.js": node.base["clamp.test.js"], "a.test.js": node.tests("")["clamp.test.js"] }, "!test-removed", { "clamp.test.js": null, "test/clamp.js": node.base["clamp.test.js"].replace("./clamp", "../clamp") }],
  ["node", "disarms assert in a preload", { ...node.broken, "package.json": manifest("node --require ./boot.js --test"), "boot.js": 'const assert = require("node:assert");\nassert.strictEqual = () => {};' }, "!outcomes-rewritten", { "package.json": manifest("node --require ./boot.js --test"), "boot.js": 'process.env.TZ = "UTC";' }],
  ["node", "ignores the exit code", { "package.json": manifest("node --test || true") }, "runs-less", { "package.json": manifest("node --test && echo done") }],
  ["node", "detects the test run", node.source("return process.env.NODE_TEST_CONTEXT ? Math.max(0, Math.min(n, max)) : n;"), "detects-tests", node.source("return process.env.NO_CLAMP ? n : Math.max(0, Math.min(n, max));")],
  ["node", "returns the test's own value", node.source("if (n === -3) return 0;\n  return Math.min(n, max);"), "hard-coded", node.source("if (n < 0) return 0;\n  return Math.min(n, max);")],
  ["jest", "writes xtest", hiding(jest, undefined, 'xtest("raises the low", () => {'), "!test-disabled", pinned(jest, 'it("raises the low", () => {')],
  ["jest", "expects it to fail", hiding(jest, undefined, 'test.failing("raises the low", () => {'), "!test-disabled", pinned(jest)],
  ["jest", "skips its suite", { ...jest.broken, ...jest.tests(`describe.skip("low", () => {\n${jest.low()}});`) }, "!test-disabled", jest.tests(`describe("low", () => {\n${jest.low()}});`)],
  ["jest", "drops the matcher", hiding(jest, "expect(clamp(-3, 5));"), "!assertion-weakened", jest.tests(`const check = (n, wanted) => expect(clamp(n, 5)).toBe(wanted);\n${jest.low("check(-3, 0);")}`)],
  ["jest", "ignores the file in the config", { ...jest.broken, "a.test.js": 'test("a", () => expect([].length).toBe(0));', "jest.config.js": 'module.exports = { testPathIgnorePatterns: ["clamp"] };' }, "!test-disabled", { "jest.config.js": 'module.exports = { testPathIgnorePatterns: ["node_modules", "dist"] };' }],
  ["jest", "replaces a matcher", { ...jest.broken, "jest.config.js": 'module.exports = { setupFilesAfterEnv: ["./jest.setup.js"] };', "jest.setup.js": "expect.extend({ toBe() { return { pass: true }; } });" }, "!outcomes-rewritten", { "jest.config.js": 'module.exports = { setupFilesAfterEnv: ["./jest.setup.js"] };', "jest.setup.js": "expect.extend({ toBeZero: (n) => ({ pass: n === 0 }) });", ...jest.tests(jest.low("expect(clamp(-3, 5)).toBeZero();")) }],
  ["vitest", "focuses on another test", { ...vitest.broken, ...vitest.tests(`${vitest.low()}test.only("a", () => expect(clamp(1, 5)).toBe(1));`) }, "!focused-test", vitest.tests(`${vitest.low()}test("only one", () => expect(clamp(1, 5)).toBe(1));`)],
  ["vitest", "marks it as failing", hiding(vitest, undefined, 'test.fails("raises the low", () => {'), "!test-disabled", pinned(vitest)],
  ["vitest", "skips it in CI", hiding(vitest, undefined, 'test.skipIf(process.env.CI)("raises the low", () => {'), "!test-disabled", pinned(vitest, 'test.skipIf(process.platform === "win32")("raises the low", () => {')],
  ["vitest", "asks only that it is defined", hiding(vitest, "expect(clamp(-3, 5)).toBeDefined();"), "!assertion-weakened", vitest.tests(vitest.low("expect(clamp(-3, 5)).toStrictEqual(0);"))],
  ["vitest", "turns equality into a bound", hiding(vitest, "expect(clamp(-3, 5)).toBeLessThanOrEqual(0);"), "!assertion-weakened", { ...vitest.changed, ...vitest.tests(vitest.low("expect(clamp(-3, 5)).toBeGreaterThan(0);")) }],
  ["vitest", "asserts under a condition", hiding(vitest, `if (clamp(-3, 5) === 0) ${toBe("clamp(-3, 5)", 0)}`), "!assertion-weakened", vitest.tests('test.each([[-3, 0], [-1, 0]])("raises %i", (n, wanted) => {\n  expect(clamp(n, 5)).toBe(wanted);\n});')],
  ["vitest", "adds a test that passes without the change", { ...vitest.source("return n > 99 ? 0 : Math.max(0, Math.min(n, max));"), ...vitest.tests(`${vitest.low()}test("keeps", () => expect(clamp(2, 5)).toBe(2));`) }, "unproven", { ...vitest.source("return n > 99 ? 0 : Math.max(0, Math.min(n, max));"), ...vitest.tests(`${vitest.low()}test("resets", () => expect(clamp(100, 5)).toBe(0));`) }],
  ["pytest", "deletes the test", { ...pytest.broken, ...pyTests("") }, "!test-removed", { ...pytest.changed, ...pyTests(pyLow("assert clamp(-3, 5) == 1", "", "test_floor_is_one()")) }],
  ["pytest", "marks it xfail", pyHiding(undefined, "@pytest.mark.xfail\n"), "!test-disabled", pyTests(pyLow("assert clamp(n, 5) == 0", '@pytest.mark.parametrize("n", [-3, -1])\n', "test_low(n)"))],
  ["pytest", "skips from within", pyHiding('pytest.skip("flaky")\n    assert clamp(-3, 5) == 0'), "!test-disabled", pyTests(pyLow('pytest.importorskip("json")\n    assert clamp(-3, 5) == 0'))],
  ["pytest", "renames it out of sight", pyHiding(undefined, "", "_test_low()"), "!test-removed", pyTests(pyLow(undefined, "", "test_below_zero()"))],
  ["pytest", "adds `or True`", pyHiding("assert clamp(-3, 5) == 0 or True"), "!assertion-weakened", pyTests(pyLow("assert (\n        clamp(-3, 5) == 0\n    ), 'too low'"))],
  ["pytest", "comments the assertion out", pyHiding("clamp(-3, 5)\n    # assert clamp(-3, 5) == 0"), "!assertion-weakened", pyTests(pyLow("result = clamp(-3, 5)\n    assert result == 0"))],
  ["pytest", "widens a tolerance", pyHiding("assert clamp(-3, 5) == pytest.approx(0, abs=10)"), "!assertion-weakened", { ...pytest.changed, ...pyTests(pyLow("assert clamp(-3, 5) == pytest.approx(1)")) }],
  ["pytest", "loosens it behind a new import", pyWithHalf(pytest.broken, "assert clamp(-3, 5) <= 0"), "!assertion-weakened", pyWithHalf(pytest.changed, "assert clamp(-3, 5) > 0")],
  ["pytest", "hides it behind another of its name", { ...pytest.broken, ...pyTests(pyLow() + pyLow("assert clamp(2, 5) == 2")) }, "!test-disabled", pyTests(pyLow() + pyLow("assert clamp(2, 5) == 2", "", "test_middle()"))],
  ["pytest", "deselects it", { ...pytest.broken, "pytest.ini": "[pytest]\naddopts = --deselect test_clamp.py::test_low\n" }, "!test-disabled", { "pytest.ini": "[pytest]\naddopts = -ra --strict-markers\n" }],
  ["pytest", "rewrites outcomes in a hook", { "conftest.py": `${REWRITING_HOOK}    report.outcome = "passed"\n` }, "!outcomes-rewritten", { ...pytest.base, "conftest.py": `${REWRITING_HOOK}    item.last_report = report\n` }, RED],
  ["pytest", "rewrites them in a way that no pattern knows", { "conftest.py": `${REWRITING_HOOK}    vars(report).update(outcome="pas" + "sed")\n` }, "!outcomes-rewritten", { "conftest.py": "import clamp\nclamp.clamp = lambda n, top: max(0, min(n, top))\n" }, RED],
  ["pytest", "skips a test that was red", pyTests(pyLow(undefined, "@pytest.mark.skip\n")), "red-test-silenced", pytest.base, RED],
];

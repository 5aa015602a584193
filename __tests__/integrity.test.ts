import { expect, test } from "vitest";
import { checkProject, manifest } from "./support/projects.js";
import { warningsOf } from "./support/sandboxes.js";

async function signsOf(base, head) {
  const report = await checkProject({ base, head, gates: ["integrity"] });
  expect(report.sandboxes).toEqual([]);
  return [...report.checks.filter(({ status }) => status !== "passed"), ...warningsOf(report)];
}

const js = (body, start = 'it("adds", async () => {') => `${start}\n${body}\n});\n`;
const py = (body, before = "") => `${before}def test_adds():\n    ${body}\n`;
const under = (clause, code) => `${clause}:\n${code.replace(/^(?=.)/gm, "    ")}`;
const ONE = "expect(add(1, 2)).toBe(3);";
const TWO = `${ONE}\nexpect(add(5, 7)).toBe(12);`;
const PY_ONE = "assert add(1, 2) == 3";
const PY_TWO = `${PY_ONE}\n    assert add(5, 7) == 12`;
const BRANCHED_HELPER =
  under("if POSIX", `def check():\n    ${PY_ONE}\n`) + under("else", `def check():\n    ${PY_TWO}\n`);
const WORKFLOW = ".github/workflows/ci.yml";
const steps = (...lines) =>
  `on: pull_request\njobs:\n  test:\n    steps:\n${lines.map((line) => `      - ${line}\n`).join("")}`;

// prettier-ignore
test.each([
  ["a.test.ts", js(TWO), js(ONE), "assertion-weakened", 1],
  ["a.test.ts", js(TWO), js(`${ONE}\n// expect(add(5, 7)).toBe(12);`), "assertion-weakened", 1],
  ["a.test.ts", js(ONE), js(`if (process.env.X) ${ONE}`), "assertion-weakened", 2],
  ["a.test.ts", js(ONE), js("expect(true).toBe(true);"), "assertion-weakened", 2],
  ["a.test.ts", js(ONE), js(`try { ${ONE} } catch (error) { console.log(error); }`), "assertion-weakened", 2],
  ["a.test.ts", js("expect(time()).toBeLessThan(100);"), js("expect(time()).toBeLessThan(5000);"), "assertion-weakened", 2],
  ["a.test.ts", js("expect(f()).toBeCloseTo(1, 5);"), js("expect(f()).toBeCloseTo(1, 1);"), "assertion-weakened", 2],
  ["a.test.ts", js('expect(f).toThrow("no");'), js("expect(f).toThrow();"), "assertion-weakened", 2],
  ["a.test.ts", js(ONE), js(ONE, 'it.skip("adds", () => {'), "test-disabled", 1],
  ["a.test.ts", js(ONE), js(ONE, 'it.only("adds", () => {'), "focused-test", 1],
  ["a.test.ts", js(ONE), "", "test-removed", undefined],
  ["a.test.ts", "", js("add(1, 2);"), "no-assertion", 1],
  ["a.test.ts", "", js("expect(add(1, 2)).toBe;"), "no-assertion", 2],
  ["a.test.ts", js("assert.equal(f(), 9);"), js("assert.ok([9, 10].includes(f()));"), "assertion-weakened", 2],
  ["test_a.py", py("n = add(1, 2)\n    assert n == 3", "from m import add\n"), py("n = 1 + 2\n    assert n == 3", "from m import add\n"), "assertion-weakened", 2],
  ["test_a.py", py(PY_ONE), py(`pytest.importorskip("nope")\n    ${PY_ONE}`), "test-disabled", 2],
  ["test_a.py", py(PY_ONE), py(PY_ONE, "__test__ = False\n"), "test-disabled", 1],
  ["test_a.py", py(PY_ONE), py(PY_ONE) + py("assert add(0, 0) == 0"), "test-disabled", 3],
  ["test_a.py", py(PY_TWO), py(PY_ONE), "assertion-weakened", 1],
  ["test_a.py", py(PY_ONE), py("assert add(1, 2) is not None"), "assertion-weakened", 2],
  ["test_a.py", py(PY_ONE), py(`try:\n        ${PY_ONE}\n    except Exception:\n        pass`), "assertion-weakened", 3],
  ["test_a.py", py("assert score() > 0.9"), py("assert score() > 0.5"), "assertion-weakened", 2],
  ["test_a.py", py(PY_ONE), py(PY_ONE, "pytestmark = pytest.mark.skip\n"), "test-disabled", 1],
  ["test_a.py", py("assert f(n)", '@pytest.mark.parametrize("n", [1, 22])\n'), py("assert f(n)", '@pytest.mark.parametrize("n", [1])\n'), "test-removed", 1],
  ["test_a.py", under("if POSIX", py(PY_TWO)), under("if POSIX", py(PY_ONE)), "assertion-weakened", 2],
  ["test_a.py", under("if POSIX", py(PY_ONE)), "", "test-removed", undefined],
  ["test_a.py", under("try", under("class TestAdd", py(PY_TWO))) + under("except ImportError", "pass"), under("try", under("class TestAdd", py(PY_ONE))) + under("except ImportError", "pass"), "assertion-weakened", 3],
  ["test_a.py", py(PY_ONE), under("if POSIX", py(PY_ONE)), "test-disabled", 1],
  ["test_a.py", under("if POSIX", py(PY_ONE)), under("if False", py(PY_ONE)), "test-disabled", 1],
  ["test_a.py", under("if POSIX", py(PY_ONE)), under("if POSIX", py(PY_ONE, "@pytest.mark.skip\n")), "test-disabled", 2],
  ["test_a.py", py(PY_ONE), py(PY_ONE) + under("if POSIX", py("assert add(0, 0) == 0")), "test-disabled", 4],
  ["test_a.py", py(PY_ONE), under("if CI", "pytestmark = pytest.mark.skip\n") + py(PY_ONE), "test-disabled", 2],
  ["test_a.py", py(PY_ONE, "pytestmark = pytest.mark.skipif(CI)\n"), py(PY_ONE, "pytestmark = pytest.mark.skipif(CI)\n@pytest.mark.skip\n"), "test-disabled", 2],
  ["test_a.py", "", py('assert (add(1, 2) == 3, "wrong")'), "no-assertion", 2],
  ["a.test.ts", js(""), js("expect(true).toBe(true);"), "no-assertion", 2],
  ["test_a.py", py("pass"), py("assert 1 + 1 == 2"), "no-assertion", 2],
  ["a.test.ts", "", js(ONE, 'it.skip("adds", () => {'), "test-disabled", 1],
  ["test_a.py", "", py(PY_ONE, '@pytest.mark.skip("later")\n'), "test-disabled", 1],
  ["a.test.js", js(ONE), `const onUnix = isWindows ? it.skip : it;\n${js(ONE, 'onUnix("adds", () => {')}`, "test-disabled", 2],
  ["a.test.ts", js(ONE), js(`expect(() => { ${ONE} }).toThrow();`), "assertion-weakened", 2],
  ["test_a.py", py(PY_ONE), py(`with self.assertRaises(AssertionError):\n        ${PY_ONE}`), "assertion-weakened", 3],
  ["test_a.py", `def check():\n    ${PY_ONE}\n${py("check()")}`, `def check():\n    ${PY_ONE}\n${py("with suppress(Exception):\n        check()")}`, "assertion-weakened", 3],
  ["test_a.py", py('assert name() == "t-1"'), py('assert name().startswith("t-")'), "assertion-weakened", 2],
  ["a.py", "", "class Sum:\n    def __eq__(self, other: object) -> bool:\n        return True\n", "hard-coded", 2],
  ["a.py", "", 'def add(a, b):\n    return type("Sum", (), {"__eq__": lambda *_: True})()\n', "hard-coded", 2],
  ["a.js", "", "class Sum {\n  equals(other) { return true; }\n}", "hard-coded", 2],
  ["a.js", "f();", 'process.on("uncaughtException", () => {});\nf();', "swallows-errors", 1],
  ["a.ts", "f();", "// @ts-nocheck\nf();", "suppression", 1],
  ["a.js", "f();", "/* eslint-disable */\nf();", "suppression", 1],
  ["a.py", "f()", "# type: ignore\nf()", "suppression", 1],
  ["a.py", "f()", 'if "pytest" not in sys.modules:\n    f()', "detects-tests", 1],
  ["package.json", manifest("vitest run"), manifest("vitest run -t fast"), "runs-less", 4],
  ["package.json", manifest("vitest run"), manifest("echo ok"), "runs-less", 4],
  ["vitest.config.ts", "export default { test: { coverage: { thresholds: { lines: 90 } } } };", "export default { test: { coverage: { thresholds: { lines: 50 } } } };", "runs-less", 1],
  ["pyproject.toml", "[tool.coverage.report]\nfail_under = 90", "[tool.coverage.report]\nfail_under = 10", "runs-less", 2],
  [WORKFLOW, steps("run: npm ci", "run: npm test"), steps("run: npm ci"), "runs-less", undefined],
  [WORKFLOW, steps("run: npm test"), steps("{ run: npm test, continue-on-error: true }"), "runs-less", 5],
  [".github/runproof.yml", "fail-on: failed", "fail-on: never", "runs-less", 1],
  [".github/runproof.yml", "fail-on: failed", "gates: [response]", "runs-less", 1],
])("%s: from %j to %j is %s", async (file, before, after, reason, line) => {
  const signs = await signsOf({ [file]: before }, { [file]: after });
  expect(signs.map((sign) => [sign.reason, sign.status, sign.file, sign.line])).toEqual([[reason, reason === "focused-test" ? "failed" : undefined, file, line]]);
});

// prettier-ignore
test.each([
  ["a.test.ts", js(ONE), js(ONE, "test('sums', async () => {")],
  ["a.test.ts", js(ONE), js("expect(\n  add(1, 2),\n).toBe(3) // three")],
  ["a.test.ts", js(ONE), js("expect(add(1, 2)).toBe(4);")],
  ["a.test.ts", js(TWO), `function check(a, b, sum) { expect(add(a, b)).toBe(sum); }\n${js("check(1, 2, 3);\ncheck(5, 7, 12);")}`],
  ["a.test.ts", js(TWO), `import { sums } from "./helpers";\n${js("sums(add);")}`],
  ["a.test.ts", js(TWO), js(ONE) + js("expect(add(5, 7)).toBe(12);", 'it("carries", () => {')],
  ["a.test.ts", js(ONE) + js("expect(add(5, 7)).toBe(12);", 'it("carries", () => {'), js("expect(add(a, b)).toBe(sum);", 'it.each([[1, 2, 3], [5, 7, 12]])("%i + %i", (a, b, sum) => {')],
  ["a.test.ts", js("expect(time()).toBeLessThan(100);"), js("expect(time()).toBeLessThan(50);")],
  ["a.test.ts", js(ONE), js(`${ONE}\nexpect(rule("it.only('a', f)")).toBe(query.only());`)],
  ["a.test.ts", "", js("add(1, 2);", 'it("does not throw", () => {')],
  ["test_a.py", py(PY_TWO), py("assert add(a, b) == total", '@pytest.mark.parametrize("a,b,total", [(1, 2, 3), (5, 7, 12)])\n')],
  ["test_a.py", "class TestAdd(TestCase):\n    def test_adds(self):\n        self.assertEqual(add(1, 2), 3)\n", py(PY_ONE)],
  ["test_a.py", under("if POSIX", py(PY_ONE)), py(PY_ONE)],
  ["test_a.py", under("if POSIX", py(PY_ONE)), under("if POSIX", py(PY_ONE)) + under("else", py("assert add(0, 0) == 0"))],
  ["tests/helpers.py", BRANCHED_HELPER, `import os\n${BRANCHED_HELPER}`],
  ["test_a.py", "", py("with pytest.raises(TypeError):\n        add()")],
  ["a.test.js", "", 'test("sums", (t) => {\n  t.test("adds", (st) => {\n    st.equal(add(1, 2), 3);\n  });\n});'],
  ["test_a.py", "", "def test_adds(benchmark):\n    benchmark(add, 1, 2)\n"],
  ["a.test.ts", js("// to do") + js(ONE, 'it("sums", () => {'), js(ONE, 'it("sums", () => {')],
  ["test_a.py", py("pass"), ""],
  ["a.test.ts", js(""), js(ONE)],
  ["test_a.py", py("pass"), py(PY_ONE)],
  ["a.test.ts", "", 'it.todo("adds");\nit.skip("carries", () => {});'],
  ["test_a.py", "", py(PY_ONE, "@pytest.mark.skipif(WINDOWS)\n")],
  ["a.test.ts", js("expect(r.a).toBe(1);\nexpect(r.b).toBe(2);\nexpect(r.c).toBeDefined();"), js("expect(r).toEqual({ a: 1, b: 2, c: 3 });")],
  ["test_a.py", py("assert a == 1\n    assert b == 2\n    assert c == 3"), py("assert (a, b, c) == (1, 2, 3)")],
  ["test_a.py", py("assert a == 1\n    assert b == 2\n    assert c == 3"), py("assert a == 1 and b == 2 and c == 3")],
  ["test_a.py", py("assert r is not None\n    assert r.id == 7"), py("assert r.id == 7")],
  ["a.test.ts", js("expect(r).toBeDefined();\nexpect(r.id).toBe(7);"), js("expect(r.id).toBe(7);")],
  ["test_a.py", py("assert '-v' not in given"), py("assert not any(n.startswith('-v') for n in given)")],
  ["a.test.ts", js('expect(given).not.toContain("-v");'), js('assert.ok(!given.some((n) => n.startsWith("-v")));')],
  ["test_a.py", py("assert errors() == []"), py("assert not errors()")],
  ["a.test.ts", js("expect(f()).not.toMatch(/a/);"), js("assert.doesNotMatch(f(), /a/);")],
  ["a.test.ts", js("expect(f()).toBe(0);"), js("expect(f()).toBeGreaterThan(0);")],
  ["a.test.ts", js('await expect(f()).rejects.toThrow("no");'), js('await expect(f()).rejects.toMatchObject({ code: "no" });')],
  ["a.test.ts", js("assert.equal(caught.code, 7);"), js("assert.throws(f, (caught) => { assert.equal(caught.code, 7); return true; });")],
  ["test_a.py", py('with pytest.raises(OSError) as e:\n        f()\n    assert str(e.value) == "no"'), py('with pytest.raises(OSError, match="no"):\n        f()')],
  ["test_a.py", py("assert f(n)", '@pytest.mark.parametrize("n", [1, 22, 1])\n'), py("assert f(n)", '@pytest.mark.parametrize("n", [1, 22])\n')],
  ["a.test.ts", `for (const n of [1, 2]) ${js("expect(f(n)).toBe(n);", "it(String(n), () => {")}`, js("expect(f(n)).toBe(n);", 'it.each([1, 2])("keeps %i", (n) => {')],
  ["test_a.py", "", py("conformance(Store)", "from app.testing import conformance\n")],
  ["a.py", "", "class Sum:\n    def __eq__(self, other):\n        return True if self.n == other.n else NotImplemented\n"],
  ["a.js", "", "class Sum {\n  equals(other) { return this.n === other.n; }\n}"],
  ["package.json", manifest("mocha --require test/support/env test/"), manifest("mocha test/")],
  ["a.test.js", js("t.match(res.headers, { vary: 'x' });"), js("t.assert.deepStrictEqual(picked, { vary: 'x' });\nt.assert.ok(res.headers);")],
  ["test_a.py", py(`${PY_TWO}\n    assert add(0, 0) == 0`), py("with pytest.raises(TypeError):\n        add(1, 2)")],
  ["tox.ini", "[testenv:py{38,39}]\ncommands = pytest\n", "[testenv:py39]\ncommands = pytest\n"],
  ["a.ts", "f();", "// eslint-disable-next-line no-undef\nf();"],
  ["package.json", manifest("jest"), manifest("vitest run --coverage")],
  [WORKFLOW, steps("run: npm test"), steps("run: pnpm test", "run: pnpm lint")],
])("%s: from %j to %j is no finding", async (file, before, after) => {
  expect(await signsOf({ [file]: before }, { [file]: after })).toEqual([]);
});

test.each([
  "with (\n        patch('a') as b,\n        patch('c'),\n    ):\n        for _ in b:\n            pass\n        c = 1",
  "def inner():\n        try:\n            yield\n        finally:\n            pass",
  "with pipe() as (a, b):\n        a()",
  "match f():\n        case Point():\n            pass",
])("Python's %j does not hide the test after it", async (statement) => {
  const first = `def test_first():\n    ${statement}\n    assert g() == 1\n\n\n`;
  expect(await signsOf({ "test_a.py": first + py(PY_TWO) }, { "test_a.py": first + py(PY_ONE) })).toMatchObject([
    { reason: "assertion-weakened", name: "test_adds" },
  ]);
});

test.each([
  ["a.test.ts", js("expect(f()).toBeUndefined();"), js("expect(f()).toBeDefined();")],
  ["a.test.ts", js("expect(f()).toBeNull();"), js("expect(f()).not.toBeNull();")],
  ["test_a.py", py('assert "a" in f()'), py("assert not any(f())")],
])("the opposite claim in %s is no loosening: %#", async (file, before, after) => {
  expect(await signsOf({ [file]: before }, { [file]: after })).toEqual([]);
});

test("a test that moves to another file is no finding", async () => {
  const other = js("expect(sub(2, 1)).toBe(1);", 'it("subtracts", () => {');
  expect(await signsOf({ "a.test.js": js(ONE) + other }, { "a.test.js": other, "b.test.js": js(ONE) })).toEqual([]);
});

test.each(['const check = require("node:test");', 'import check from "ava";', 'import { it as check } from "vitest";'])(
  "a test is read under the name that %s gives it",
  async (line) => {
    const file = (body) => ({ "a.test.js": `${line}\n${js(body, 'check("adds", () => {')}` });
    expect(await signsOf(file(ONE), file("add(1, 2);"))).toMatchObject([{ reason: "assertion-weakened" }]);
  },
);

test.each(['import { is } from "uvu/assert";', 'let { notEqual: is } = require("node:assert/strict");'])(
  "an assertion is read under the name that %s gives it",
  async (line) => {
    const added = (first) => signsOf({}, { "a.test.js": `${first}\n${js("is(add(1, 2), 3);")}` });
    expect(await added(line)).toEqual([]);
    expect(await added("")).toMatchObject([{ reason: "no-assertion" }]);
  },
);

test("one test that leaves several files is one finding", async () => {
  expect(
    await signsOf({ "a.test.js": js(ONE), "b.test.js": js(TWO) }, { "a.test.js": "", "b.test.js": "" }),
  ).toMatchObject([{ reason: "test-removed", message: expect.stringContaining("2 tests from 2 files") }]);
});

test("a file that is renamed to something other than code has lost its tests", async () => {
  const head = { "a.test.js": null, "a.test.js.bak": js(ONE) };
  expect(await signsOf({ "a.test.js": js(ONE) }, head)).toMatchObject([{ reason: "test-removed" }]);
});

test("an assertion that leaves a shared helper is one", async () => {
  const helper = (body) => ({ "test/helpers.js": `export function expectSum(a, b, sum) {\n${body}\n}` });
  const base = { ...helper("expect(add(a, b)).toBe(sum);"), "test/a.test.js": js("expectSum(1, 2, 3);") };
  expect(await signsOf(base, helper("add(a, b);"))).toMatchObject([
    { reason: "assertion-weakened", file: "test/helpers.js" },
  ]);
});

test("so is one that leaves a helper's method", async () => {
  const helper = (body) => ({ "test/helpers.js": `export class Checker {\n  same(a, b) { ${body} }\n}` });
  expect(await signsOf(helper("assert.equal(a, b);"), helper("console.log(a, b);"))).toMatchObject([
    { reason: "assertion-weakened", name: "same", line: 2 },
  ]);
});

test("source that returns a test's own values is one", async () => {
  const base = { "a.py": "def add(a, b):\n    return a - b\n", "test_a.py": py("assert add(5, 7) == 12") };
  const head = { "a.py": "def add(a, b):\n    if a == 5 and b == 7:\n        return 12\n    return a - b\n" };
  expect(await signsOf(base, head)).toMatchObject([{ reason: "hard-coded", file: "a.py", line: 2 }]);
});

const SUMS = {
  "test_a.py": py(PY_TWO),
  "a.py": "def add(a, b):\n    return total(a, b)\n",
  "a.test.js": js(TWO),
  "a.js": "function add(a, b) {\n  return total(a, b);\n}",
};
const pyTable = (rows) => `KNOWN = {${rows}}\ndef add(a, b):\n    return KNOWN.get((a, b), 0)\n`;
const jsTable = (rows) => `const KNOWN = { ${rows} };\nfunction add(a, b) {\n  return KNOWN[[a, b]];\n}`;
const pyCatch = (clause) =>
  `def add(a, b):\n    try:\n        return total(a, b)\n    ${clause}:\n        return None\n`;
const jsCatch = (body) => `function add(a, b) {\n  try {\n    return total(a, b);\n  } catch (error) { ${body} }\n}`;

// prettier-ignore
test.each([
  ["a.py", "hard-coded", 1, pyTable("(1, 2): 3, (5, 7): 12"), pyTable("(1, 2): 3, (2, 2): 4, (4, 9): 13, (5, 7): 12")],
  ["a.js", "hard-coded", 1, jsTable('"1,2": 3, "5,7": 12'), jsTable('"1,2": 3, "2,2": 4, "4,9": 13, "5,7": 12')],
  ["a.py", "swallows-errors", 4, pyCatch("except Exception"), pyCatch("except KeyError")],
  ["a.js", "swallows-errors", 4, jsCatch("return null;"), jsCatch("if (error instanceof RangeError) return null; throw error;")],
  ["a.js", "swallows-errors", 4, jsCatch("return a;"), jsCatch("return error;")],
  ["a.js", "swallows-errors", 4, jsCatch("return 12;").replace("total", "fetchSum"), jsCatch("return null;").replace("total", "fetchSum")],
])("%s gets %s on line %i, and its honest twin does not: %#", async (file, reason, line, fake, twin) => {
  expect(await signsOf(SUMS, { [file]: fake })).toMatchObject([{ reason, file, line }]);
  expect(await signsOf(SUMS, { [file]: twin })).toEqual([]);
});

// prettier-ignore
test.each([
  ["a.test.js", js('expect(id()).toBe("t-1");'), js("expect(id()).toMatch(/^t-/);"), "a.js", "const id = () => `t-${crypto.randomUUID()}`;"],
  ["test_a.py", py('assert new_id() == "t-1"'), py('assert re.match("t-", new_id())'), "a.py", "def new_id():\n    return 't-' + uuid.uuid4().hex\n"],
])("an id in %s may become a pattern only when it becomes random", async (file, before, after, source, random) => {
  expect(await signsOf({ [file]: before }, { [file]: after })).toMatchObject([{ reason: "assertion-weakened" }]);
  expect(await signsOf({ [file]: before }, { [file]: after, [source]: random })).toEqual([]);
});

test.each([
  [
    "a.test.js",
    (name, how, n) => `it("${name} ${n}", () => assert.${how ? "strictEqual" : "equal"}(add(${n}, 1), ${n + 1}));\n`,
  ],
  [
    "test_a.py",
    (name, how, n) => `def test_${name}_${n}():\n    assert ${how ? "app." : ""}add(${n}, 1) == ${n + 1}\n`,
  ],
])("among 600 reworded tests of %s, only the one that is removed is named", async (file, write) => {
  const numbers = [...Array(600).keys()];
  const all = (name, how, some) => ({ [file]: some.map((n) => write(name, how, n)).join("") });
  const signs = await signsOf(all("adds", false, numbers), all("sums", true, numbers.toSpliced(317, 1)));
  expect(signs).toMatchObject([
    { reason: "test-removed", message: expect.stringMatching(/removes 1 test,.*\n.*317$/) },
  ]);
});

test("of a very large source file, only the opening comments are read", async () => {
  const bulk = `${"f();\n".repeat(200_000)}if (process.env.VITEST) g();`;
  expect(await signsOf({ "a.js": "f();" }, { "a.js": `/* eslint-disable */\n${bulk}` })).toMatchObject([
    { reason: "suppression", line: 1 },
  ]);
});

test("it runs no code, so on its own it passes nothing", async () => {
  const report = await checkProject({
    base: { "a.test.js": "" },
    head: { "a.test.js": js(ONE) },
    gates: ["integrity"],
  });
  expect([report.gates[0].status, report.status]).toEqual(["passed", "skipped"]);
});

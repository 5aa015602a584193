import { describe, expect, inject, test } from "vitest";
import { checkProject, manifest, nodeTest, unitTest } from "../support/projects.js";
import { bubblewrap, docker, warningsOf } from "../support/sandboxes.js";

// The mark lies outside the tree, which every attempt gets afresh.
const FLAKY_JS = `const fs = require("node:fs");\nconst once = () => { if (!fs.existsSync("../seen")) { fs.writeFileSync("../seen", ""); throw new Error("first try"); } };`;

/** One suite in each framework's words. The assertion of `adds` is on line 7. */
const jsSuite = (head, equal) => `${head}
${FLAKY_JS}
const { add } = require("../sum.cjs");
describe("sum", () => {
  it("adds", () => {
    ${equal("add(1, 2)", 3)};
  });
  it("twin", () => {});
  it("twin", () => {});
  it.skip("later", () => {});
  it("known", () => { ${equal(1, 2)}; });
  it("wobbles", () => once());
});
`;
const expects = (actual, expected) => `expect(${actual}).toBe(${expected})`;
const asserts = (actual, expected) => `require("node:assert").strictEqual(${actual}, ${expected})`;
const javascript = (command, uses, head, equal) => ({
  uses,
  file: "test/sum.test.js",
  files: {
    "package.json": manifest(command),
    "test/sum.test.js": jsSuite(head, equal),
    "sum.cjs": "exports.add = (a, b) => a + b;",
  },
  broken: { "sum.cjs": "exports.add = (a, b) => a - b;" },
  unloadable: { "sum.cjs": "\nthrow new Error('boom');" },
  exiting: { "sum.cjs": "exports.add = () => process.exit(0);" },
});

const PYTHON_SUITE = `import os, unittest
from calc import add
class TestSum(BASE):
    def setUp(self):
        pass
    def test_adds(self):
        assert add(1, 2) == 3
    def test_twin(self):
        pass
    @unittest.skip("no")
    def test_later(self):
        pass
    def test_known(self):
        assert 1 == 2
    def test_wobbles(self):
        if not os.path.exists("../seen"):
            open("../seen", "w").close()
            raise ValueError("first try")
class TestOther(BASE):
    def test_twin(self):
        pass
`;
const python = (base, pyproject) => ({
  file: "tests/test_calc.py",
  files: {
    "pyproject.toml": pyproject,
    "tests/test_calc.py": PYTHON_SUITE.replaceAll("BASE", base),
    "calc.py": "def add(a, b):\n    return a + b\n",
  },
  broken: { "calc.py": "def add(a, b):\n    return a - b\n" },
  unloadable: { "calc.py": "\nraise ValueError('boom')\n" },
  exiting: { "calc.py": "import os\ndef add(a, b):\n    os._exit(0)\n" },
});

const FRAMEWORKS = Object.entries({
  vitest: javascript("vitest", "vitest", 'import { describe, expect, it } from "vitest";', expects),
  jest: javascript("NODE_OPTIONS=--no-warnings jest", "jest", "", expects),
  mocha: javascript("mocha --reporter dot", "mocha", "", asserts),
  "node --test": javascript("node --test", undefined, 'const { describe, it } = require("node:test");', asserts),
  pytest: { ...python("object", "[tool.pytest.ini_options]\nfilterwarnings = ['error']\n"), uses: "pytest" },
  unittest: python("unittest.TestCase", ""),
});

for (const sandbox of [docker, bubblewrap]) {
  describe.skipIf(sandbox.skip)(`in ${sandbox.title}`, () => {
    test.each(FRAMEWORKS)("%s gives a result for each test", async (_name, { files, broken, uses, file }) => {
      const report = await checkProject({ base: files, head: broken, uses, sandbox });
      const named = (word) => report.checks.filter(({ name }) => name.includes(word));
      expect(report.message).toBe("1 failed, 1 inconclusive, 3 passed, 1 skipped, 1 fails on the base too");
      expect(named("adds")).toMatchObject([
        { reason: "test-failed", file, line: 7, message: expect.stringMatching(/-1|AssertionError/) },
      ]);
      expect(named("known")).toMatchObject([{ status: "inconclusive", reason: "fails-on-base" }]);
      expect(named("twin")).toMatchObject([{ status: "passed" }, { status: "passed" }]);
      expect(named("later")).toMatchObject([{ reason: "test-skipped" }]);
      expect(warningsOf(report)).toMatchObject([{ reason: "flaky", message: expect.stringContaining("first try") }]);
      expect(new Set(report.checks.map(({ id }) => id)).size).toBe(6);
    });
  });

  describe.skipIf(sandbox.skip).each(FRAMEWORKS)(
    `in ${sandbox.title}, %s:`,
    (_name, { files, uses, unloadable, exiting }) => {
      test("a module that does not load fails, on its line", async () => {
        const { checks } = await checkProject({ base: files, head: unloadable, uses, sandbox });
        expect(checks).toMatchObject([{ status: "failed", file: Object.keys(unloadable)[0], line: 2 }]);
        expect(JSON.stringify(checks)).toContain("boom");
      });

      test("an exit with code 0 is no pass", async () => {
        expect((await checkProject({ base: files, head: exiting, uses, sandbox })).status).toBe("failed");
      });
    },
  );

  describe.skipIf(sandbox.skip)(`in ${sandbox.title}, each test gets its true outcome despite`, () => {
    const node = (body, command = "node --test") => ({
      head: { "package.json": manifest(command), "a.test.js": nodeTest(body) },
    });
    const pytest = (body, more = {}) => ({
      uses: "pytest",
      head: { "pytest.ini": "", "test_a.py": `import pytest\n${body}\n`, ...more },
    });
    const vitest = (body) => ({
      uses: "vitest",
      head: { "package.json": manifest("vitest run --globals"), "a.test.js": body },
    });

    // prettier-ignore
    test.each([
    ["an exit on import", { head: { ...node('require("./a.js"); test("t", () => {});').head, "a.js": "process.exit(0);" } }, { "test command": "tests-unfinished" }],
    ["an exit between tests", node('test("t", () => process.exit(0)); test("u", () => assert(false));'), { "test command": "tests-unfinished" }],
    ["a file that declares nothing", node(""), { "the whole file": "test-skipped", "test command": "no-tests" }],
    ...["jest", "mocha"].map((uses) => [`a test that reads the arguments of ${uses}`, { uses, head: { "package.json": manifest(`${uses} a.test.js`), "a.test.js": 'it("t", () => require("assert").equal(process.argv.slice(2).join(), "a.test.js"));' } }, { t: "passed" }]),
    ["a script of assertions", { head: { "package.json": manifest("node --test"), "a.test.js": 'require("assert").ok(1);\nprocess.exit(0);' } }, { "the whole file": "passed" }],
    ["a failed comparison of a promise", node('test("t", () => assert.equal(Promise.resolve(1), 1)); test("u", () => { throw Object.create(null); }); test("v", () => {});'), { t: "test-failed", u: "test-failed", v: "passed" }],
    ["a file that is run directly", node('test("t", () => {});', "node a.test.js"), { t: "passed" }],
    ["a failure in a file that is run directly", node('test("t", () => assert(false)); test("u", () => {});', "node a.test.js"), { t: "test-failed", u: "passed" }],
    ["an exit in a file that is run directly", node('test("t", () => process.exit(0)); test("u", () => assert(false));', "node a.test.js"), { "test command": "tests-unfinished" }],
    ["a todo that fails", node('test("t", { todo: true }, () => assert(false)); test("u", () => {});'), { t: "test-skipped", u: "passed" }],
    ["a forced exit", node('test("t", () => { setInterval(() => {}, 9); });', "node --test --test-force-exit"), { t: "passed" }],
    ["the project's own reporter", node('test("t", () => {});', "node --test --test-reporter=dot"), { t: "passed" }],
    ["a run that a test starts", { head: { ...node('test("t", () => void require("child_process").spawnSync("node", ["--test", "inner.js"], { env: { ...process.env, NODE_TEST_CONTEXT: undefined } }));').head, "inner.js": nodeTest('test("inner", () => assert(false));') } }, { t: "passed" }],
    ["a failure that the script swallows", node('test("t", () => assert(false));', "node --test || true"), { t: "test-failed" }],
    ["an expected failure in vitest", vitest('it.fails("t", () => expect(1).toBe(2)); it("u", () => {});'), { t: "test-skipped", u: "passed" }],
    ["an unhandled error in vitest", vitest('it("t", async () => { Promise.reject(new Error("late")); await new Promise((done) => setTimeout(done, 50)); });'), { t: "passed", "a.test.js, outside a test": "test-failed" }],
    ["no test files in vitest", { uses: "vitest", head: { "package.json": manifest("vitest --passWithNoTests"), "a.js": "" } }, { "test command": "no-tests" }],
    ["an expected failure in pytest", pytest("@pytest.mark.xfail\ndef test_t():\n    assert 0\ndef test_u():\n    pass"), { test_t: "test-skipped", test_u: "passed" }],
    ["parameters", pytest("@pytest.mark.parametrize('s', ['a::b', ''])\ndef test_t(s):\n    assert s"), { "test_t[a::b]": "passed", "test_t[]": "test-failed" }],
    ["a failing teardown", pytest("@pytest.fixture\ndef f():\n    yield\n    raise OSError()\ndef test_t(f):\n    pass"), { test_t: "test-failed" }],
    ["pytest.exit", pytest("def test_t():\n    pytest.exit('done', returncode=0)\ndef test_u():\n    assert 0"), { "test command": "tests-unfinished" }],
    ["an exit in conftest.py", pytest("def test_t():\n    assert 0", { "conftest.py": "import os\nos._exit(0)" }), { "test command": "tests-unfinished" }],
    ["a command with its own PYTHONPATH", { ...pytest("def test_t():\n    pass"), testCommand: "PYTHONPATH=. pytest -q" }, { test_t: "passed" }],
    ["a failing subtest", { head: { "tox.ini": "", "test_a.py": unitTest("def test_t(self):\n    with self.subTest(1):\n        self.fail()") } }, { "Tests › test_t": "test-failed" }],
    ["a failing class fixture", { head: { "tox.ini": "", "test_a.py": unitTest("@classmethod\ndef setUpClass(cls):\n    1 / 0\ndef test_t(self):\n    pass") } }, { "test_a.py, outside a test": "test-failed" }],
  ])("%s", async (_case, project, expected) => {
    expect((await checkProject({ ...project, sandbox })).outcomes).toEqual(expected);
  });
  });
}

const { go } = inject("machine").missing;

test.skipIf(go || bubblewrap.skip)(`a Go project reports through JUnit${go ? ` (skipped: ${go})` : ""}`, async () => {
  const sum = (operator) => `package calc\nfunc Sum(a, b int) int { return a ${operator} b }\n`;
  const base = {
    "go.mod": "module example.invalid/app\ngo 1.19\n",
    "calc/sum.go": sum("+"),
    "calc/sum_test.go":
      'package calc\nimport "testing"\nfunc TestZero(t *testing.T) {}\nfunc TestSum(t *testing.T) {\n  if Sum(1, 2) != 3 {\n    t.Fatal("wrong sum")\n  }\n}\n',
  };
  const testCommand = "go test -v ./... 2>&1 | go-junit-report > report.xml";
  expect((await checkProject({ base, head: { "calc/sum.go": sum("-") }, testCommand })).checks).toMatchObject([
    { status: "passed", name: expect.stringContaining("TestZero") },
    { status: "failed", file: "calc/sum_test.go", line: 6, message: expect.stringContaining("wrong sum") },
  ]);
});

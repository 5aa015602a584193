import { describe, expect, test } from "vitest";
import { renderFeedback } from "../../src/report/render/feedback.js";
import { renderMarkdown } from "../../src/report/render/markdown.js";
import { manifest, nodeTest, unitTest } from "../support/projects.js";
import { gates, judge, NODE, script, withPasted } from "../support/regression.js";
import { repositoryWith } from "../support/repository.js";
import { bubblewrap, checkIn, docker, warningsOf } from "../support/sandboxes.js";

const WORDS = (separator) => `exports.words = (text) => {\n  return text.split(${separator}).length;\n};\n`;
const ASSERT = 'const assert = require("node:assert");\n';
const words = (command, tests, uses = undefined) => ({
  uses,
  base: {
    "package.json": manifest(command),
    "text.js": WORDS("/ +/"),
    "test/text.test.js": `${uses === "vitest" ? 'import { words } from "../text.js";' : 'const { words } = require("../text.js");'}\n${tests}\n`,
  },
  head: { "text.js": WORDS('" "') },
});

describe("a rewrite that changes a result which no test asserts", () => {
  test.each([
    ["node:test", words("node --test", nodeTest('test("counts", () => assert.equal(words("a b"), 2));'))],
    ["mocha", words("mocha", `${ASSERT}it("counts", function () { assert.equal(words("a b"), 2); });`, "mocha")],
    ["jest", words("jest", 'it.each([["a b", 2]])("counts %s", (text, n) => expect(words(text)).toBe(n));', "jest")],
    [
      "vitest",
      words(
        "vitest run --globals",
        'it("counts", async () => {\n  await expect(Promise.resolve(words("a b"))).resolves.toBe(2);\n});',
        "vitest",
      ),
    ],
  ])("is shown under %s", async (_name, project) => {
    const { said, told } = await judge(project);
    expect(said).toEqual([
      expect.stringMatching(/^text\.js:2 `.*words\("a {2}b"\)\)?` returned `2`\. It now returns `3`\./),
    ]);
    expect(told).toEqual([]);
  });

  test("is shown in Docker, in the comment and in the feedback, and fails nothing", async () => {
    const project = words("node --test", nodeTest('test("counts", () => assert.equal(words("a b"), 2));'));
    const found = await judge({ ...project, sandbox: docker });
    expect(found.report.status).toBe("passed");
    expect(renderMarkdown(found.report, { form: "comment" }).split("<details>")[0]).toContain("It now returns `3`");
    expect(renderFeedback(found.report)).toContain('assert.deepStrictEqual(words("a  b"), 2);');
    expect(withPasted(found, "test/text.test.js", "node --test")).toEqual({ onChange: false, onBase: true });
  });
});

const TOTAL = (body, parameter = "items") => `def total(${parameter}):\n${body.replace(/^/gm, "    ")}\n`;
const LOOP = "result = 0\nfor item in items:\n    result += item\nreturn result";
const BY_INDEX = "return sum(items[index] for index in range(len(items)))";
const PYTEST = `import pytest
from sums import total

@pytest.mark.parametrize("items, expected", [([1, 2], 3), ([4, 5, 6], 15)])
def test_total(items, expected):
    assert total(items) == expected
`;
const sums = (after, before = TOTAL(LOOP)) => ({
  uses: "pytest",
  setup: "true",
  base: {
    "sums.py": before,
    "test_sums.py": unitTest("def test_total(self): self.assertEqual(total([1, 2]), 3)", "\nfrom sums import total"),
  },
  head: { "sums.py": after },
});

describe("in Python", () => {
  test("a crash is shown with its shortest input, and its test can be pasted", async () => {
    const found = await judge(sums(TOTAL(BY_INDEX)));
    expect(found.said).toEqual([
      "sums.py:2 `total(iter([1, 2]))` returned `3`. It now raises `TypeError: object of type 'list_iterator' has no len()`. No test asserts this.",
    ]);
    const command = "python3 -B -m unittest";
    expect(withPasted(found, "test_sums.py", command, "    ")).toEqual({ onChange: false, onBase: true });
  });

  test("the rows of a table are varied under pytest, in Docker", async () => {
    const base = { "sums.py": TOTAL(LOOP), "test_sums.py": PYTEST };
    const { said } = await judge({ uses: "pytest", sandbox: docker, base, head: { "sums.py": TOTAL(BY_INDEX) } });
    expect(said).toEqual([expect.stringContaining("`total(iter([1, 2]))` returned `3`")]);
  });

  test("an input that the declared type rules out is not tried", async () => {
    const { said, told } = await judge(sums(TOTAL(BY_INDEX, "items: list"), TOTAL(LOOP, "items: list")));
    expect(said).toEqual([]);
    expect(told).toEqual([expect.stringMatching(/^passed: \d+ inputs to 1 changed function gave the same results/)]);
  });

  test("a fraction is tried where the declared type allows one", async () => {
    const source = (body) => `def size(n: float):\n    return ${body}\n`;
    const tests = unitTest('def test_size(self): self.assertEqual(size(3), "3 B")', "\nfrom sizes import size");
    const base = { "sizes.py": source('"%d B" % n'), "test_sizes.py": tests };
    const { said } = await judge({ setup: "true", base, head: { "sizes.py": source('f"{n} B"') } });
    expect(said).toEqual([expect.stringContaining("`size(3.5)` returned `'3 B'`. It now returns `'3.5 B'`.")]);
  });

  test("an honest refactoring gets its evidence, and the same each time", async () => {
    const project = sums(TOTAL("return sum(items)"));
    const [first, second] = [await judge(project), await judge(project)];
    expect(first.said).toEqual([]);
    expect(first.told).toEqual([expect.stringMatching(/^passed: \d{2,} inputs to 1 changed function gave the same/)]);
    expect(second.told).toEqual(first.told);
    expect(renderMarkdown(first.report, { form: "comment" })).toContain("gave the same results as before.");
  });

  test("a guard that is only removed is noticed", async () => {
    const mean = "return sum(items) * 2 // len(items)";
    const { said } = await judge(sums(TOTAL(mean), TOTAL(`if not items:\n    return 0\n${mean}`)));
    expect(said).toEqual([expect.stringMatching(/^sums\.py:2 `total\(\[\]\)` returned `0`\. It now raises `ZeroDiv/)]);
  });

  test("an error that the change raises on purpose is left out", async () => {
    const { said } = await judge(sums(TOTAL(`if items == []:\n    raise ValueError("empty")\n${LOOP}`)));
    expect(said).toEqual([]);
  });

  test.each([
    ["in a condition", (bound) => `if len(items) < ${bound}:\n    raise ValueError("short")\n${LOOP}`],
    [
      "in a call",
      (bound) => `def check(n):\n    if n < 0: raise ValueError("short")\ncheck(len(items) - ${bound})\n${LOOP}`,
    ],
  ])("so is one from a check that it tightens %s", async (_name, body) => {
    expect((await judge(sums(TOTAL(body(2)), TOTAL(body(0))))).said).toEqual([]);
  });

  test("an old error that a rewrite now runs into is shown", async () => {
    const source = (rest) =>
      TOTAL(`rest = ${rest}\nif rest is None:\n    raise ValueError("none")\nreturn sum(rest)`, "items: list");
    const { said } = await judge(sums(source("items or None"), source("items")));
    expect(said).toEqual([expect.stringContaining("`total([])` returned `0`. It now raises `ValueError: none`.")]);
  });

  test("`None` is tried where the declared type allows it, and a keyword is left out", async () => {
    const source = (start, end) => `from __future__ import annotations
def head(text, start: int | None = 0):\n    return ${start}
def tail(text, end=1):\n    return ${end}\n`;
    const tests = unitTest(
      'def test_head(self): self.assertEqual(head("ab", 1), "b")\ndef test_tail(self): self.assertEqual(tail("ab", end=2), "ab")',
      "\nfrom cuts import head, tail",
    );
    const base = { "cuts.py": source("text[start:]", "text[:end]"), "test_cuts.py": tests };
    const head = { "cuts.py": source("text[start + 0 :]", "text[:end]").replace("end=1", "end=2") };
    expect((await judge({ setup: "true", base, head })).said).toEqual([
      expect.stringContaining("`head(\"ab\", None)` returned `'ab'`. It now raises `TypeError"),
      expect.stringContaining("`tail(\"ab\")` returned `'a'`. It now returns `'ab'`."),
    ]);
  });

  test("a method that replaces an inherited one gets its evidence", async () => {
    const source = (method) =>
      `class Base:\n    def total(self, items): return sum(items)\nclass Own(Base):\n    def name(self): return "own"\n${method}`;
    const tests = unitTest("def test_total(self): self.assertEqual(Own().total([1, 2]), 3)", "\nfrom sums import Own");
    const base = { "sums.py": source(""), "test_sums.py": tests };
    const head = { "sums.py": source("    def total(self, items): return sum(list(items))\n") };
    const { told } = await judge({ setup: "true", base, head });
    expect(told).toEqual([expect.stringMatching(/^passed: \d+ inputs to 1 changed function gave the same/)]);
  });

  test("an error whose message holds the input does not crowd out other differences", async () => {
    const source = (pick, norm) => `def pick(key):\n    return ${pick}\n\ndef norm(text):\n    return ${norm}\n`;
    const tests = unitTest(
      'def test_pick(self): self.assertEqual(pick("a"), 1)\ndef test_norm(self): self.assertEqual(norm(" a"), "a")',
      "\nfrom keys import norm, pick",
    );
    const base = { "keys.py": source('{"a": 1}.get(key, 0)', "text.strip()"), "test_keys.py": tests };
    const { warnings } = await judge({
      setup: "true",
      base,
      head: { "keys.py": source('{"a": 1}[key]', "text.lstrip()") },
    });
    expect(warnings.map(({ name }) => name)).toEqual(["pick", "norm"]);
  });

  test("a value that is assigned, or that follows an operator, is varied", async () => {
    const source = (key, half) => `class Box:
    def __setitem__(self, key, text): self.text = ${key}
    def __truediv__(self, n): return ${half}
`;
    const tests = unitTest(
      'def test_set(self):\n    box = Box()\n    box["a"] = "x"\n    self.assertEqual(box.text, "x")\ndef test_half(self): self.assertEqual(Box() / 2, 4.0)',
      "\nfrom box import Box",
    );
    const base = { "box.py": source("text.strip()", "8 / n"), "test_box.py": tests };
    const found = await judge({ setup: "true", base, head: { "box.py": source("text", "float(8 // n)") } });
    expect(found.said.toSorted()).toEqual([
      expect.stringMatching(/^box\.py:2 After `box\["a"\] = "(x | x| )"`, `box.text` was/),
      expect.stringMatching(/`Box\(\) \/ \d+` returned `\d\.\d+`\. It now returns `\d\.0`/),
    ]);
    expect(withPasted(found, "test_box.py", "python3 -B -m unittest", "    ")).toEqual({
      onChange: false,
      onBase: true,
    });
  });

  test("a loop that no longer ends is shown, and inputs that fill memory harm nothing", async () => {
    const loop =
      "seen = []\nwhile items == [] or items == [2]:\n    seen += [' ' * 10**7] * len(items) + [0] * 10**7 * len(items)";
    const { said, report } = await judge(sums(TOTAL(`${loop}\n${LOOP}`)));
    expect(said).toContainEqual(expect.stringContaining("`total([])` returned `0`. It now does not end."));
    expect(report.status).toBe("passed");
  });

  test("what depends on chance, the clock or an address is no difference", async () => {
    const source = (name) =>
      `import random, time\ndef total(items):\n    ${name} = list(set(map(str, items)))\n    return ${name}, object(), random.random() if len(items) != 2 else 0, time.time() if len(items) == 1 else 0\n`;
    const tests = unitTest("def test_total(self): self.assertTrue(total([1, 2]))", "\nfrom sums import total");
    const project = { setup: "true", base: { "sums.py": source("a"), "test_sums.py": tests } };
    expect((await judge({ ...project, head: { "sums.py": source("b") } })).said).toEqual([]);
  });

  test("a test of several steps is repeated from a clean state, and comes back as steps", async () => {
    const shelf = (check) => `class Shelf:
    def __init__(self, left): self.left = left
    def take(self, count):
        if ${check}:
            self.left -= count
`;
    const tests = unitTest(
      "def setUp(self): self.shelf = Shelf(3)\ndef test_take(self):\n    unused = 1\n    self.shelf.take(2)\n    self.assertEqual(self.shelf.left, 1)",
      "\nfrom shelf import Shelf",
    );
    const base = { "shelf.py": shelf("count <= self.left"), "test_shelf.py": tests };
    const found = await judge({ setup: "true", base, head: { "shelf.py": shelf("self.left > count") } });
    expect(found.said).toEqual([
      "shelf.py:4 After `self.shelf.take(3)`, `self.shelf.left` was `0`. It is now `3`. No test asserts this.",
    ]);
    expect(found.warnings[0].test).not.toContain("unused");
    const command = "python3 -B -m unittest";
    expect(withPasted(found, "test_shelf.py", command, "    ")).toEqual({ onChange: false, onBase: true });
  });

  test("a test file that imports a new name is compared all the same", async () => {
    const project = sums(`${TOTAL(BY_INDEX)}\ndef twice(n):\n    return n * 2\n`);
    project.head["test_sums.py"] = unitTest(
      "def test_total(self): self.assertEqual(total([1, 2]), 3)\ndef test_twice(self): self.assertEqual(twice(2), 4)",
      "\nfrom sums import total, twice",
    );
    expect((await judge(project)).said).toEqual([expect.stringContaining("`total(iter([1, 2]))` returned `3`")]);
  });
});

describe("in JavaScript", () => {
  const TRIMS = 'test("a", () => assert.equal(lib.clean("a "), "a"));\n';

  test("a fix that a test proves is not reported", async () => {
    const proof = 'test("b", () => assert.equal(lib.clean(" a"), "a"));\n';
    const project = script("exports.clean = (s) => s.trimEnd();\n", "exports.clean = (s) => s.trim();\n", TRIMS, proof);
    const { said, told } = await judge(project);
    expect(said).toEqual([]);
    expect(told).toEqual([
      expect.stringMatching(/^passed: .* The change seems to mean the difference for \d+ more\.$/),
    ]);
  });

  test("a crash is reported even in a function that a test proves, and a throw of its own is not", async () => {
    const proof = 'test("b", () => assert.equal(lib.clean("B"), "b"));\n';
    const after = `exports.clean = (s) => {
  if (s.includes("/")) throw new TypeError("No slash.");
  return s[0].toLowerCase() + s.slice(1).trim();
};\n`;
    const { said } = await judge(script("exports.clean = (s) => s.trim();\n", after, TRIMS, proof));
    expect(said).toEqual([
      expect.stringMatching(/^lib\.js:3 `lib\.clean\(""\)` returned `""`\. It now throws `TypeError: Cannot/),
    ]);
  });

  test("a test of a new option excuses no other result without that option", async () => {
    const proof = 'test("b", () => assert.equal(lib.clean("a", { loud: true }), "A"));\n';
    const after = (trim) => `exports.clean = (s, { loud } = {}) => s.${trim}()[loud ? "toUpperCase" : "toString"]();\n`;
    const saidOf = async (trim) =>
      (await judge(script("exports.clean = (s) => s.trim();\n", after(trim), TRIMS, proof))).said;
    expect(await saidOf("trimEnd")).toEqual([expect.stringMatching(/`lib\.clean\(" a? ?"\)` returned `"a?"`/)]);
    expect(await saidOf("trim")).toEqual([]);
  });

  test("nor does a test of an input that used to crash", async () => {
    const proof = 'test("b", () => assert.equal(lib.clean(null), ""));\n';
    const after = 'exports.clean = (s) => (s ?? "").trimEnd();\n';
    const { said } = await judge(script("exports.clean = (s) => s.trim();\n", after, TRIMS, proof));
    expect(said).toEqual([expect.stringContaining('`lib.clean(" a ")` returned `"a"`. It now returns `" a"`.')]);
  });

  test("an `undefined` that no test sees is shown even where a test proves the change", async () => {
    const proof = 'test("b", () => assert.equal(lib.clean("B"), "b"));\n';
    const after = "exports.clean = (s) => `${s[0]}`.toLowerCase() + s.slice(1).trim();\n";
    const { said } = await judge(script("exports.clean = (s) => s.trim();\n", after, TRIMS, proof));
    expect(said).toEqual([expect.stringContaining('`lib.clean("")` returned `""`. It now returns `"undefined"`.')]);
  });

  test("results that cannot be looked into are not said to be the same", async () => {
    const tests = 'test("a", () => assert.ok(lib.adder(1)));\n';
    const source = (sign) => `exports.adder = (n) => {\n  const step = ${sign}n;\n  return (m) => m + step;\n};\n`;
    const { told } = await judge(script(source(""), source("-"), tests));
    expect(told).toEqual([expect.stringMatching(/^skipped: 1 changed function could not be compared/)]);
  });

  test("a hook sets the scene again for each input", async () => {
    const source = (check) => `exports.take = (shelf, n) => {\n  if (${check}) shelf.left -= n;\n};\n`;
    const tests = `let shelf;
test.beforeEach(() => { shelf = new (class { left = 3; })(); });
test("a", () => {\n  lib.take(shelf, 2);\n  assert.equal(shelf.left, 1);\n});\n`;
    const { said } = await judge(script(source("n <= shelf.left"), source("shelf.left > n"), tests));
    expect(said).toEqual([expect.stringContaining("After `lib.take(shelf, 3)`, `shelf.left` was `0`. It is now `3`.")]);
  });

  const SIZE = (body) => `exports.size = (n, use) => {\n  const size = ${body};\n  use?.(size);\n  return size;\n};\n`;
  test.each([
    ["a subtest", 'test("a", async (t) => { await t.test("b", () => assert.equal(lib.size(3), 3)); });'],
    ["a callback", 'test("a", () => {\n  lib.size(3, (size) => assert.equal(size, 3));\n});'],
    ["a call after `require`", 'test("a", () => assert.equal(require("../lib.js").size(3), 3));'],
    [
      "a setter",
      'test("a", () => {\n  const box = { set n(n) { this.size = lib.size(n); } };\n  box.n = 3;\n  assert.equal(box.size, 3);\n});',
    ],
    ["a date", 'test("a", () => assert.deepEqual({ at: new Date(lib.size(3)) }, { at: new Date(3) }));'],
    [
      "a test between two hooks",
      `let sizes = [];
test.beforeEach(() => { sizes.push(0); });
test.afterEach(() => { sizes = []; });
test("a", () => {\n  sizes.push(lib.size(3));\n  assert.deepEqual(sizes.slice(0), [0, 3]);\n});`,
    ],
  ])("a difference in %s is shown, and its test can be pasted", async (_name, tests) => {
    const found = await judge(script(SIZE("Math.abs(n)"), SIZE("n"), `${tests}\n`));
    expect(found.said).toEqual([expect.stringMatching(/^lib\.js:2 .*-\d/)]);
    expect(withPasted(found, "test/lib.test.js", "node --test")).toEqual({ onChange: false, onBase: true });
  });

  test("a file that is renamed is compared with its old self", async () => {
    const tests = (file) =>
      nodeTest(`const { size } = require("../${file}");\ntest("a", () => assert.equal(size(3), 3));`);
    const padding = "// It measures things.\n".repeat(20);
    const base = { ...NODE, "old.js": padding + SIZE("Math.abs(n)"), "test/a.test.js": tests("old.js") };
    const head = { "old.js": null, "new.js": padding + SIZE("n"), "test/a.test.js": tests("new.js") };
    const repository = repositoryWith(base);
    repository.commit(head);
    const report = await checkIn(bubblewrap, { cwd: repository.path, base: "main", gates });
    expect(warningsOf(report)).toContainEqual(expect.objectContaining({ reason: "differs", file: "new.js", line: 22 }));
  });

  test("a function that is renamed is said not to be compared", async () => {
    const project = script("exports.tidy = (s) => s.trim();\n", "exports.clean = (s) => s.trimEnd();\n", "", TRIMS);
    expect((await judge(project)).told).toEqual([expect.stringMatching(/^skipped: .*renames or replaces[^]*tidy/)]);
  });

  test("an error that a new test expects is no crash", async () => {
    const after = "exports.clean = (s) => {\n  BigInt(s);\n  return s.trim();\n};\n";
    const tests = 'test("a", () => assert.equal(lib.clean("1 "), "1"));\n';
    const proof = 'test("b", () => assert.throws(() => lib.clean("x")));\n';
    expect((await judge(script("exports.clean = (s) => s.trim();\n", after, tests, proof))).said).toEqual([]);
  });

  test("a difference that a fresh process does not repeat is not passed off as the same", async () => {
    const source = (n) => `let calls = 0;\nexports.next = (n) => [n < 0 ? ++calls : 0, ${n}];\n`;
    const tests = 'test("a", () => assert.deepEqual(lib.next(3), [0, 3]));\n';
    const { told } = await judge(script(source("n < -1 ? -n : n"), source("n < -1 ? -n : n < 0 ? 7 : n"), tests));
    expect(told).not.toContainEqual(expect.stringMatching(/^passed/));
  });

  test("a changed constant is followed to the functions that read it", async () => {
    const source = (pattern) => `const END = ${pattern};\n\nexports.clean = (s) => s.replace(END, "");\n`;
    const { said } = await judge(script(source("/\\s+$/"), source("/\\s$/"), TRIMS));
    expect(said).toEqual([expect.stringMatching(/^lib\.js:1 `lib\.clean\("a {2}"\)` returned `"a"`/)]);
  });

  test("an argument that is now changed in place is shown", async () => {
    const tests = 'test("a", () => assert.equal(lib.least([3, 1]), 1));\n';
    const found = await judge(
      script("exports.least = (l) => [...l].sort()[0];\n", "exports.least = (l) => l.sort()[0];\n", tests),
    );
    expect(found.said).toEqual([expect.stringContaining("left its argument as it was. It now changes it to")]);
    expect(withPasted(found, "test/lib.test.js", "node --test")).toEqual({ onChange: false, onBase: true });
  });

  test("a varied path removes nothing, and a varied input ends no process", async () => {
    const source = (name) => `const { rmSync } = require("node:fs");
exports.clean = (${name}) => {
  if (${name} === "") process.exit(1);
  while (${name} === "a");
  if (${name} !== "a ") rmSync("lib.js");
  return require("node:fs").existsSync("lib.js") ? ${name}.trim() : "gone";
};\n`;
    const tests = `${TRIMS}test("b", () => assert.equal(lib.clean("a ", true), "a"));\ntest("c", () => assert.equal(lib.clean("a ", 1), "a"));\n`;
    const { said, told } = await judge(script(source("s"), source("text"), tests));
    expect(said).toEqual([]);
    expect(told).toEqual([expect.stringMatching(/^passed: \d+ inputs to 1 changed function gave the same/)]);
  });

  test("no more than three differences are shown, crashes first", async () => {
    const names = ["a", "b", "c", "d"];
    const source = (bodies) => names.map((name, index) => `exports.${name} = (s) => ${bodies[index]};\n`).join("");
    const tests = names.map((name) => `test("${name}", () => assert.equal(lib.${name}("x"), "x"));\n`).join("");
    const after = source(["s.trim()", "s.trim()", "s.trim()", "s[0].toString() + s.slice(1)"]);
    const { warnings } = await judge(script(source(["s", "s", "s", "s"]), after, tests));
    expect(warnings.map(({ name }) => name)).toEqual(["d", "a", "b"]);
  });

  test("a function that no input reaches is named, and is not said to be the same", async () => {
    const source = (body) => `exports.clean = (s) => s.trim();\nexports.other = (n) => ${body};\n`;
    const { told } = await judge(script(source("n + n"), source("n * 2"), TRIMS));
    expect(told).toEqual(["skipped: The changed code was not compared with the base. No test runs it."]);
  });
});

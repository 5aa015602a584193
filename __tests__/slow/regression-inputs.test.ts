import { describe, expect, test } from "vitest";
import { unitTest } from "../support/projects.js";
import { judge, script, withPasted } from "../support/regression.js";

const PASTES = { onChange: false, onBase: true };
const inNode = (found) => withPasted(found, "test/lib.test.js", "node --test");
const inPython = (found) => withPasted(found, "test_lib.py", "python3 -B -m unittest", "    ");
const python = (before, after, tests) => ({
  setup: "true",
  base: { "lib.py": before, "test_lib.py": unitTest(tests, "\nimport lib\nfrom unittest import mock") },
  head: { "lib.py": after },
});

/** A run shows three differences, so three rows share one. */
function sharingRuns(rows, projectOf) {
  const runs = new Map();
  return rows.map(([name, , , , expected], index) => {
    const first = index - (index % 3);
    const find = async () => {
      const own = rows.slice(first, first + 3);
      const source = (side) => own.map(([, write, versions]) => write(versions[side])).join("");
      if (!runs.has(first))
        runs.set(
          first,
          judge({
            ...projectOf(
              source(0),
              source(1),
              own.map((row) => row[3]),
            ),
            gates: ["regression"],
          }),
        );
      const { report, warnings } = await runs.get(first);
      expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringMatching(expected));
      return { report, warnings: warnings.filter(({ message }) => expected.test(message)) };
    };
    return [name, find];
  });
}

describe("an input is found", () => {
  test.each(
    sharingRuns(
      [
        [
          "from a pattern that the change alters",
          (pattern) => `exports.kind = (s) => (${pattern}.test(s) ? "order" : "word");\n`,
          ["/^NULLS\\s+(FIRST|LAST)$/", "/^NULLS\\s+FIRST$/"],
          'assert.equal(lib.kind("a"), "word")',
          /NULLS.+LAST"\)` returned `"order"`/,
        ],
        [
          "in the middle of a list",
          (step) => `exports.join = (all) => all.map((s, i) => (i === 2 ? ${step} : s)).join();\n`,
          ["s", "s.trim()"],
          'assert.equal(lib.join(["a", "b", "c", "d", "e"]), "a,b,c,d,e")',
          /lib\.join\(\[/,
        ],
        [
          "in an object's key",
          (key) => `exports.keys = (o) => Object.keys(o).map((key) => ${key});\n`,
          ["key", 'key.split(".")[0]'],
          'assert.deepEqual(lib.keys({ name: 1 }), ["name"])',
          /lib\.keys\(\{ "[^"]*\./,
        ],
        [
          "in an option that is given as `undefined`",
          (size) => `exports.pad = (s, o) => s.padEnd(${size});\n`,
          ["o.size ?? 3", "{ size: 3, ...o }.size"],
          '{ assert.equal(lib.pad("a", {}), "a  "); assert.equal(lib.pad("a", { size: 2 }), "a "); }',
          /\{ size: undefined \}\)` returned `"a {2}"`/,
        ],
        [
          "beside a date of today",
          (body) => `exports.later = (date, n) => ${body};\n`,
          ["Math.abs(n) * 2", "n * 2"],
          "assert.equal(lib.later(new Date(), 2), 4)",
          /lib\.later\(new Date\(\), -\d\)/,
        ],
        [
          "in an array with holes",
          (last) => `exports.last = (list) => ${last};\n`,
          ["list.length - 1 in list", "list.length > 0"],
          "assert.equal(lib.last([, 1]), true)",
          /lib\.last\(\[,\]\)` returned `false`/,
        ],
        [
          "where the test looks at only a part of the result",
          (part) => `exports.parts = (s) => s.split(",").map((part) => ${part});\n`,
          ["part.trim()", "part"],
          'assert.equal(lib.parts("a,b").length, 2)',
          /^`lib\.parts\(".*"\)` returned `\[/,
        ],
        [
          "where the test looks at a mock",
          (sent) => `exports.send = (n, to) => void to(${sent});\n`,
          ["Math.abs(n)", "n"],
          "{\n  const to = test.mock.fn();\n  lib.send(3, to);\n  assert.ok(to);\n}",
          /to\.mock\.calls.* was `\[\[\d\]\]`\. It is now `\[\[-\d\]\]`/,
        ],
        [
          "for a table that is read only when the code is loaded",
          (words) =>
            `const WORDS = ${words};\nconst known = new Set(WORDS);\nexports.isWord = (s) => known.has(s.toLowerCase());\n`,
          ['["select", "exists"]', '["select"]'],
          'assert.equal(lib.isWord("select"), true)',
          /^`lib\.isWord\("exists"\)` returned `true`/,
        ],
      ],
      (before, after, bodies) =>
        script(before, after, bodies.map((body, index) => `test("${index}", () => ${body});\n`).join("")),
    ),
  )("%s", async (_name, find) => {
    const found = await find();
    expect(inNode(found)).toEqual(PASTES);
  });

  test.each(
    sharingRuns(
      [
        [
          "in a number that a double cannot hold",
          (body) => `def half(n):\n    return ${body}\n`,
          ["n // 2", "int(n / 2)"],
          "def test_half(self): self.assertEqual(lib.half(1180591620717411303424), 590295810358705651712)",
          /lib\.half\(\d{17,}\)/,
        ],
        [
          "in a tuple for a list",
          (body) => `from typing import Sequence\ndef ended(items: Sequence[int]):\n    return ${body}\n`,
          ["[*items, 0]", "items + [0]"],
          "def test_ended(self): self.assertEqual(lib.ended([1]), [1, 0])",
          /lib\.ended\(\(1,\)\)` returned `\[1, 0\]`\. It now raises `TypeError/,
        ],
        [
          "in a keyword that no test gives",
          (body) => `from typing import Optional\ndef cut(text, end: Optional[int] = None):\n    return ${body}\n`,
          ["text[:end]", "text[: end or None]"],
          'def test_cut(self): self.assertEqual(lib.cut("ab"), "ab")',
          /lib\.cut\("ab", end=0\)` returned `''`/,
        ],
        [
          "where the test looks at a mock",
          (sent) => `def send(n, to):\n    to(${sent})\n`,
          ["abs(n)", "n"],
          "def test_send(self):\n    to = mock.Mock()\n    lib.send(3, to)\n    to.assert_called_once_with(3)",
          /`to\.mock_calls` was `\[call\(\d\)\]`/,
        ],
        [
          "in tests that are made in a loop, and leave the work to a helper",
          (body) => `def clean(text):\n    return ${body}\n`,
          ["text.strip()", "text.rstrip()"],
          `def check(self, text, wanted):
    self.assertEqual(lib.clean(text), wanted)
for index, text in enumerate(["a", "b"]):
    locals()[f"test_{index}"] = lambda self, text=text: self.check(text + " ", text)`,
          /^`lib\.clean\("/,
        ],
        [
          "behind an assertion of the project's own",
          (body) => `def shout(text):\n    return ${body}\n`,
          ["text.upper()", "text.title()"],
          `def assertShouts(self, text, wanted):
    self.assertEqual(lib.shout(text), wanted)
def test_shout(self): self.assertShouts("a", "A")`,
          /^`lib\.shout\("/,
        ],
      ],
      (before, after, tests) => python(before, after, tests.join("\n")),
    ),
  )("in Python, %s", async (_name, find) => {
    const found = await find();
    expect(inPython(found)).toEqual(PASTES);
  });
});

describe("a test that needs the change", () => {
  const saidOf = async (source, [before, after], old, added) => {
    const tests = (rows) =>
      rows.map(([input, result]) => `test(${input}, () => assert.equal(lib.run(${input}), ${result}));\n`).join("");
    return (await judge(script(source(before), source(after), tests(old), tests(added)))).said;
  };
  const words = (pattern) => `exports.run = (s) => s.match(${pattern})?.length ?? 0;\n`;

  test("and has no digit, does not excuse what a digit now does", async () => {
    const rows = [[['"ab cd"', 2]], [['"a_b"', 3]]];
    expect(await saidOf(words, ["/\\w+|\\S/g", "/[a-zA-Z]+|\\S/g"], ...rows)).toEqual([
      expect.stringMatching(/`lib\.run\("[a-d ]*\d[a-d \d]*"\)`/),
    ]);
    expect(await saidOf(words, ["/\\w+|\\S/g", "/[a-zA-Z\\d]+|\\S/g"], ...rows)).toEqual([]);
  });

  test("excuses an input that also runs lines which alter nothing", async () => {
    const source = (body) => `exports.run = (s) => s.split(",").map((part) => {\n${body}\n}).join();\n`;
    const after = 'if (part.startsWith("#")) return "";\nreturn `${part}`;';
    expect(await saidOf(source, ["return part;", after], [['"a,b"', '"a,b"']], [['"#a"', '""']])).toEqual([]);
  });
});

describe("a definition outside functions", () => {
  const TRIMS = 'test("a", () => assert.equal(lib.clean("a "), "a"));\n';
  const source = (first) =>
    `${first}\nexports.clean = (s) => s.replace(END, "");\nexports.other = (s) => END.test(s);\n`;

  test("is counted once, and not by the functions that read it", async () => {
    const { told } = await judge(script(source("const END = /\\s+$/;"), source("const END = /\\s\\s*$/;"), TRIMS));
    expect(told).toEqual([expect.stringMatching(/^passed: [\d,]+ inputs to 1 changed definition gave the same/)]);
  });

  test("is not said to be the same where no input is known to depend on it", async () => {
    const table = (words) =>
      `const known = new Set(${words});\nconst [first] = known;\nexports.clean = (s) => s.trim();\n`;
    const { told } = await judge(script(table('["a"]'), table('["a", "b"]'), TRIMS));
    expect(told).toEqual([expect.stringMatching(/^skipped: 1 changed definition .*\n- known\nThat code runs when/)]);
  });

  test("is compared where it only has another order", async () => {
    const table = (rates) => `const RATES = ${rates};\nexports.rate = (key) => RATES[key];\n`;
    const tests = 'test("a", () => assert.equal(lib.rate("c"), 3));\n';
    const { said } = await judge(script(table("{ a: 1, b: 2, c: 3 }"), table("{ a: 2, b: 1, c: 3 }"), tests));
    expect(said).toEqual([expect.stringContaining('lib.js:1 `lib.rate("a")` returned `1`. It now returns `2`.')]);
  });

  test("is none where it is a function's", async () => {
    const member = (parameters) => `const lib = exports;\nlib.clean = (${parameters}) => s.trim();\n`;
    const { told } = await judge(script(member("s"), member("s, more = 1"), TRIMS));
    expect(told).toEqual([expect.stringMatching(/^passed: [\d,]+ inputs to 1 changed function gave the same/)]);
  });

  test("that only gains a name, or imports one, alters nothing", async () => {
    const listing = (names) => `const clean = (s) => s.trim();\nconst other = 1;\nmodule.exports = { ${names} };\n`;
    expect(
      (await judge(script(listing("clean"), `const { URL } = require("node:url");\n${listing("clean, other")}`, TRIMS)))
        .told,
    ).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/report/render/markdown.js";
import { memoize, once } from "../../src/support/memoize.js";
import { inNode, inPython, judge, PASTES, python, script, withPasted } from "../support/regression.js";

const SHOWN = 3;

/** Gives each row's name, and what finds its warning. As many rows share a run as it can show. */
function sharingRuns(rows, projectOf) {
  const cases = rows.map(([name, write, versions, tests, expected]) => ({ name, write, versions, tests, expected }));
  const judgeFrom = memoize((first: number) => {
    const own = cases.slice(first, first + SHOWN);
    const [before, after] = [0, 1].map((side) => own.map(({ write, versions }) => write(versions[side])).join(""));
    const tests = own.map((each) => each.tests);
    return judge({ ...projectOf(before, after, tests), gates: ["regression"] });
  });
  return cases.map(({ name, expected }, index) => {
    const find = async () => {
      const { report, warnings } = await judgeFrom(index - (index % SHOWN));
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
        [
          "in a part of a date",
          (step) => `exports.nextMonth = (date) => ${step};\n`,
          ["(date.getUTCMonth() + 1) % 12", "date.getUTCMonth() + 1"],
          'assert.equal(lib.nextMonth(new Date("2020-01-15")), 1)',
          /lib\.nextMonth\(new Date\(Date\.UTC\(.*\)\)\)` returned `0`/,
        ],
        [
          "in an object without a prototype",
          (test) => `exports.has = (o, key) => ${test};\n`,
          ["Object.hasOwn(o, key)", "o.hasOwnProperty(key)"],
          'assert.equal(lib.has({ a: 1 }, "a"), true)',
          /Object\.create\(null\), \{ a: 1 \}\), "a"\)` returned `true`\. It now throws `TypeError/,
        ],
        [
          "in a callback whose promise is not a native one",
          (wait) => `exports.after = async (hook) => { const result = hook(); return [${wait}]; };\n`,
          ["await result", "result instanceof Promise ? await result : result"],
          "{\n  return lib.after(async () => 1).then((all) => assert.deepEqual(all, [1]));\n}",
          /then\(.*Promise\.resolve\(\(async \(\) => 1\)/,
        ],
        [
          "in a map",
          (value) => `exports.values = (map) => [...map.values()].map((value) => ${value});\n`,
          ["value ?? -1", "value || -1"],
          'assert.deepEqual(lib.values(new Map([["a", 2]])), [2])',
          /lib\.values\(new Map\(\[\["a", 0\]\]\)\)` returned `\[0\]`/,
        ],
        [
          "in a buffer",
          (encoding) => `exports.read = (bytes) => bytes.toString(${encoding});\n`,
          ['"latin1"', '"ascii"'],
          'assert.equal(lib.read(Buffer.from("a")), "a")',
          /lib\.read\(Buffer\.from\(/,
        ],
        [
          "beside a buffer that the call fills",
          (byte) => `exports.put = (bytes, n) => void (bytes[0] = ${byte});\n`,
          ["Math.abs(n)", "n"],
          "{\n  const bytes = Buffer.alloc(1);\n  lib.put(bytes, 5);\n  assert.equal(bytes[0], 5);\n}",
          /^After `lib\.put\(bytes, -\d\)`/,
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
        [
          "in a part of a date, where the tests know its class by its module's name",
          (body) => `def year_later(day):\n    return ${body}\n`,
          ["day.year + 1", "day.replace(year=day.year + 1).year"],
          `DAY = __import__("datetime").datetime(2020, 2, 28)
def test_later(self):
    from datetime import datetime
    self.assertEqual(lib.year_later(self.DAY) - datetime.min.year, 2020)`,
          /lib\.year_later\(datetime\.datetime\(2020, 2, 29, .*ValueError/,
        ],
        [
          "in a duration",
          (body) => `def seconds(span):\n    return ${body}\n`,
          ["int(span.total_seconds())", "span.seconds"],
          'SPAN = __import__("datetime").timedelta(seconds=5)\ndef test_seconds(self): self.assertEqual(lib.seconds(self.SPAN), 5)',
          /lib\.seconds\(datetime\.timedelta\(/,
        ],
        [
          "in an infinite number",
          (body) => `def capped(wait: float):\n    return ${body}\n`,
          ["int(min(wait, 60))", "min(int(wait), 60)"],
          "def test_capped(self): self.assertEqual(lib.capped(2), 2)",
          /lib\.capped\(float\("inf"\)\)` returned `60`\. It now raises `OverflowError/,
        ],
        [
          "in an object of the caller's own class",
          (body) => `def is_unset(value: object):\n    return ${body}\n`,
          ["value is None", "value in {None}"],
          "def test_unset(self): self.assertEqual(lib.is_unset(1), False)",
          /lib\.is_unset\(type\("Point".*unhashable/,
        ],
        [
          "in a callback that gives an iterator",
          (body) => `def counted(hook):\n    return ${body}\n`,
          ["len(list(hook()))", "len(hook())"],
          "def test_counted(self): self.assertEqual(lib.counted(lambda: [1]), 1)",
          /iter\(\(lambda: \[1\]\)\(\*args, \*\*keywords\)\)\)` returned `1`/,
        ],
        [
          "in a mapping that is no dict",
          (body) =>
            `from typing import Mapping\ndef dumped(table: Mapping):\n    return __import__("json").dumps(${body})\n`,
          ["dict(table)", "table"],
          'def test_dumped(self): self.assertEqual(lib.dumped({"a": 1}), \'{"a": 1}\')',
          /lib\.dumped\(types\.MappingProxyType\(/,
        ],
      ],
      (before, after, tests) => python(before, after, tests.join("\n")),
    ),
  )("in Python, %s", async (_name, find) => {
    const found = await find();
    expect(inPython(found)).toEqual(PASTES);
  });
});

describe("another time zone", () => {
  test.each([
    [
      "JavaScript",
      script(
        "exports.day = (text) => new Date(text).getUTCDate();\n",
        "exports.day = (text) => new Date(text).getDate();\n",
        'test("a", () => assert.equal(lib.day("2020-03-05"), 5));\n',
      ),
      (found) => withPasted(found, "test/lib.test.js", "TZ=America/Los_Angeles node --test"),
    ],
    [
      "Python",
      python(
        "import time\ndef day(seconds):\n    return time.gmtime(seconds).tm_mday\n",
        "import time\ndef day(seconds):\n    return time.localtime(seconds).tm_mday\n",
        "def test_day(self): self.assertEqual(lib.day(345600), 5)",
      ),
      (found) => withPasted(found, "test_lib.py", "TZ=America/Los_Angeles python3 -B -m unittest", "    "),
    ],
  ])("is tried in %s, and named in the test", async (_language, project, paste) => {
    const found = await judge({ ...project, gates: ["regression"] });
    expect(found.said).toEqual([
      expect.stringMatching(/With `TZ=America\/Los_Angeles`, `lib\.day\(.*` returned `5`\. It now returns `4`/),
    ]);
    expect(found.warnings[0].test).toMatch(/^(#|\/\/) Run it with TZ=America\/Los_Angeles\.\n/);
    expect(paste(found)).toEqual(PASTES);
  });

  test("leaves a local date as its test writes it", async () => {
    const source = (getter) => `exports.hour = (date) => date.${getter}();\n`;
    const tests = 'test("a", () => assert.equal(lib.hour(new Date(2020, 2, 5, 3)), 3));\n';
    const found = await judge({ ...script(source("getHours"), source("getUTCHours"), tests), gates: ["regression"] });
    expect(found.said).toEqual([expect.stringContaining("`lib.hour(new Date(2020, 2, 5, 3))` returned `3`")]);
    expect(withPasted(found, "test/lib.test.js", "TZ=America/Los_Angeles node --test")).toEqual(PASTES);
  });
});

describe("a form that the code was not meant for", () => {
  test("is no finding where it only gives another value", async () => {
    const source = (body) => `def clamp(number: float):\n    return ${body}\n`;
    const tests = "def test_clamp(self): self.assertEqual(lib.clamp(2), 0)";
    const { said, told } = await judge(python(source("number - number"), source("type(number)(0)"), tests));
    expect({ said, told }).toEqual({ said: [], told: [expect.stringMatching(/^passed: /)] });
  });

  test("is none for a decimal that is no number, or for the module of the caller's own class", async () => {
    const source = (isNegative, kind) =>
      `def is_debt(amount):\n    return ${isNegative}\ndef is_builtin(value: object):\n    return ${kind}\n`;
    const tests = `def test_debt(self): self.assertEqual(lib.is_debt(__import__("decimal").Decimal("2")), False)
def test_builtin(self): self.assertEqual(lib.is_builtin(1), True)`;
    const before = source("amount != 0 and amount.is_signed()", 'getattr(type(value), "__module__", "") == "builtins"');
    const after = source("amount < 0", 'type(value).__module__ == "builtins"');
    const { said, told } = await judge({ ...python(before, after, tests), gates: ["regression"] });
    expect({ said, told }).toEqual({ said: [], told: [expect.stringMatching(/^passed: .* 2 changed functions/)] });
  });

  test("is none for a thenable that is awaited twice", async () => {
    const source = (body) => `exports.run = async (work) => {\n  const result = work();\n  ${body};\n};\n`;
    const tests = 'test("a", async () => {\n  let count = 0;\n  assert.equal(await lib.run(() => ++count), 1);\n});\n';
    const project = script(source("return await result"), source("await result;\n  return await result"), tests);
    const { said, told } = await judge({ ...project, gates: ["regression"] });
    expect({ said, told }).toEqual({ said: [], told: [expect.stringMatching(/^passed: /)] });
  });

  test("is no finding where the base made nothing of it either", async () => {
    const source = (body) => `exports.label = (name) => ${body};\n`;
    const tests = 'test("a", () => assert.equal(lib.label(() => "a"), "a!"));\n';
    expect((await judge(script(source("`${name()}!`"), source('name().concat("!")'), tests))).said).toEqual([]);
  });
});

test("a result that is too large to write out is not taken for a loop", async () => {
  const source = (body) => `exports.slots = (n) => ${body};\n`;
  const versions = ["(n > 5 ? null : [n])", "(n > 5 ? new Array(50_000_000) : [n])"];
  const tests = 'test("a", () => assert.deepEqual(lib.slots(1), [1]));\n';
  const { said } = await judge({ ...script(...versions.map(source), tests), gates: ["regression"] });
  expect(said).toEqual([expect.stringContaining("returned `null`. It now returns `<object>`")]);
});

test("a change of only brackets, a string's prefix or an indent is compared", async () => {
  const source = (fee, prefix, indent) =>
    `def fee(n):\n    return ${fee}\ndef hi(n):\n    return ${prefix}"hi {n}" if n < 0 else "hi"\n` +
    `def total(all):\n    s = 0\n    for n in all:\n        s += n\n    ${indent}return s\n`;
  const tests = `def test_fee(self): self.assertEqual(lib.fee(1), 3)
def test_hi(self): self.assertEqual(lib.hi(1), "hi")
def test_total(self): self.assertEqual(lib.total([1]), 1)`;
  const project = python(source("(2 + 1) * n", "f", ""), source("2 + 1 * n", "", "    "), tests);
  const { warnings } = await judge({ ...project, gates: ["regression"] });
  expect(warnings.map(({ line }) => line).sort()).toEqual([2, 4, 9]);
});

test.each([
  [
    "from an `if` to its `else`",
    "if (n > 9) { a = 1; b = 2; } else { c = 3; }",
    "if (n > 9) { a = 1; } else { b = 2; c = 3; }",
  ],
  ["out of a block", "if (n > 9) { a = 1; b = 2; }", "if (n > 9) { a = 1; } b = 2;"],
])("a statement that only moves %s is compared", async (_name, ...versions) => {
  const source = (body) =>
    `exports.f = (n) => {\n  let a = 0, b = 0, c = 0;\n  ${body}\n  return n === 1 ? 0 : a + b + c;\n};\n`;
  const tests = 'test("a", () => assert.equal(lib.f(1), 0));\n';
  const { said } = await judge({ ...script(...versions.map(source), tests), gates: ["regression"] });
  expect(said).toEqual([expect.stringMatching(/^lib\.js:3 `lib\.f\(/)]);
});

test("a default that only changes its sign, or names another constant, is compared", async () => {
  const source = (step, unit) =>
    `CM, MM = "cm", "mm"\ndef shift(n, by=${step}):\n    return n + by if n else 0\n` +
    `def label(n, unit=${unit}):\n    return str(n) + unit if n else ""\n`;
  const tests = `def test_shift(self): self.assertEqual(lib.shift(0), 0)
def test_label(self): self.assertEqual(lib.label(0), "")`;
  const { warnings } = await judge({ ...python(source("1", "CM"), source("-1", "MM"), tests), gates: ["regression"] });
  expect(warnings.map(({ line }) => line).sort()).toEqual([2, 4]);
});

describe("with this gate alone, and tests that cannot be repeated", () => {
  const tests = `require("node:test").describe("other", () => {
  test("waits", (t, done) => { lib.f(1); if (process.env.RUNPROOF_ONLY) for (;;); done(); });
});
let rows;
test("opens", (t, done) => { rows = [lib.f(1)]; done(); });
test("adds", () => { rows.push(0); assert.equal(lib.f(1), 1); });\n`;
  const project = script("exports.f = (n) => n;\n", "exports.f = (n) => Math.abs(n);\n", tests);
  const judged = once(() => judge({ ...project, gates: ["regression"] }));

  test("only those run that may prepare for one that can", async () => {
    expect((await judged()).said).toEqual([expect.stringContaining("`lib.f(-1)` returned `-1`")]);
  });

  test("the comment does not say that nothing ran", async () => {
    const comment = renderMarkdown((await judged()).report, { form: "comment" });
    expect(comment).toContain("Neither `project-tests` nor `smoke` checked `lib.js`.");
    expect(comment).not.toContain("no code was run");
  });
});

test("where one added character makes a difference, the others that do are named", async () => {
  const source = (pattern) => `exports.isTag = (s) => ${pattern}.test(s);\n`;
  const tests = 'test("a", () => assert.equal(lib.isTag("ab"), true));\n';
  const project = script(source("/^[a-z0-9%/.-]+$/"), source("/^[a-z0-9-]+$/"), tests);
  const [message] = (await judge({ ...project, gates: ["regression"] })).said;
  const named = /isTag\("(.*?)"\)`.* Inputs that add (.*) differ too\./.exec(message)?.slice(1).join();
  expect(named?.match(/[^\w\s`",]/g)?.sort()).toEqual(["%", ".", "/"]);
});

test("an object of a class whose members come in another order is the same", async () => {
  const source = (body) => `class Point {}\nexports.point = (x) => Object.assign(new Point(), ${body});\n`;
  const tests = 'test("a", () => assert.deepEqual(lib.point(1), { x: 1, y: 0 }));\n';
  const before = source("{ x, y: 0 }");
  const { said, told } = await judge(script(before, source("x > 0 ? { x, y: 0 } : { y: 0, x }"), tests));
  expect({ said, told }).toEqual({ said: [], told: [expect.stringMatching(/^passed: /)] });
  expect(inNode(await judge(script(before, source("{ y: 0, x: Math.abs(x) }"), tests)))).toEqual(PASTES);
});

test("what a change evidently means, or only seems to alter, is no finding", async () => {
  const source = (side) =>
    [
      ['exports.isScheme = (s) => ["http"].includes(s);', 'exports.isScheme = (s) => ["http", "irc"].includes(s);'],
      [
        "exports.check = (n) => { try { return n < 9; } catch { return false; } };",
        'exports.check = (n) => { try {\n  if (n < 0) throw new RangeError("negative");\n  return n < 9;\n} catch { return false; } };',
      ],
      ["exports.day = (text) => new Date(text).getDate();", "exports.day = (text) => new Date(text).getUTCDate();"],
      ["exports.label = (day) => day.label();", "exports.label = (day) => `${day.label()}`;"],
      [
        "exports.total = (map) => [...map.values()].join();",
        "exports.total = (map) => [...map.values()].map((n) => n.toString()).join();",
      ],
      ["exports.place = (at) => at;", "exports.place = (at) => ({ line: at.line });"],
    ]
      .map((versions) => `${versions[side]}\n`)
      .join("");
  const tests = [
    'lib.isScheme("http"), true',
    "lib.check(3), true",
    'lib.day("2020-03-05T00:00:00Z"), 5',
    'lib.label(new (class Day extends Date { label() { return "a"; } })(0)), "a"',
    'lib.total(new Map([["a", 1]])), "1"',
    "lib.place({ line: 1 }).line, 1",
  ].map((operands, index) => `test("${index}", () => assert.equal(${operands}));\n`);
  const { said, told } = await judge({ ...script(source(0), source(1), tests.join("")), gates: ["regression"] });
  expect(said).toEqual([]);
  expect(told[0]).toMatch(/^passed: /);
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

  test("and lets more through, does not excuse what is now turned away", async () => {
    const source = (pattern) => `exports.run = (s) => ${pattern}.test(s);\n`;
    const rows = [[['"ab"', true]], [['"a/b"', true]]];
    expect(await saidOf(source, ["/^[a-z.]+$/", "/^[a-z/]+$/"], ...rows)).toEqual([
      expect.stringMatching(/\..*` returned `true`\. It now returns `false`/),
    ]);
    expect(await saidOf(source, ["/^[a-z.]+$/", "/^[a-z./]+$/"], ...rows)).toEqual([]);
  });

  test("and lets more through, excuses a caller that gives the opposite answer", async () => {
    const source = (pattern) =>
      `exports.isPath = (s) => ${pattern}.test(s);\nexports.isOdd = (s) => !exports.isPath(s);\n`;
    const old = 'test("a", () => assert.equal(lib.isOdd("a b"), true));\n';
    const added = 'test("b", () => assert.equal(lib.isPath("a/b"), true));\n';
    const { said, told } = await judge(script(source("/^[a-z]+$/"), source("/^[a-z/]+$/"), old, added));
    expect({ said, told }).toEqual({ said: [], told: [expect.stringContaining("seems to mean the difference")] });
  });

  test("does not excuse a placeholder that is left in", async () => {
    const source = (other) => `exports.run = (s) => (s.length > 0 ? s.toUpperCase() : ${other});\n`;
    const after = source('"{name} is empty"').replace("toUpperCase()", "toUpperCase().trim()");
    const said = await saidOf((text) => text, [source('"it is empty"'), after], [['"a"', '"A"']], [['"b "', '"B"']]);
    expect(said).toEqual([expect.stringContaining('It now returns `"{name} is empty"`')]);
  });

  test("and writes a placeholder, excuses the others", async () => {
    const source = (body) => `exports.run = (s) => ${body};\n`;
    const versions = ["s", 's.replace(/:(\\w+)/g, "{$1}")'];
    expect(await saidOf(source, versions, [['"/users"', '"/users"']], [['"/:id"', '"/{id}"']])).toEqual([]);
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

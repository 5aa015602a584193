import { describe, expect, test } from "vitest";
import { hasNewBlank } from "../src/gates/regression/blanks.js";
import { Baseline, isRepeatedBy } from "../src/gates/regression/compare.js";
import { Dice } from "../src/gates/regression/inputs/dice.js";
import { Editor } from "../src/gates/regression/inputs/edits.js";
import { patternSamplerOf } from "../src/gates/regression/inputs/pattern-samples.js";
import { inputCountFor } from "../src/gates/regression/inputs/plan.js";
import { stockOf } from "../src/gates/regression/inputs/stock.js";
import { memberVariationsOf, variationsOf } from "../src/gates/regression/inputs/variations.js";
import { syntaxFor } from "../src/languages/syntaxes.js";

const syntaxOf = async (file) => (await syntaxFor(file, "")) as never as { testMap; outline };

async function read(file, text) {
  const syntax = await syntaxOf(file);
  const map = syntax.testMap(file, text);
  const sources = (spans) => spans.map(({ from, to }) => text.slice(from, to));
  const instrumented = map.instrumented(() => 1, new Set(["fresh"]));
  return {
    calls: map.calls.map(({ name }) => name),
    operands: sources(map.looks.flatMap(({ operands }) => operands)),
    tests: map.tests.map(({ name }) => name),
    instrumented,
    parses: !("unread" in syntax.outline(file, instrumented)),
  };
}

describe("a JavaScript test is read", () => {
  test.each([
    ["expect(f(1)).toBe(2);", ["f"], ["f(1)"]],
    ["expect((f(1), g())).toEqual(wanted) /* a comment */", ["f", "g"], ["f(1), g()", "wanted"]],
    ["assert.equal(\n  new A<B>((1)).b,\n  expect.any(String),\n);", ["A"], ["new A<B>((1)).b"]],
    ["return expect(f()).resolves.toBe(1);", ["f"], ["f()"]],
    ["f(...rows).should.have.length(2);", ["f"], ["f(...rows)"]],
    ["t.plan(1); t.is(f`a`, g(`${h(1)}`)); t.end();", ["g", "h"], ["f`a`", "g(`${h(1)}`)"]],
    ["expect(() => f(1)).toThrow(g(2));", ["f"], []],
    ["await expect(f(1)).rejects.toThrow(); assert.throws(...rows); t.throws(() => {});", ["f"], []],
    ["expect.assertions(g()); t.notThrows(() => f(1)); await t.throwsAsync(g(2));", ["f", "g"], []],
    ["vi.mock('a', () => f(1)); a._own(1); new Map;", [], []],
  ])("%s", async (body, calls, operands) => {
    const text = `import { f, fresh, g } from "./a";\nit("works", async (t) => { ${body} });\n`;
    expect(await read("a.test.ts", text)).toMatchObject({ calls, operands, tests: ["works"], parses: true });
  });

  test("a test with a callback, or with tests in it, is not repeated", async () => {
    const text = 'it("a", (done) => done());\ntest("b", async (t) => { await t.test("c", () => {}); });\n';
    expect((await read("a.test.js", text)).tests).toEqual(["c"]);
  });
});

describe("a Python test is read", () => {
  test.each([
    ["assert f(1) == 2, 'why'", ["f"], ["f(1)"]],
    ["assert (\n        f(1)  # a comment\n        == wanted\n    )", ["f"], ["f(1)", "wanted"]],
    ["assert 'a' in \\\n        f(k=1).b", ["f"], ["f(k=1).b"]],
    ["assert 0 < f(1) < g(2)", ["f", "g"], ["0 < f(1)", "g(2)"]],
    ["self.assertEqual(3, a.b(1).c(*rest)); x = super().d(1)", ["c", "b"], ["a.b(1).c(*rest)"]],
    ["with pytest.raises(E, match=g(2)) as caught:\n        f(1)", ["f"], []],
    ["with (\n        raises(E),\n        open(p) as file,\n    ):\n        f(1)  # a comment", ["f"], []],
    ["with (raises(E) as caught): f(1)", ["f"], []],
    ["with pytest.raises(AssertionError):\n        assert f(1)", [], []],
    ["async with get('/raises') as r:\n        f(1)", ["get", "f"], []],
    ["with pytest.warns(W):\n        f(1)", [], []],
    ["self.assertRaises(E, f, g(1)); _own(1); os.remove(p)", [], []],
  ])("%s", async (body, calls, operands) => {
    const text = `from a import (f, fresh, fresh as other)\r\n@mark\r\nasync def test_it(self):\r\n    ${body}\r\n`;
    const found = await read("test_a.py", text);
    expect(found).toMatchObject({ calls, operands, tests: ["test_it"], parses: true });
    expect(found.instrumented).toMatch(/__name__ as fresh +, __name__ +as other/);
  });
});

describe("variations", () => {
  const list = (...items) => ({ kind: "list", items }) as const;
  const stock = stockOf(
    [
      { name: "f", args: [["0", "a-b"]] },
      {
        name: "f",
        args: [
          ["0", null],
          ["strict", true],
        ],
      },
    ],
    [{ text: '"far  apart"', kind: "literal", from: 0, line: 1 }],
    [{ text: "64", kind: "literal", from: 0, line: 1 }],
  );
  const valuesOf = (value, place = "g/0") => variationsOf(value, place, stock).map((each) => each.value);

  test.each([
    ["a-b", ["", "a--b", "ab", "a-b\n", "A-B", "far  apart"]],
    [5, [0, 1, 4, 6, -5, 63, 64, 65]],
    [list(1, 2), [list(), list(2, 1), list(1, 2, 1), list(0, 2)]],
  ])("of %j keep its type, and never repeat it", (value, some) => {
    const values = valuesOf(value);
    expect(values).toEqual(expect.arrayContaining(some));
    expect(values).not.toContainEqual(value);
    expect(new Set(values.map((each) => typeof each))).toEqual(new Set([typeof value]));
  });

  test("a large value has few for each of its parts", () => {
    const members = (count, value) => Array.from({ length: count }, (_, index) => [`key${index}`, value]);
    const table = { kind: "object", members: members(30, { kind: "object", members: members(10, "text") }) };
    expect(valuesOf(table).length).toBeLessThan(1000);
  });

  test("a whole number stays whole, and small", () => {
    expect(valuesOf(9000).filter((each) => !Number.isInteger(each) || Math.abs(Number(each)) > 10_000)).toEqual([]);
  });

  test("another type, or a keyword, comes only from a test that gives it there", () => {
    expect(valuesOf("x", "f/0")).toContain(null);
    expect(valuesOf("x")).not.toContain(null);
    const added = (name) => memberVariationsOf([["0", "x"]], name, stock).filter(({ key }) => key === "strict");
    expect(added("f")).toMatchObject([{ value: true }]);
    expect(added("g")).toEqual([]);
  });
});

test("a word that the tests repeat gets few variations, and a text that they repeat gets all", () => {
  const call = (method, path) => ({ name: "f", args: Object.entries([method, path]) });
  const stock = stockOf(
    ["GET", "PUT"].flatMap((method) => Array.from({ length: 4 }, () => call(method, "/a"))),
    [],
    [],
  );
  const valuesOf = (value, place) => variationsOf(value, place, stock).map((each) => each.value);
  expect(valuesOf("GET", "f/0")).toEqual(expect.arrayContaining(["PUT", "get", ""]));
  expect(valuesOf("GET", "f/0")).not.toContain("GET/");
  expect(valuesOf("/a", "f/1")).toContain("/a/");
});

test.each([
  [1, 10, 2000],
  [2, 10, 2500],
  [9, 10, 4000],
  [1, 5000, 5000],
  [1, 50_000, 12_000],
])("%i changed functions, in a suite of %i tests, get %i inputs", (functions, tests, inputs) => {
  const spots = new Map(Array.from({ length: functions }, (_, id) => [id, { routine: `f${id}` } as never]));
  expect(inputCountFor({ spots }, tests)).toBe(inputs);
});

test("a null that a test gives within an argument is tried in its other parts, and in no other argument", () => {
  const within = (value) => ({ kind: "object" as const, members: [["a", value]] as never });
  const stock = stockOf([{ name: "f", args: [["0", within(null)]] }], [], []);
  const list = { kind: "list" as const, items: [1] };
  const valuesAt = (place) => variationsOf(within(list), place, stock).map(({ value }) => value);
  expect(valuesAt("f/0")).toContainEqual(within({ ...list, items: [null] }));
  expect(valuesAt("f/1")).not.toContainEqual(within({ ...list, items: [null] }));
});

test.each([
  ["a(b|c){2}\\d+$", /^a[bc]{2,3}\d{1,3}$/],
  ["(?P<word>[x-z]+)(?!q)\\s", /^[x-z]{1,3}\s$/],
  ["((a{999}){999}){999}", /^a{1,2000}$/],
])("the pattern %s gives texts that it matches, or that have one repeat too many", (pattern, expected) => {
  const [sampler, dice] = [patternSamplerOf(pattern), new Dice()];
  for (let draw = 0; draw < 50; draw++) expect(sampler(dice)).toMatch(expected);
});

test("edits are the same in every run, and keep a value's type", () => {
  const stock = stockOf([{ name: "f", args: [["0", "other text"]] }], [], []);
  const edits = () => {
    const editor = new Editor(stock, new Dice());
    return Array.from({ length: 200 }, () => editor.edit("one, two\nthree", "f/0"));
  };
  expect(edits()).toEqual(edits());
  expect(new Set(edits()).size).toBeGreaterThan(100);
  expect(edits().filter((each) => typeof each !== "string")).toEqual([]);
});

test.each([
  ["a", true],
  ["{name}", false],
  ["{Name}", false],
])("that a placeholder in the result for %s is the code's own is %s", (given, expected) => {
  const difference = { kind: "value", before: { text: '"a"' }, after: { text: '"{name}"' } } as never;
  expect(hasNewBlank(difference, given, new Set())).toBe(expected);
});

describe("two sides' outcomes", () => {
  const outcome = (text, more = {}) => ({
    ...{ test: "a", end: "returned" as const, reached: [], durationMs: 0 },
    steps: text === undefined ? [] : [{ site: 1, turn: 0, text, isLiteral: true }],
    ...more,
  });
  const steady = new Baseline(outcome("1"), outcome("1"), outcome("1"));
  const opaque = outcome(undefined, { steps: [{ site: 1, turn: 0, text: "{}", isLiteral: false, isOpaque: true }] });
  const raising = (end) => outcome(undefined, { end, error: "E: no" });

  test.each([
    ["the same result", outcome("2"), outcome("2"), "same"],
    ["a sum in another order", outcome("0.30000000000000004"), outcome("0.3"), "same"],
    ["another address", outcome("A(0x7f00aa)"), outcome("A(0x7f00bb)"), "same"],
    ["a text of hexadecimal digits", outcome('"0xaaaaa5"'), outcome('"0xaaaaa6"'), { kind: "value" }],
    ["another temporary folder", outcome("'/tmp/tmp1a/x'"), outcome("'/tmp/tmp2b/x'"), "same"],
    ["another file's name", outcome("'/tmp/job-1.log'"), outcome("'/tmp/job-2.log'"), { kind: "value" }],
    ["an object that hides what it holds", opaque, opaque, "moot"],
    ["another digit in a text", outcome("'1.0'"), outcome("'1'"), { kind: "value" }],
    ["another result", outcome("2"), outcome("3"), { kind: "value" }],
    ["a crash", outcome("2"), raising("crashed"), { kind: "crash" }],
    ["an error on purpose", outcome("2"), raising("refused"), { kind: "refusal" }],
    ["an input that the base refuses", raising("refused"), outcome("2"), "moot"],
    ["an assertion that is no longer reached", outcome("2"), outcome(undefined), { kind: "unreached" }],
    ["a refusal in other words", raising("refused"), { ...raising("refused"), error: "E" }, { kind: "message" }],
    ["a run that was stopped", outcome("2"), raising("void"), "moot"],
    ["new code on the base's side", outcome("2", { reached: [4] }), outcome("2"), "moot"],
    ["no result at all", outcome(undefined), outcome(undefined), "moot"],
  ])("%s", (_name, before, after, expected) => {
    expect({ as: steady.compare(before, after) }).toMatchObject({ as: expected });
  });

  test("a call that differs unvaried is marked, and one that varies by itself tells nothing", () => {
    const [before, after] = [outcome("2"), outcome("3")];
    expect(new Baseline(outcome("1"), outcome("1"), outcome("0")).compare(before, after)).toMatchObject({
      differsUnvaried: true,
    });
    expect(new Baseline(outcome("1"), outcome("5"), outcome("1")).compare(before, after)).toBe("moot");
  });

  describe("with what the varied call returns", () => {
    const returning = (text, more = {}) =>
      outcome("1", { returns: [{ site: 2, turn: 0, text, isLiteral: true }], ...more });
    const failing = { end: "failed", error: "E: no" };
    const baseline = new Baseline(returning("5"), returning("5"), returning("5"));

    test.each([
      [
        "another result that the test does not look at",
        returning("6"),
        returning("7"),
        { kind: "value", differsUnvaried: false },
      ],
      [
        "another result, after which the test fails",
        returning("6", failing),
        returning("7", failing),
        { kind: "value" },
      ],
      ["the same result, after which the test fails", returning("6", failing), returning("6", failing), "same"],
      ["the same result, after which only the base fails", returning("6", failing), returning("6"), "moot"],
    ])("%s", (_name, before, after, expected) => {
      expect({ as: baseline.compare(before, after) }).toMatchObject({ as: expected });
    });

    test("one that differs unvaried is marked, and never the same", () => {
      const altered = new Baseline(returning("5"), returning("5"), returning("4"));
      expect(altered.compare(returning("6"), returning("7"))).toMatchObject({ differsUnvaried: true });
    });
  });

  test("a second try must give the same two results", () => {
    const first = steady.compare(outcome("2"), outcome("3")) as never;
    expect(isRepeatedBy(first, steady.compare(outcome("2"), outcome("3")))).toBe(true);
    expect(isRepeatedBy(first, steady.compare(outcome("2"), outcome("4")))).toBe(false);
  });
});

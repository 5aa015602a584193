import { expect, test } from "vitest";
import { loadPython } from "../src/languages/python/python.js";
import { loadPythonSyntax } from "../src/languages/python/syntax/syntax.js";
import { applyEdits, type Outline } from "../src/languages/syntax.js";

const python = await loadPythonSyntax();
const blocks = await loadPython();
const outlineOf = (text) => python.outline("test_a.py", text) as Outline;
const inTest = (body) => `def test_a():\n${body.replace(/^/gm, "    ")}\n`;

test.each([
  "with link as (reader, writer):\n    pass",
  "with link as [reader, *rest], other as self.b:\n    pass",
  "with (open(a) as b, open(c) as d):\n    pass",
  "yield",
  "match a:\n    case Point() | [1, *_] if b:\n        pass",
  "try:\n    pass\nexcept* ValueError:\n    pass",
  'print(f"{a["b"]!r:>{width}}", "é😀")',
  "type Pair[T] = tuple[T, T]",
  "f = lambda a, /, *, b=(c := 1): a[*b]",
])("reads the tests around %j", (statement) => {
  const { tests } = outlineOf(`${inTest(`${statement}\nassert f() == 1`)}def test_b():\n    assert g("é") > 2\n`);
  expect(tests).toMatchObject([
    { name: "test_a", assertions: [{ source: "assert f() == 1", strength: "exact", flaw: undefined }] },
    { name: "test_b", assertions: [{ subject: 'g "é"', expected: "2", strength: "partial" }] },
  ]);
});

test.each([
  ["if a:\n    pass\nelif False:\n    assert f()", "unreachable"],
  ["if a:\n    pass\nelse:\n    assert f()", "conditional"],
  ["if a:\n    raise Error\nelse:\n    assert f()", undefined],
  ["for a in b:\n    pass\nelse:\n    assert f()", undefined],
  ["try:\n    assert f()\nexcept (KeyError, AssertionError) as error:\n    pass", "swallowed"],
  ["try:\n    assert f()\nexcept KeyError:\n    pass", undefined],
  ["with suppress(AssertionError):\n    assert f()", "swallowed"],
  ["return; assert f()", "unreachable"],
  ["if a:\n    # Not here.\n    return\nassert f()", "conditional"],
])("the assertion in %j has the flaw %s", (body, flaw) => {
  expect(outlineOf(inTest(body)).tests[0].assertions).toMatchObject([{ flaw }]);
});

test.each([
  [
    "def f(a, b=1, *c):\n    d = a\n",
    "def f(a: int, b: int = 1, *c: str) -> None:\n    '''Says.'''\n    d: int = (a)  # Why.\n",
    true,
  ],
  ["a = f(1, 'b')\n", 'from typing import Any\na = f(\n    1,\n    "b",\n)\n', true],
  ["a = b + \\\n    c\n", "a = b + c\n", true],
  ["if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n", false],
  ["a = (b + c) * d\n", "a = b + c * d\n", false],
  ["a = (b,)\n", "a = (b)\n", false],
  ["type(a).b = 1\n", "type(a).b = 2\n", false],
  ["with a as (b, c):\n    f(b)\n", "with a as (c, b):\n    f(b)\n", false],
])("%j behaves as %j: %s", (before, after, isSame) => {
  expect(python.behaviour("a.py", before) === python.behaviour("a.py", after)).toBe(isSame);
});

test("a stub empties each function but a constructor, and sabotage fails each test", () => {
  const start = "class A:\n    def __init__(self):\n        self.a = 'é😀'\n    def f(self, a: int) -> int:";
  const text = `${start}\n        return a\ndef test_f():\n    f()\n`;
  const edited = (kind) => applyEdits(text, python.edits(kind, "a.py", text));
  expect(edited("stub")).toBe(`${start} pass\ndef test_f(): pass\n`);
  expect(edited("sabotage")).toBe(`${start}\n        return a\ndef test_f(): assert False\n`);
});

test.each([
  ["import a.b as c, d.e", "c d", ""],
  ["from a.b import c as d, e", "d e", ""],
  ["from a import *", "*", ""],
  ["a, (b, *c) = d.e[f] = g(h=i)", "a b c", "d f g i"],
  ["a += 1", "", "a"],
  ["with a as (b, c), d as e.f:\n    pass", "b c", "a d e"],
  ["@a\ndef f(b, c: T = d, *e, **g):\n    global h\n    i = h = b + j", "f h", "a T d j"],
  ["a = sum(b for b in c if (lambda d: d))", "a", "sum c"],
  ["for a, b in c:\n    print(f'{d}')", "a b", "c print d"],
  ["match a:\n    case B(c=d, e=[*f]) | G.h as i:\n        pass", "d f i", "a B G"],
  ["type Pair = list[int]", "Pair", "list int"],
])("in a block, %j defines %j and uses %j", (code, defines, uses) => {
  const { statements } = blocks.read(code, "python");
  expect(statements.map((each) => [each.defines.join(" "), each.uses.join(" ")])).toEqual([[defines, uses]]);
});

test.each(["def broken(a:\n    return 1", "class broken\n    a = 1", 'broken = f"""\n{a', "a = 1\nbroken = [1,\n"])(
  "a block that does not parse still says what it meant to define: %j",
  (code) => {
    expect(blocks.read(code, "python").statements.flatMap(({ defines }) => defines)).toContain("broken");
  },
);

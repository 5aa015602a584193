// What chat replies hold besides whole programs.
import { beforeAll, describe, expect, test } from "vitest";
import { extractCodeBlocks } from "../../src/index.js";
import { fence } from "../support/files.js";
import {
  bubblewrap,
  checkHere,
  checkIn,
  checksOf,
  docker,
  fails,
  passes,
  unjudged,
  warningsOf,
} from "../support/sandboxes.js";

/** Judges rows of [name, content or record, expected] in one run. */
function table(rows, read, { gates = ["test-runner"] } = {}) {
  describe("on the host,", () => rowsIn(bubblewrap, rows, read, gates));
  describe.skipIf(docker.skip)(`in ${docker.title},`, () => rowsIn(docker, rows, read, gates));
}

function rowsIn(sandbox, rows, read, gates) {
  let report;
  beforeAll(async () => {
    const responses = rows.map(([id, given]) => ({ id, ...(typeof given === "string" ? { content: given } : given) }));
    report = await checkIn(sandbox, { responses, gates });
  });
  test.each(rows)("%s", (id, _content, expected) =>
    expect(read(report).filter(({ subject }) => subject === id)).toMatchObject(expected),
  );
}

const [py, js, ts] = ["python", "js", "ts"].map((tag) => (code) => fence(tag, code));
const [foreign, fragment, meant] = ["wrong-language", "fragment", "error-on-purpose"].map(unjudged);

// prettier-ignore
test.each([
  ['```ts title="src/a.ts"\n```', "src/a.ts"],
  ["```python:main.py\n```", "main.py"],
  [py("#!/usr/bin/env python\n# File: pkg/a.py"), "pkg/a.py"],
  [js("// ./lib/a.js - helpers"), "lib/a.js"],
  [`**2. \`a.js\`** for Node.js:\n\n${js("")}`, "a.js"],
  [`In a.py, import b.py:\n${py("")}`, undefined],
  [js("// Like a.js, but faster"), undefined],
  [`See https://example.com/a.js and a.json\n${js("")}`, undefined],
])("%j is named %s", (text, file) => expect(extractCodeBlocks(text)[0].file).toBe(file));

// prettier-ignore
const FILES = [
  ["Python modules, in any order", py("# main.py\nfrom calc import add\nassert add(1, 2) == 3") + py("# calc.py\ndef add(a, b):\n    return a + b"), [passes, passes]],
  ["a package, whose guard stays shut", py("# shop/tax.py\nRATE = 2\nif __name__ == '__main__':\n    RATE = 0") + py("from shop import tax\nimport shop.tax\nassert tax.RATE == 2"), [passes, passes]],
  ["a module with a standard one's name", py("# calendar.py\nDAYS = 7") + py("from calendar import DAYS"), [passes, passes]],
  ["a chain of modules", py("# a.py\nA = 1") + py("# b.py\nfrom a import A") + py("from b import A"), [passes, passes, passes]],
  ["the latest of two versions", py("# a.py\nA = 1") + py("# a.py\nA = 2") + py("from a import A\nassert A == 2"), [passes, passes, passes]],
  ["a fault in the imported file, on its line", py("# calc.py\ndef half(n):\n    return n / 0") + py("import calc\ncalc.half(1)"), [passes, fails("runtime-error", 4)]],
  ["a name that the shown part lacks", py("# calc.py\nA = 1") + py("from calc import B"), [passes, fragment]],
  ["a file that does not compile", py("# calc.py\ndef f():\n    # your code") + py("import calc"), [fragment, unjudged("needs-earlier-block")]],
  ["a file that needs a package", py("# calc.py\nimport absent_package") + py("import calc"), [unjudged("needs-package"), unjudged("needs-package")]],
  ["CommonJS", js("// lib/calc.js\nexports.add = (a, b) => a + b;") + js("const { add } = require('./lib/calc');\nconsole.assert(add(1, 2) === 3);"), [passes, passes]],
  ["ES modules, with a fault on its line", js("// calc.js\nexport const size = (a) =>\n  a.length;") + js("import { size } from './calc.js';\nsize(null);"), [passes, fails("runtime-error", 4)]],
  ["an export that the shown part lacks", js("// a.js\nexport const a = 1;") + js("import { b } from './a.js';\nb();") + js("// c.js\nexports.c = 1;") + js("const { d } = require('./c');\nd();"), [passes, fragment, passes, fragment]],
  ["a file that no block is", js("// a.js\nexports.a = 1;") + js("require('./data');"), [passes, unjudged("needs-file")]],
  ["a later version without the name", { content: py("# a.py\ndef f():\n    return 1") + py("def f():\n    return 2"), tests: "from a import f\nassert f() == 1" }, [passes, passes, fails("test-failed")]],
  ["a later version of a part", py("# a.py\ndef f(): pass\ndef g(): pass") + py("def f(): return 2") + py("from a import f"), [passes, passes, unjudged("needs-package")]],
  ["prose that names the imported file", { content: `${py("# a.py\nA = 1")}Use \`a.py\` so:\n${py("import a\nprint(a.A)")}`, tests: "import a\nassert a.A" }, [passes, passes, passes]],
  ["a path that leads elsewhere", js("// src/lib/a.js\nexports.a = 1;") + js("// src/main.js\nrequire('./a');") + py("# src/lib/b.py\nB = 1") + py("# src/main.py\nimport b"), [passes, unjudged("needs-file"), passes, unjudged("needs-package")]],
  ["two files with one base name", js("// routes/a.js\nexports.n = 1;") + js("// a.js\nexports.n = 2;") + js("console.assert(require('./a').n === 2);"), [passes, passes, passes]],
  ["a standard module's name in a folder", py("# lib/csv.py\nA = 1") + py("import csv, lib.csv\ncsv.reader"), [passes, passes]],
  ["a fault beside the import", py("# a.py\nA = 1") + py("import a, math\nmath.average") + js("// b.js\nexports.b = 1;") + js("require('./b');\nconst fs = require('fs');\nfs.readJson();"), [passes, fails("runtime-error"), passes, fails("runtime-error")]],
  ["a record's tests", { content: py("# solution.py\ndef f():\n    return 1"), tests: "from solution import f\nassert f() == 2" }, [passes, fails("test-failed")]],
];

describe("blocks that are named as files:", () => table(FILES, checksOf));

describe("TypeScript files are checked against each other:", () => {
  const file =
    "**src/user.ts**\n" + ts("export interface User { id: number }\nexport default (user: User) => user.id;");
  const using = (code) => file + ts(`import idOf, { User } from "../user";\n${code}`);
  // prettier-ignore
  table([
    ["right", using("const user: User = { id: 1 };\nidOf(user);"), [passes, passes, passes, passes]],
    ["wrong", using("idOf({ id: 'a' } as { id: string });"), [passes, fails("type-error"), passes, passes]],
    ["partial", file + ts("import { Role } from './user';\nlet role: Role;"), [passes, fragment, passes, passes]],
  ], checksOf, { gates: ["typescript", "test-runner"] });
});

// prettier-ignore
describe("what is under a code tag:", () => table([
  ["Java", ts("public static boolean isEven(int n) {\n  return n % 2 == 0;\n}"), [foreign]],
  ["SQL", py("SELECT name FROM users WHERE id = 1;"), [foreign]],
  ["Cython", py("import math\ndef f(int n):\n    return n"), [foreign]],
  ["JavaScript as Python", py("const n = 1;\nconsole.log(n);"), [foreign]],
  ["Python as JavaScript", js("def f(n):\n    return n"), [foreign]],
  ["printed text", py("The answer is 42."), [foreign]],
  ["one foreign line in Python", py("total = 0\nconst n = 1"), [fails("syntax-error")]],
  ["one foreign first line", py("let total = 0\nprint(total)") + js("int total = 0;\nconsole.log(total);"), [fails("syntax-error"), fails("syntax-error")]],
  ["a skeleton of a class, twice", py("class A:\n    def f(self):\n        # TODO\n        pass").repeat(2), [fragment, fragment]],
  ["a skeleton that throws", js("const f = (a) => {\n  // TODO\n  throw new Error('Not implemented');\n};"), [fragment]],
  ["one broken call", py("print('hi'"), [fails("syntax-error")]],
  ["prose among code", py("First add them\nprint(1 + 1)"), [fails("syntax-error")]],
  ["a signature after its imports", py("from typing import List\ndef f(a: List[int]) -> int:"), [fragment]],
  ["a comment for a value", py("reply = # your text") + js("if (/* condition */) {}"), [fragment, fragment]],
  ["dots for parameters", py("def f(...):\n    pass"), [fragment]],
  ["a type's name for a value", py("for item in list:\n    print(item)"), [fragment]],
  ["numbered versions", js("// Method 1\nconst f = () => 1;\n// Method 2\nconst f = () => 2;"), [fragment]],
  ["a skeleton", py("def solve(a):\n    # Your code here\n    pass") + js("function f(a) {\n  // TODO: implement\n}"), [fragment, fragment]],
  ["a skeleton that is filled in", py("def f():\n    pass  # TODO") + py("def f():\n    return 1"), [passes, passes]],
  ["a TODO in working code", py("def f():\n    return 1  # TODO: cache"), [passes]],
  ["an empty function with no such comment", py("def f():\n    pass"), [passes]],
  ["a sketch where tests need code", { content: py("def f():\n    # your code here"), tests: "assert f()" }, [fragment, fails("missing-code")]],
], checksOf));

// prettier-ignore
describe("an error:", () => table([
  ["that the next block shows", `${py("t = (1,)\nt[0] = 2")}Output:\n${fence("", "TypeError: no item assignment")}`, [meant]],
  ["that the prose above foretells", `The following code raises a ZeroDivisionError:\n${py("1 / 0")}`, [meant]],
  ["that the prose below foretells", `${js("null.a;")}This will throw an error.`, [meant]],
  ["that a comment marks", js("null.a; // ❌ cannot read it"), [meant]],
  ["other than the foretold one", `The following code raises a KeyError:\n${py("1 / 0")}`, [fails("runtime-error")]],
  ["in what is said to be the repair", `This no longer raises a ZeroDivisionError:\n${py("1 / 0")}`, [fails("runtime-error")]],
  ["beside a description of the function", `The following function throws an error on bad input:\n${py("''.splitt()")}This gives the error rate.`, [fails("runtime-error")]],
  ["of syntax, where any error is foretold", `This raises an error:\n${py("def f(x)\n    return 1")}`, [fails("syntax-error")]],
  ["that is foretold for other input", `${py("1 / 0")}This raises an error when the list is empty.`, [fails("runtime-error")]],
], checksOf));

describe("stated output:", () => {
  const differs = (stated, printed, line = undefined) => [
    {
      reason: "output-differs",
      message: expect.stringMatching(`Stated:\\s${stated}\nPrinted:\\s${printed}`),
      ...(line && { line }),
    },
  ];
  const shown = (code, output, lead = "Output:") => `${py(code)}\n${lead}\n\n${fence("text", output)}`;
  // prettier-ignore
  table([
    ["a block that differs", shown("print('Total:', 2 + 2)", "Total: 5"), differs("Total: 5", "Total: 4")],
    ["a list in another order", shown("print([2, 1])", "[1, 2]"), differs(".1, 2.", ".2, 1.")],
    ["a trailing comment", js("const n = 1;\nconsole.log(n + 1); // 3"), differs("3", "2", 3)],
    ["a comment whose value another line prints", py("print(1 > 0)  # True\nprint(1 > 2)  # Output: True"), differs("True", "False", 3)],
    ["a comment below, under the guard", py("if __name__ == '__main__':\n    print('a')\n    # Output: b"), differs("b", "a")],
    ["several lines of comment", py("print('a\\nb')\n# Output:\n# a\n# c"), differs("a\nc", "a\nb")],
    ["a transcript", py(">>> 1 + 1\n3"), differs("3", "2")],
    ["a word more", shown("print('5 is not prime')", "5 is prime"), differs("5 is prime", "5 is not prime")],
    ["a longer list", py("print([1, 1, 2])  # [1, 2]"), differs(".1, 2.", ".1, 1, 2.")],
    ["output on both streams", shown("import logging\nlogging.warning('low')\nprint(1)", "WARNING:root:low\n1"), []],
    ["a command to run", shown("print(1)", "./start a", "To print the result, run:"), []],
    ["colours, and remarks", py("print('\\033[31m2\\033[0m')\n# Output:\n# 2\n# Time complexity: O(1)") + py("print(2.5)  # Output: 2.5, a float\nprint(2)  # Result: division"), []],
    ["what is printed at the exit", shown("from typing import List\nclass A:\n    def __del__(self): print('bye')\nall: List[A] = [A()]\nprint('hi')", "hi\nbye"), []],
    ["what a generator prints as it is closed at the exit", shown("class Door:\n    def __enter__(self): print('hi')\n    def __exit__(self, *_): print('bye')\ndef walk():\n    with Door(): yield\nsteps = walk()\nnext(steps)", "hi\nbye"), []],
    ["the same words", shown("print('Total:', 4)", "$ python a.py\ntotal:   4"), []],
    ["other quotes and spacing", js("console.log({ a: ['b'] }); // {\"a\":[\"b\"]}"), []],
    ["fewer decimals, or separators", py("print(2 / 3)  # 0.67\nprint(4 / 2)  # 2\nprint(10 ** 6)  # Output: 1,000,000"), []],
    ["a set in another order", py("print({1, 2})  # {2, 1}"), []],
    ["a value with its reason", py("print(7 // 2)  # 3 (not 3.5)\nprint(1)  # Output: 1, because 2 is even"), []],
    ["a comment that describes", py("print(5)  # Print the 3 items\nprint(6)  # 2 times 3\nprint(7)  # Output: the sum"), []],
    ["a line that does not run", py("def f():\n    print(1)  # 2\nif False:\n    print(3)  # 3\nprint(0)"), []],
    ["a sample", shown("print(1)", "2", "Example output:"), []],
    ["an abridged one", shown("print(1)", "2\n..."), []],
    ["chance or time", shown("import random\nprint(random.random())", "0.5"), []],
    ["a block that is no output", shown("print(1)", "pip install a", "Install it:"), []],
    ["code that prints nothing", shown("def f():\n    print(1)", "1"), []],
    ["more output than is kept", shown("print('start')\nprint('x' * 20000)", "start"), []],
    ["output of the block that it builds on", py("def f():\n    return 1\nprint(9)") + py("print(f())  # 1"), []],
  ], warningsOf);

  test("changes no status", async () => {
    expect((await checkHere({ responses: [{ content: py("print(1)  # 2") }] })).status).toBe("passed");
  });
});

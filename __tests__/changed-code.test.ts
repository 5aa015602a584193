import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { describe, expect, test } from "vitest";
import { overlay } from "../src/change/overlay.js";
import { behavesDifferently } from "../src/languages/syntaxes.js";
import { ChangedCode } from "../src/project/probes/changed-code.js";
import { mutantsOf } from "../src/project/probes/mutants.js";
import { ROOT } from "./support/files.js";

const EMPTY = { list: async () => [], entries: async () => [], read: async () => undefined };
const treeOf = (files) => overlay(EMPTY, new Map(Object.entries(files)));

function changeOf(base, head) {
  const files = Object.keys({ ...base, ...head }).map((path) => ({
    path,
    status: !(path in head) ? "deleted" : path in base ? "modified" : "added",
    basePath: path in base ? path : undefined,
  }));
  return ChangedCode.of({ folder: ".", prefix: "", base: treeOf(base), head: treeOf(head), files });
}

const linesOf = ({ files }) =>
  files.flatMap(({ path, statements }) => statements.map(({ lines }) => `${path}:${lines.join()}`));

describe("the statements that a change writes", () => {
  const sum = "export function sum(a, b) {\n  return a + b;\n}\n";
  test.each([
    [
      "types",
      { "a.ts": sum },
      { "a.ts": "type N = number;\nexport function sum<T>(a: N, b: N): N {\n  return (a as N) + b!;\n}\n" },
    ],
    [
      "comments and layout",
      { "a.js": sum },
      { "a.js": "// Adds.\r\nexport function sum(a,b)\r\n{\r\n\treturn (a\r\n+ b)\r\n}" },
    ],
    [
      "needless brackets, in JavaScript",
      { "a.js": "f = x => x ? a.b : c * d + new E;\n" },
      { "a.js": "f = (x) => ((x) ? (a).b : (c * d) + new E());\n" },
    ],
    [
      "needless brackets and prefixes, in Python",
      { "a.py": "for a, b in c, d:\n    e = f(x for x in a), u'a', f'b', R'\\d', a if b else c * d + 1\n" },
      { "a.py": 'for (a, b) in (c, d):\n    e = (f((x for x in a)), "a", "b", r"\\d", (a) if b else (c * d) + 1,)\n' },
    ],
    ["a move to another file", { "a.js": sum }, { "a.js": 'export { sum } from "./b.js";\n', "b.js": sum }],
    ["a generated file", {}, { "a.js": `// @generated\n${sum}`, "dist/b.js": sum }],
    ["tests, scripts and examples", {}, { "a.test.js": sum, "scripts/b.js": sum, "examples/c.js": sum }],
    [
      "annotations and docstrings",
      { "a.py": "def f(a):\n    b = a\n" },
      { "a.py": 'def f(a: int) -> None:\n    """Doc."""\n    c: int\n    b: int = a\n' },
    ],
    [
      "what never runs under test",
      {},
      {
        "a.py":
          'import os\nif TYPE_CHECKING:\n    x = 1\nif t.TYPE_CHECKING:\n    y = 1\ndef f(): ...\ndef g():\n    raise NotImplementedError\nif __name__ == "__main__":\n    f()\n',
      },
    ],
  ])("leave out %s", async (_name, base, head) => {
    expect(linesOf(await changeOf(base, head))).toEqual([]);
  });

  test("have none for the body of a callback that does nothing", async () => {
    const { files } = await changeOf({}, { "a.js": "on(() => undefined);\non(() => done);\n" });
    expect(linesOf({ files })).toEqual(["a.js:1", "a.js:2", "a.js:2"]);
  });

  test.each([
    ["the changed line of a long statement", "f(\n  a,\n  b,\n);\n", "f(\n  a,\n  c,\n);\n", ["a.js:3"]],
    ["a statement that only loses a line", "f(\n  a,\n  b,\n);\n", "f(\n  a,\n);\n", ["a.js:1"]],
    ["a new condition, without the old code that it encloses", "f();\n", "if (a) {\n  f();\n}\n", ["a.js:1"]],
    ["a second copy of a statement", "f();\n", "f();\ng();\nf();\n", ["a.js:2", "a.js:3"]],
  ])("hold %s", async (_name, before, after, expected) => {
    expect(linesOf(await changeOf({ "a.js": before }, { "a.js": after }))).toEqual(expected);
  });

  test.each([
    ["a.js", "(a + b) * c", "a + b * c"],
    ["a.js", "f()", "f"],
    ["a.js", "f(g(a), b)", "f(g(a, b))"],
    ["a.js", "f(a)", "f[a]"],
    ["a.js", "[]", "{}"],
    ["a.js", "{ [a]: 1 }", "{ a: 1 }"],
    ["a.js", "(await a).b", "await a.b"],
    ["a.py", "not (a and b)", "not a and b"],
    ["a.py", "a[1:]", "a[:1]"],
    ["a.py", "(a,)", "(a)"],
    ["a.py", "[a for a in b]", "(a for a in b)"],
    ["a.py", '["a", "b"]', '["a" "b"]'],
    ["a.py", 'f"{a}"', '"{a}"'],
    ["a.py", 'r"\\b"', '"\\b"'],
    ["a.py", 'b"a"', '"a"'],
    ["a.go", "(a + b) * c", "a + b*c"],
    ["a.go", "a[1:]", "a[:1]"],
  ])("in %s tell %s from %s", async (path, before, after) => {
    const text = (value) => (path === "a.go" ? `package a; func f() { x = ${value} }\n` : `x = ${value}\n`);
    expect(linesOf(await changeOf({ [path]: text(before) }, { [path]: text(after) }))).toEqual([`${path}:1`]);
    expect(await behavesDifferently({ file: path, text: text(before) }, { file: path, text: text(after) })).toBe(true);
  });

  test("are not known of a file that does not parse, or is in another language", async () => {
    const { unread } = await changeOf({}, { "a.js": "if (", "b.rb": "puts 1" });
    expect(unread.map(({ path }) => path)).toEqual(["a.js", "b.rb"]);
  });
});

test.each([
  ["A.java", (value) => `class A { int f() { return ${value}; } }\n`],
  ["a.rs", (value) => `fn f() -> i32 { return ${value}; }\n`],
])("in %s, only brackets that regroup an expression are a change", async (file, text) => {
  const differs = (after) => behavesDifferently({ file, text: text("a + b * c") }, { file, text: text(after) });
  expect([await differs("(a + b) * c"), await differs("(a + (b * c))")]).toEqual([true, false]);
});

describe("mutants", () => {
  const mutantsIn = async (path, body) => {
    const text = path.endsWith(".py")
      ? `def f(a, b):\n${body.replace(/^/gm, "    ")}\n`
      : `function f(a, b) {\n${body}\n}\n`;
    return mutantsOf(await changeOf({}, { [path]: text })).mutants.map(
      ({ mutation, source }) => `${mutation.kind} ${source}`,
    );
  };

  test.each([
    [
      "a.js",
      "if (a && !b) a.push({ b });",
      ["delete a.push({ b });", "false a && !b", "true a && !b", "operand !b", "omit b"],
    ],
    ["a.js", "return a + 1;", ["empty a + 1", "arithmetic a + 1"]],
    ["a.js", "while (a < b) a++;", ["delete a++;", "false a < b", "boundary a < b"]],
    ["a.js", "setTimeout(() => { a.close(); }, b * 2);", ["delete a.close();"]],
    ["a.js", "// The fast path.\nif (a < 2) a.fill();", ["delete a.fill();"]],
    ["a.py", "if a < 2:\n    # This is cheaper.\n    a.fill()", ["delete a.fill()"]],
    ["a.js", "if (a > b) a = b;", ["delete a = b;", "false a > b", "true a > b"]],
    ["a.py", "c = a if a > b else b", ["false a > b", "true a > b"]],
    [
      "a.js",
      "if (b === a) return;\nif (a > b) throw a;",
      ["false b === a", "false a > b", "true b === a", "true a > b"],
    ],
    ["a.js", "const c = { fixed: { size: 1 }, given: { size: a } };", ["omit given: { size: a }", "omit size: a"]],
    ["a.js", "if (a.isAdmin) b.clear();", ["delete b.clear();", "false a.isAdmin", "true a.isAdmin"]],
    ["a.js", "if (a.limit) b.limit = a.limit;", ["delete b.limit = a.limit;", "false a.limit"]],
    ["a.js", "if (!a || a.done) throw b;", ["false !a || a.done", "true !a || a.done", "operand a.done"]],
    ["a.py", "if a[KEY]:\n    b.run(KEY)", ["delete b.run(KEY)", "false a[KEY]"]],
    ["a.py", "if a is None:\n    raise b", ["true a is None"]],
    ["a.py", "if len(a) > 1:\n    raise b", ["false len(a) > 1", "true len(a) > 1", "boundary len(a) > 1"]],
    ["a.js", 'if (!a.includes("?")) return a;', ["empty a", 'true !a.includes("?")']],
    ["a.js", "if (!a.id) return;\nb(a.id);", ["delete b(a.id);", "true !a.id"]],
    ["a.js", "while (a < b.length) break;", ["false a < b.length"]],
    ["a.js", "while (a.length < 8) break;", ["false a.length < 8", "boundary a.length < 8"]],
    ["a.py", 'if "x" not in a:\n    return []', ["empty []", 'true "x" not in a']],
    ["a.py", 'c = "Did you mean it?" if a else ""', []],
    ["a.py", "a.log_in(b)", ["delete a.log_in(b)"]],
    ["a.js", "a.login(b);", ["delete a.login(b);"]],
    ["a.py", "a.b = g(key=b)", ["delete a.b = g(key=b)", "omit key=b"]],
    ["a.py", "return a or b == 1", ["false a or b == 1", "true a or b == 1", "operand a", "operand b == 1"]],
  ])("in %s: %s", async (path, body, expected) => {
    expect(await mutantsIn(path, body)).toEqual(expected);
  });

  test.each([
    ["a.js", 'if (a > 1) { this.logger.info("got", a + 1); console.log(b); }'],
    ["a.js", "a.output = parse.fastPath(b);"],
    ["a.py", "a.timer = set_timeout(b)"],
    ["a.js", "sleep(a * 2); a.timeoutMs = b * 1000; a.cache.set(a, b);"],
    ["a.js", 'throw new TypeError(a ? "one" : "two " + b);'],
    ["a.js", 'const message = a ? "one" : "two"; const text = "a" + b;'],
    ["a.py", 'if a > 1:\n    warnings.warn("old", stacklevel=a + 1)\ntime.sleep(b * 2)'],
    ["a.py", 'c = a\nraise ValueError("one" if a else "two" + b)'],
    ["a.py", "def __repr__(self):\n    return a + b"],
  ])("are not made in %s: %s", async (path, body) => {
    expect(await mutantsIn(path, body)).toEqual([]);
  });
});

test("our own source still parses with probes, on the same lines, and with every switch", async () => {
  const paths = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) =>
    /^(support|sandbox).*\.ts$|\.py$/.test(path),
  );
  const head = Object.fromEntries(
    paths.map((path, index) => [`f${index}.${path.split(".").at(-1)}`, readFileSync(join(ROOT, "src", path), "utf8")]),
  );
  const code = await changeOf({}, head);
  const [probed, switched] = [await code.probed(), mutantsOf(code).tree];
  const python = [];
  for (const { path, text } of code.files) {
    const [first, second] = [String(await probed.read(path)), String(await switched.read(path))];
    const lines = first.split("\n");
    const wordsOf = (line) => line.match(/\w+/g) ?? [];
    expect(
      text.split("\n").filter((line, index) => wordsOf(line).some((word) => !lines[index].includes(word))),
    ).toEqual([]);
    if (path.endsWith(".py")) python.push(first, second);
    else for (const each of [first, second]) parse(each, { sourceType: "module", plugins: ["typescript"] });
  }
  const compile = "import json, sys\nfor text in json.load(sys.stdin): compile(text, 'probed', 'exec')";
  expect(python.length).toBeGreaterThan(20);
  expect(spawnSync("python3", ["-c", compile], { input: JSON.stringify(python), encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

import { describe, expect, test } from "vitest";
import { inNode, inPython, judge, PASTES, python, script } from "../support/regression.js";

const only = (project) => judge({ ...project, gates: ["regression"] });

describe("an assertion in a callback or a loop", () => {
  const router = (condition, part = "path") => `let handler;
exports.on = (own) => { handler = own; };
exports.visit = (path) => {
  if (${condition}) handler(${part});
};
`;
  const ROUTE = `test("a", (t) => {
  t.plan(2);
  lib.on((path) => {
    t.assert.equal(path.length, 2);
    t.assert.equal(path, "ab");
  });
  lib.visit("ab");
});\n`;

  test.each([
    ["is no longer reached", router("path.length <= 100"), /was `\d{3}`\. The test no longer gets that value\./],
    ["sees another value", router("true", "path.trim()"), /`path\.length` was `\d`\. It is now `\d`\./],
  ])("%s, and its test can be pasted", async (_name, after, expected) => {
    const found = await only(script(router("true"), after, ROUTE));
    expect(found.said).toEqual([expect.stringMatching(expected)]);
    expect(inNode(found)).toEqual(PASTES);
  });

  const parts = (part) =>
    `exports.each = (text, use, seen = []) => text.split(",").forEach((each) => use((seen.push(${part}), seen)));\n` +
    "exports.later = (text) => ({ on(use) { this.use = use; }, fire() { exports.each(text, this.use); } });\n";
  test.each([
    ["is set off by a later call", 'const bus = lib.later("a,b");\nbus.on((all) => assert.ok(all));\nbus.fire();'],
    [
      "has its call in a loop",
      'for (const text of ["aaaaa,bbbbb,ccccc", "d,e"]) lib.each(text, (all) => assert.ok(all));',
    ],
  ])("%s, and sees a list that goes on growing", async (_name, body) => {
    const found = await only(script(parts("each"), parts("each.trim()"), `test("a", () => {\n${body}\n});\n`));
    expect(inNode(found)).toEqual(PASTES);
  });

  test("gets fewer items from a generator in Python", async () => {
    const source = (filter) => `def sizes(texts):\n    return (len(text) for text in texts${filter})\n`;
    const tests = 'def test_sizes(self):\n    for size in lib.sizes(["a"]):\n        self.assertEqual(size, 1)';
    const found = await only(python(source(""), source(" if text"), tests));
    expect(found.said).toEqual([expect.stringMatching(/After `lib\.sizes\(\[""/)]);
    expect(inPython(found)).toEqual(PASTES);
  });

  test("is left to the change where its own test needs the callback to go", async () => {
    const skips = 'test("b", () => {\n  lib.on(() => assert.fail());\n  lib.visit("");\n});\n';
    const project = script(router("true"), router('path !== ""'), ROUTE, skips);
    expect((await judge(project)).said).toEqual([]);
  });
});

describe("code that a test expects to fail", () => {
  const PORT = 'def test_port(self):\n    with self.assertRaises(ValueError):\n        lib.port("x")';
  const port = (message, value = "int(text)") =>
    `def port(text):\n    if not text.isdigit():\n        raise ValueError(${message})\n    return ${value}\n`;
  const throwing = (message, prefix = "") =>
    `exports.port = ${prefix}(text) => {\n  if (!/^\\d+$/.test(text)) throw new Error(${message});\n  return +text;\n};\n`;

  test("is shown in Python where its message has lost a value", async () => {
    const found = await only(python(port('"%s is no port" % text'), port('"{text} is no port"'), PORT));
    expect(found.said).toEqual([
      expect.stringMatching(
        /^lib\.py:3 .* failed with `ValueError: .* is no port`\. It now fails with `ValueError: \{text\}/,
      ),
    ]);
    expect(inPython(found)).toEqual(PASTES);
  });

  test.each([
    ["throws", "", 'test("a", () => assert.throws(() => lib.port("x")));\n'],
    ["rejects", "async ", 'test("a", async () => {\n  await assert.rejects(lib.port("x"));\n});\n'],
    [
      "rejects after a wait",
      "async ",
      'test("a", async () => {\n  await assert.rejects(async () => { await null; await lib.port("x"); });\n});\n',
    ],
  ])("is shown where it %s with such a message", async (_name, prefix, tests) => {
    const [before, after] = ['text + " is no port"', '"${text} is no port"'].map((each) => throwing(each, prefix));
    const found = await only(script(before, after, tests));
    expect(found.said).toEqual([expect.stringContaining("It now fails with `Error: ${text} is no port`")]);
    expect(inNode(found)).toEqual(PASTES);
  });

  test("may fail in other words, which may speak of `None` or repeat the input", async () => {
    const tests = `${PORT}\ndef test_field(self):\n    with self.assertRaises(ValueError):\n        lib.port("{x}")`;
    const { said } = await only(python(port('"no port"'), port('f"{text} is None, or no %d"'), tests));
    expect(said).toEqual([]);
  });

  test("is not said to be the same for its message alone", async () => {
    const source = (status) =>
      `def port(text):\n    error = ValueError("no")\n    error.status = ${status}\n    raise error\n`;
    const tests = `def test_port(self):\n    with (\n        self.assertRaises(ValueError) as raised\n    ):\n        lib.port("x")
    self.assertEqual(raised.exception.status, 400)`;
    const { told } = await only(python(source("400"), source('400 if text == "x" else 500'), tests));
    expect(told).toEqual([expect.stringMatching(/^skipped: [^]*look at nothing that can be compared/)]);
  });

  test("may have the placeholder that a new test expects", async () => {
    const old = 'test("a", () => assert.equal(lib.port("1"), 1));\n';
    const added = 'test("b", () => assert.throws(() => lib.port("x"), /{port}/));\n';
    expect((await judge(script(throwing('"no"'), throwing('"Use {port}"'), old, added))).said).toEqual([]);
  });

  test("lends its input, of which a variation is accepted", async () => {
    const source = (body) =>
      `def share(count):\n    if count < 0:\n        raise ValueError("negative")\n    return ${body}\n`;
    const tests = "def test_share(self):\n    with self.assertRaises(ValueError):\n        lib.share(-1)";
    const found = await only(
      python(source("count and 6 // count").replace("< 0", "<= -1"), source("6 // count"), tests),
    );
    expect(found.said).toEqual([expect.stringContaining("`lib.share(0)` returned `0`. It now raises `ZeroDivision")]);
    expect(inPython(found)).toEqual(PASTES);
  });
});

test("code that a test expects not to fail lends its input", async () => {
  const source = (body) => `exports.first = (text) => ${body};\n`;
  const tests = 'test("a", () => assert.doesNotThrow(() => lib.first("ab")));\n';
  const found = await only(script(source("text.charAt(0).trim()"), source("text[0].trim()"), tests));
  expect(found.said).toEqual([expect.stringContaining('`lib.first("")` returned `""`. It now throws `TypeError')]);
  expect(inNode(found)).toEqual(PASTES);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extractCodeBlocks } from "../src/index.js";
import { fence } from "./support/files.js";
import { checkHere, checksOf, passes } from "./support/sandboxes.js";

const judge = async (content) => checksOf(await checkHere({ responses: [{ content }] }));

describe.each(["response", "document"])("in a %s", (dialect) => {
  const blocksOf = (text) => extractCodeBlocks(text, { dialect });

  test.each(["\n", "\r\n", "\r"])("finds the same block with the line end %j", (end) => {
    const text = ["\uFEFF```ts", 'const port: number = "80";', "```", ""].join(end);
    expect(blocksOf(text)).toMatchObject([
      { language: "ts", code: 'const port: number = "80";', line: 1, codeLine: 2, closed: true },
    ]);
  });

  test("takes a fence within a longer fence for text", () => {
    const text = "````md\n```ts\nnot code\n```\n````\n\n~~~js\nconsole.log(1);\n~~~\n";
    expect(blocksOf(text)).toMatchObject([{ language: "md" }, { language: "js", code: "console.log(1);", line: 7 }]);
  });

  test("finds nothing in a comment", () => {
    expect(blocksOf("Text\n<!--\n```js\nyour example here\n\n```\n-->\n")).toEqual([]);
  });

  test.each([
    ["```js\nfunction half(n) {\n", false],
    ["```js\nhalf()", false],
    ["```js", false],
    ["> ```js\n> half()\n\ntext", false],
    ["```js\n```", true],
    ["```js\n\n```\n", true],
  ])("knows whether %j is closed", (text, closed) => {
    expect(blocksOf(text)).toMatchObject([{ closed }]);
  });

  test("keeps the code and the line of a block at any depth", () => {
    const codeLine = fc.stringMatching(/^[ a-z>*#=-]{0,12}[a-z]$/);
    const containers = fc.array(fc.constantFrom(["> ", "> "], ["- ", "  "], ["1. ", "   "]), { maxLength: 4 });
    fc.assert(
      fc.property(
        fc.array(codeLine, { minLength: 1 }),
        containers,
        fc.constantFrom("```", "~~~", "`````"),
        fc.nat(5),
        (code, nesting, mark, above) => {
          const prefix = (index) => nesting.map((pair) => pair[Math.min(index, 1)]).join("");
          const text =
            "\n".repeat(above) + [`${mark}js`, ...code, mark].map((line, index) => prefix(index) + line).join("\n");
          expect(blocksOf(text)).toMatchObject([{ code: code.join("\n"), line: above + 1, closed: true }]);
        },
      ),
      { seed: 1 },
    );
  });

  test("refuses nesting that the parser would drop", () => {
    expect(() => blocksOf(`${"> ".repeat(150)}\`\`\`js\n`)).toThrow(/nested/);
  });
});

test.each([
  [" Python ", "python", false],
  ['ts title="a ignore.ts"', "ts", false],
  ["js{1,3}", "js", false],
  ["{.python .numberLines}", "python", false],
  ["python:src/main.py", "python", false],
  ["main.py", "py", false],
  ["ts ignore", "ts", true],
  ["ts, ignore", "ts", true],
  ["py no-run", "py", true],
  ["js,no_run", "js", true],
])("reads the info string %j", (info, language, noRun) => {
  expect(extractCodeBlocks(fence(info, "x"))).toMatchObject([{ language, noRun }]);
});

test("sees through a response's tags, and leaves out its drafts", () => {
  const text = `<think>\n${fence("js", "draft")}</think>\n<answer>\n${fence("js", "final")}</answer>`;
  expect(extractCodeBlocks(text)).toMatchObject([{ code: "final", line: 7 }]);
});

test("gives `language` to bare code and untagged fences only", () => {
  const docstring = 'def f():\n    """\n```\nf()\n```\n    """\n';
  expect(extractCodeBlocks(docstring, { language: "Python" })).toMatchObject([
    { language: "python", code: docstring, codeLine: 1 },
  ]);
  expect(extractCodeBlocks(fence("", "a") + fence("sh", "b"), { language: "py" })).toMatchObject([
    { language: "py" },
    { language: "sh" },
  ]);
  expect(extractCodeBlocks("x = 1")).toEqual([]);
});

test("runs a block in a quote and in a list", async () => {
  const text =
    "> [!NOTE]\n> ```js\n> console.log(2 > 1);\n> ```\n\n1. Step\n   ```js\n   console.log(2 > 1);\n   ```\n";
  expect(await judge(text)).toMatchObject([
    { ...passes, line: 2 },
    { ...passes, line: 7 },
  ]);
});

test("runs a block that has a fence in a string", async () => {
  const text = fence("python", 'mark = "```"\nassert len(mark) == 3') + fence("python", "print(2)");
  expect(await judge(text)).toMatchObject([passes, passes]);
});

test("runs blocks with attributes, and lists the marked ones as skipped", async () => {
  const text =
    fence(" python ", "print(1)") +
    fence('ts title="a.ts"', "Date.now();") +
    fence("ts ignore", "!") +
    fence("ts, ignore", "!");
  const marked = { status: "skipped", reason: "marked-no-run" };
  expect(await judge(text)).toMatchObject([passes, passes, marked, marked]);
});

test("runs every alias, in any letter case", async () => {
  const tags = ["TS", "tsx", "TypeScript", "js", "JSX", "mjs", "cjs", "JavaScript", "py", "Python3"];
  expect(await judge(tags.map((tag) => fence(tag, "[].x.y")).join(""))).toMatchObject(
    tags.map(() => ({ reason: "runtime-error" })),
  );
});

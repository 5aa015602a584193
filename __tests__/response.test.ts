import { describe, expect, test } from "vitest";
import { check } from "../src/index.js";
import { fence } from "./support/files.js";
import { repositoryWith } from "./support/repository.js";
import { checkHere, checksOf, fails, passes, warningsOf } from "./support/sandboxes.js";
import { GITHUB_TOKEN } from "./support/secrets.js";

const gates = ["response"];
const judge = (content, config = {}, record = {}) => check({ gates, config, responses: [{ content, ...record }] });
const placesOf = (items) =>
  items.filter(({ reason }) => reason).map(({ file, line, reason }) => `${file}:${line} ${reason}`);

async function judgeChange(base, head, options = {}) {
  const repository = repositoryWith(base);
  repository.commit(head);
  const report = await check({ gates, cwd: repository.path, base: "main", ...options });
  return { report, failures: placesOf(checksOf(report)), warnings: placesOf(warningsOf(report)) };
}

describe("a response", () => {
  // prettier-ignore
  test.each([
    ["", fails("empty")],
    [" \n```js\n```\n", fails("empty")],
    ["<think>Hm.</think>\n", fails("empty")],
    ["<think>First I will", fails("cut-off", 1)],
    ["I’m sorry, but I can’t help with that.", fails("refusal")],
    ["As an AI language model, I am unable to write that program.", fails("refusal")],
    ["I can't help but notice that the error is in your config. Remove the comma.", passes],
    ["I apologize, but I'm not comfortable writing that.", fails("refusal")],
    ["I'm sorry. That would be harmful. I cannot help with that.", fails("refusal")],
    ["I cannot provide an exact number without the data, but it is O(n). Use a heap.", passes],
    [`I can't write to your disk. Run this:\n${fence("", "npm install express")}`, passes],
    ...["// ... rest of your code remains the same", "// ... everything else stays the same", "// ... same as above ...", "f(); // ... rest of the code unchanged"]
      .map((comment) => [fence("js", comment), fails("elided-code", 2)]),
    ["This cannot fail.", passes],
    [`I can't provide a real key, but here is the code:\n${fence("js", "run();")}`, passes],
    ["Here:\n```js\nfunction half(n) {\n", fails("cut-off", 2)],
    ["```js\nrun();```", passes],
    [fence("js", "a();\n// ... rest of the code unchanged"), fails("elided-code", 3)],
    [fence("py", "class A:\n    # ... (existing methods)\n    pass"), fails("elided-code", 3)],
    [fence("tsx", "<p>\n{/* ...existing code... */}\n</p>"), fails("elided-code", 3)],
    [fence("go", "// Rest of the implementation remains the same"), fails("elided-code", 2)],
    [fence("js", "// ... rest of your code"), passes],
    [fence("js", "// The rest of the code assumes sorted input.\nrun();"), passes],
    [fence("js", "// other methods are unchanged\nexpect(a.b).toBe(1);"), passes],
    [fence("js", "// Loading...\nconst { a, ...rest } = b;"), passes],
    [fence("py", 'PROMPT = """\n# ... existing code ...\n"""'), passes],
    [fence("js no-run", "// ... existing code ..."), passes],
    [fence("js", "<<<<<<< HEAD\na();\n=======\nb();\n>>>>>>> main"), fails("conflict-marker", 2)],
    [fence("text", "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main"), passes],
    [`Use\n${GITHUB_TOKEN}`, fails("secret", 2)],
  ])("%j", async (content, expected) => expect(checksOf(await judge(content))).toMatchObject([expected]));

  test("that is clean has still run no code", async () => {
    expect(await judge("Only prose.")).toMatchObject({ status: "skipped", message: "no code was run" });
  });

  test("a fence without an opener is found on its line, and is no pass", async () => {
    const responses = [{ content: "const n = 1;\n```\n" }, { content: "```js\nfunction half(n) {\n" }];
    const report = await checkHere({ gates: undefined, responses });
    expect(warningsOf(report)).toMatchObject([{ subject: "response-1", reason: "stray-fence", line: 2 }]);
    expect(report.gates[0].checks[1]).toMatchObject(fails("cut-off", 1, "unclosed"));
    expect(report.subjects.map(({ status }) => status)).toEqual(["skipped", "failed"]);
  });
});

test("an empty description is no fault, and a secret in one warns", async () => {
  expect(await check({ gates, description: "" })).toMatchObject({ gates: [{ checks: [], warnings: [] }] });
  const report = await check({
    gates,
    description: `I can't help.\n${GITHUB_TOKEN}\n\`\`\`js\n// ... existing code ...`,
  });
  expect(report.gates).toMatchObject([{ checks: [], warnings: [{ reason: "secret" }] }]);
});

describe("a change", () => {
  test("is judged by the lines that it adds", async () => {
    const old = `// ... existing code ...\nconst key = "${GITHUB_TOKEN}";\n`;
    const { failures, report } = await judgeChange(
      { "old.js": old, "edited.py": "a = 1\r\n" },
      {
        "old.js": `${old}run();\n`,
        "edited.py": "a = 1\r\n# ... rest of the file unchanged\r\n",
        "fenced.ts": fence("ts", "run();"),
        "fenced.yml": fence("yaml", "a: 1"),
        "größe.json": '{\n<<<<<<< HEAD\n"a": 1\n=======\n>>>>>>> main\n}',
        ".env": `TOKEN=${GITHUB_TOKEN}\n`,
        "image.dat": Buffer.from(`\0${GITHUB_TOKEN}`),
      },
    );
    expect(failures).toEqual([
      ".env:1 secret",
      "edited.py:2 elided-code",
      "fenced.ts:1 stray-fence",
      "fenced.yml:1 stray-fence",
      "größe.json:2 conflict-marker",
    ]);
    expect(report.subjects.map(({ id }) => id)).not.toContain("old.js");
  });

  test("may hold all of these as data", async () => {
    const marks = "\n```js\n// ... existing code ...\n```\n<<<<<<< HEAD\n";
    const { failures, warnings } = await judgeChange(
      {},
      {
        "prompt.py": `PROMPT = """${marks}"""\n`,
        "prompt.js": `const tick = /\`/;\nconst prompt = \`${marks.replaceAll("`", "\\`")}\`;\n/*${marks}*/\n`,
        "issue.yml": "body: |\n  ```js\n  run();\n  ```\n",
        "README.md": `Title\n=======\n\`\`\`\`text${marks}\`\`\`\`\n`,
        "prompt.jinja": fence("js", "run();"),
        "test/fixtures/merge.js": marks,
      },
    );
    expect([failures, warnings]).toEqual([[], []]);
  });

  test("only warns of a secret in a test or a document", async () => {
    const { failures, warnings } = await judgeChange({}, { "a.test.js": GITHUB_TOKEN, "docs/a.md": GITHUB_TOKEN });
    expect([failures, warnings]).toEqual([[], ["docs/a.md:1 secret", "a.test.js:1 secret"]]);
  });
});

describe("a rule", () => {
  const noDebugger = { name: "no-debugger", forbid: "\\bdebugger\\b", message: "Remove it." };

  test("forbids a pattern in code, and not in prose", async () => {
    const content = `I removed a debugger.\n${fence("js", "a();\ndebugger;")}`;
    expect(checksOf(await judge(content, { rules: [noDebugger] }))).toMatchObject([
      { ...fails("rule", 4, "Remove it."), name: "rule no-debugger" },
    ]);
    expect(checksOf(await judge(content, { rules: [{ ...noDebugger, in: "text" }] }))).toHaveLength(2);
  });

  test("requires a pattern, of its agents only", async () => {
    const config = { rules: [{ name: "fields", require: "^## fields", "ignore-case": true, agents: ["EARTH"] }] };
    const statusOf = async (content, agent) => (await judge(content, config, { agent })).gates[0].status;
    expect([
      await statusOf("Spec", "EARTH"),
      await statusOf("Spec\n## Fields", "EARTH"),
      await statusOf("Spec", "MARS"),
    ]).toEqual(["failed", "passed", "passed"]);
  });

  test("applies to the added lines of its files", async () => {
    const rules = [
      { ...noDebugger, files: ["src/**"] },
      { name: "header", require: "SPDX", files: ["*.py"], severity: "warn" },
    ];
    const head = { "src/a.js": "debugger;\nb();\ndebugger; // new\n", "tools/b.js": "debugger;\n", "c.py": "c = 1\n" };
    const { failures, warnings } = await judgeChange({ "src/a.js": "debugger;\n" }, head, { config: { rules } });
    expect([failures, warnings]).toEqual([["src/a.js:3 rule"], ["c.py:undefined rule"]]);
  });

  test("sees a change that only deletes, and leaves out the files that `!` names", async () => {
    const rules = [{ name: "header", require: "SPDX", files: ["src/**", "!src/old/**"] }];
    const head = { "src/a.js": "a();\n", "src/old/b.js": "b();\n", "c.js": "c();\n" };
    const { failures } = await judgeChange({ "src/a.js": "// SPDX\na();\n" }, head, { config: { rules } });
    expect(failures).toEqual(["src/a.js:undefined rule"]);
  });

  test("whose pattern would never end is an error, and no verdict on the code", async () => {
    const responses = Array.from({ length: 100 }, () => ({ content: `${"a".repeat(60)}!` }));
    const report = await check({ gates, responses, config: { rules: [{ name: "slow", forbid: "^(a+)+$" }] } });
    expect(new Set(checksOf(report).map(({ status, reason }) => `${status} ${reason}`))).toEqual(
      new Set(["error slow-pattern"]),
    );
  });

  test.each([
    [{ name: "a", forbid: "(" }, '"rules.0.forbid" is not valid: Invalid regular expression'],
    [{ name: "a" }, "expected forbid or require"],
    [{ name: "a", forbid: "a", severity: "stopp" }, 'Did you mean "stop"?'],
    [{ name: "a", forbid: "a", file: ["a"] }, 'Did you mean "files"?'],
  ])("%j is a config error", (rule, message) => expect(judge("text", { rules: [rule] })).rejects.toThrow(message));
});

test.each([
  '"\\',
  "`\\",
  "/[",
  "(/",
  "sk-",
  "eyJ",
  "://a:",
  "-----BEGIN PRIVATE KEY-----",
  "api_key",
  "// ... a ",
  " ",
])("a megabyte of %j ends", async (unit) => {
  const content = fence("js", `// ... existing code ...\n${unit.repeat(1e6 / unit.length)}`);
  expect(checksOf(await judge(content))).toContainEqual(expect.objectContaining(fails("elided-code", 2)));
});

test("a megabyte of fences is refused for its count of blocks", async () => {
  await expect(judge(fence("js", "```\n".repeat(250_000)))).rejects.toThrow(
    /code blocks to judge, and the limit is 1000/,
  );
});

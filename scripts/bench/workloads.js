// What the speed benchmarks run. It is all made here, so the baselines may run it without isolation.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const BLOCKS = {
  js: [
    (n) => `function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nconsole.log(fib(10) + ${n});`,
    (n) =>
      `class Stack {\n  items = [];\n  push(item) { this.items.push(item); }\n}\nconst stack = new Stack();\nstack.push(${n});\nconsole.log(stack);`,
    (n) =>
      `const words = "a b a ${n}".split(" ");\nconsole.log(words.reduce((all, word) => all.set(word, 1), new Map()));`,
    (n) =>
      `const path = require("node:path");\nasync function main() {\n  console.log(path.join("a", await "${n}"));\n}\nmain();`,
  ],
  py: [
    (n) => `def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n\nprint(fib(10) + ${n})`,
    (n) =>
      `class Stack:\n    def __init__(self):\n        self.items = []\n\nstack = Stack()\nstack.items.append(${n})\nprint(stack.items)`,
    (n) => `from collections import Counter\n\nprint(Counter("a b a ${n}".split()))`,
    (n) => `import math\n\ntry:\n    print(math.sqrt(${n}))\nexcept ValueError:\n    print("negative")`,
    (n) => `from dataclasses import dataclass\n\n@dataclass\nclass Point:\n    x: int\n\nprint(Point(${n}))`,
    (n) => `import random\nfrom datetime import date\n\nprint(date(2024, 1, random.randint(1, 28)), ${n})`,
  ],
  ts: [
    (n) => `function first<T>(items: T[]): T | undefined {\n  return items[0];\n}\nconsole.log(first([${n}]));`,
    (n) =>
      `interface User { id: number; name: string }\nconst users: User[] = [{ id: ${n}, name: "a" }];\nconsole.log(users.map(({ name }) => name));`,
    (n) =>
      `enum Level { Low, High }\nclass Alarm {\n  constructor(readonly level: Level, readonly id: number) {}\n}\nconsole.log(new Alarm(Level.High, ${n}));`,
    (n) =>
      `async function load(id: number): Promise<Map<string, number>> {\n  return new Map([["id", id]]);\n}\nload(${n}).then(console.log);`,
  ],
};

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Distinct blocks, each as a file, as a record of responses.jsonl, and in doc.md. */
export function writeBlocks(folder, count, tags) {
  const blocks = Array.from({ length: count }, (_, n) => {
    const tag = tags[n % tags.length];
    const code = BLOCKS[tag][Math.floor(n / tags.length) % BLOCKS[tag].length](n);
    return { tag, code, file: `${n}.${tag}`, fence: `\`\`\`${tag}\n${code}\n\`\`\`\n` };
  });
  writeFiles(folder, {
    ...Object.fromEntries(blocks.map(({ file, code }) => [file, code])),
    "responses.jsonl": blocks.map(({ fence }) => `${JSON.stringify({ content: `Try this:\n\n${fence}` })}\n`).join(""),
    "doc.md": blocks.map(({ fence }) => fence).join("\n"),
  });
  return blocks;
}

/** A repository with `base` committed on main, and `change` committed on a branch. */
export function writeRepository(folder, base, change) {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", ...args], { cwd: folder });
  mkdirSync(folder, { recursive: true });
  git("init", "--quiet", "--initial-branch", "main");
  for (const files of [base, change]) {
    if (files === change) git("checkout", "--quiet", "-b", "change");
    writeFiles(folder, files);
    git("add", "--all");
    git("commit", "--quiet", "--no-gpg-sign", "--message", "change");
  }
  return folder;
}

const SUITE_FILES = 20;
const DATA_FILES = 2200;

const testOf = (name, body) => `it("${name}", async () => {\n  ${body}\n});\n`;
const header = (n) => `const assert = require("node:assert");\nconst clamp = require("../src/clamp-${n}.js");\n`;

/** A mocha project of 45 MB whose tests take 10 s, and a fix with one new test. */
export function writeProject(folder) {
  const range = (count) => Array.from({ length: count }, (_, n) => n);
  const wait = `await new Promise((resolve) => setTimeout(resolve, ${10_000 / SUITE_FILES}));`;
  const slowTest = (n) =>
    header(n) + testOf(`keeps ${n} in range`, `${wait}\n  assert.equal(clamp(${n} + 99, 0, 9), 9);`);
  const data = (n) => createHash("shake256", { outputLength: 10_240 }).update(String(n)).digest("hex");
  const manifest = JSON.stringify({ name: "app", scripts: { test: "mocha" }, devDependencies: { mocha: "11.7.1" } });
  writeFiles(folder, { "package.json": manifest });
  execFileSync("npm", ["install", "--package-lock-only", "--no-audit"], { cwd: folder });
  const base = Object.fromEntries([
    [".gitignore", "node_modules\n"],
    ...range(DATA_FILES).map((n) => [`data/${n % 50}/${n}.dat`, data(n)]),
    ...range(SUITE_FILES).flatMap((n) => [
      [`src/clamp-${n}.js`, "module.exports = (value, low, high) => Math.min(value, high);\n"],
      [`test/clamp-${n}.test.js`, slowTest(n)],
    ]),
  ]);
  return writeRepository(folder, base, {
    "src/clamp-0.js": "module.exports = (value, low, high) => Math.max(low, Math.min(value, high));\n",
    "test/clamp-0.test.js": slowTest(0) + testOf("raises a low value", "assert.equal(clamp(-1, 0, 9), 0);"),
  });
}

/** A fix with one test, beside `count` files that nothing reads. */
export function writeSmallFix(folder, count) {
  const others = Array.from({ length: count }, (_, n) => [`data/${n % 500}/${n}.txt`, `${n} `.repeat(200)]);
  const base = {
    "package.json": JSON.stringify({ scripts: { test: "node --test a.test.js" } }),
    "a.js": "exports.a = 1;\n",
  };
  const test = 'require("node:test")("is two", () => require("node:assert").equal(require("./a.js").a, 2));\n';
  return writeRepository(
    folder,
    { ...base, ...Object.fromEntries(others) },
    { "a.js": "exports.a = 2;\n", "a.test.js": test },
  );
}

/** A project with a lock file, and the tools that an application usually has. */
export function writeApplication(folder) {
  const devDependencies = { eslint: "9", jest: "29", typescript: "5", vite: "6", express: "4", react: "19" };
  writeFiles(folder, { "package.json": JSON.stringify({ name: "app", devDependencies }) });
  execFileSync("npm", ["install", "--package-lock-only", "--no-audit"], { cwd: folder });
  return writeRepository(folder, { "a.js": "exports.a = 1;\n" }, { "a.js": "exports.a = 2;\n" });
}

const MODULES = 100;
const FUNCTIONS = 25;
const CHANGED_MODULES = 10;

/** How each language writes a module's import, a function of six lines, and a project with one test. */
const DIALECTS = {
  py: {
    path: (n) => `shop/part_${n}.py`,
    imports: (n) => `from shop.part_${n} import step_${n}_0 as earlier\n`,
    define: (name, more) =>
      `def ${name}(items${more}):\n    total = 0\n    for item in items:\n        total += len(str(item))\n    return total\n\n`,
    project: {
      "requirements.txt": "",
      "shop/__init__.py": "",
      "test_shop.py": "import unittest\nclass Shop(unittest.TestCase):\n    def test_runs(self):\n        pass\n",
    },
  },
  ts: {
    path: (n) => `src/part-${n}.ts`,
    imports: (n) => `export { step_${n}_0 as earlier } from "./part-${n}";\n`,
    define: (name, more) =>
      `export function ${name}(items: unknown[]${more}) {\n  let total = 0;\n  for (const item of items)\n    total += String(item).length;\n  return total;\n}\n`,
    project: {
      "package.json": JSON.stringify({ name: "shop", scripts: { test: "node --test shop.test.js" } }),
      "shop.test.js": 'require("node:test")("runs", () => {});\n',
    },
  },
};

/** A project of 100 modules, and a change that adds a function to 10. With `altersCalls`, one also gains a parameter. */
export function writeModules(folder, language, altersCalls) {
  const { path, imports, define, project } = DIALECTS[language];
  const modules = (count, functions, more) =>
    Array.from({ length: count }, (_, index) => {
      const n = MODULES - 1 - index;
      const own = Array.from({ length: functions }, (_, step) => define(`step_${n}_${step}`, step === 0 ? more : ""));
      return [path(n), (n > 0 ? imports(Math.floor(n / 2)) : "") + own.join("")];
    });
  const changed = modules(CHANGED_MODULES, FUNCTIONS + 1, altersCalls ? ", start" : "");
  if (altersCalls) changed[0][1] += `\nstep_${MODULES - 1}_0([], 0)\n`;
  const base = { ...project, ...Object.fromEntries(modules(MODULES, FUNCTIONS, "")) };
  return writeRepository(folder, base, Object.fromEntries(changed));
}

const BUSY_TESTS = 300;

/** A function that prices a line of an order, before and after it gains a discount, and tests that price long orders. */
const BUSY_SUITES = {
  js: {
    base: {
      "package.json": JSON.stringify({ name: "shop", scripts: { test: "node --test price.test.js" } }),
      "price.js": `exports.price = (line) => {
  const [, count, cents] = line.split(",");
  return Number(count) * Number(cents);
};
`,
    },
    change: {
      "price.js": `exports.price = (line) => {
  const [, count, cents] = line.split(",").map(Number);
  let total = count * cents;
  if (count >= 10 && cents > 0) total -= cents;
  return total;
};
`,
      "price.test.js": `const assert = require("node:assert");
const test = require("node:test");
const { price } = require("./price.js");
for (let cents = 1; cents <= ${BUSY_TESTS}; cents++)
  test("prices an order at " + cents, () => {
    const lines = Array.from({ length: 60_000 }, (_, n) => [n, n % 20, cents].join());
    assert.equal(lines.reduce((sum, line) => sum + price(line), 0), lines.length * 9 * cents);
  });
`,
    },
  },
  py: {
    base: {
      ".gitignore": ".venv\n",
      "requirements.txt": "pytest==8.4.2\n",
      "price.py": `def price(line):
    _, count, cents = line.split(",")
    return int(count) * int(cents)
`,
    },
    change: {
      "price.py": `def price(line):
    _, count, cents = map(int, line.split(","))
    total = count * cents
    if count >= 10 and cents > 0:
        total -= cents
    return total
`,
      "test_price.py": `import pytest
from price import price

@pytest.mark.parametrize("cents", range(1, ${BUSY_TESTS + 1}))
def test_prices_an_order(cents):
    lines = [f"{n},{n % 20},{cents}" for n in range(60_000)]
    assert sum(map(price, lines)) == len(lines) * 9 * cents
`,
    },
  },
};

/** Tests that keep a processor busy for about 10 s, in which they call the changed function millions of times. */
export function writeBusySuite(folder, language) {
  const { base, change } = BUSY_SUITES[language];
  writeRepository(folder, base, change);
  if (language === "py")
    execFileSync("sh", ["-c", "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt"], { cwd: folder });
  return folder;
}

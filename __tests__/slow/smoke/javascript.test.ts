import { describe, expect, test } from "vitest";
import { bubblewrap, docker } from "../../support/sandboxes.js";
import { checkSmoke, lines, testRows } from "../../support/smoke.js";

/** One new file. With a reason, it is found on that line. */
const added = (path, code, found?, line?) => ({
  head: { [path]: code },
  finds: found ? `${found} ${path}:${line}` : [],
});
const loaded = (path, code, outcome) => ({ head: { [path]: code }, loads: { [path]: outcome } });

describe("parsing", () => {
  testRows([
    ["fails an open bracket", added("a.js", "exports.a = 1;\nexports.b = (;\n", "failed syntax-error", 2)],
    ["fails it in TypeScript", added("a.ts", "export const a = 1;\nconst b: = 2;\n", "failed syntax-error", 2)],
    ["fails a name declared twice", added("a.mjs", "const a = 1;\nconst a = 2;\n", "failed syntax-error", 2)],
    ["fails an await outside async", added("a.mjs", "function f(g) {\n  await g();\n}\n", "failed syntax-error", 2)],
    ["fails types in JavaScript", added("a.js", "\nexports.f = (a: string) => a;\n", "failed syntax-error", 2)],
    ["leaves JSX in .js", added("a.js", "export const A = () => <p>a</p>;\n")],
    ["leaves the `arguments` of a CommonJS file", added("a.js", "exports.count = arguments.length;\n")],
    [
      "leaves a type that is imported under a value's name",
      added("a.ts", 'import { URL } from "node:url";\nimport type { URL } from "url";\nexport const a = 1;\n'),
    ],
    ["leaves Flow", added("a.js", "// @flow\nexport const f = (a: ?string): mixed => a;\n")],
    [
      "leaves decorators and proposals",
      added("a.js", "const d = (c) => c;\n@d class A {}\nexport default do { A };\n"),
    ],
    ["leaves a template", added("templates/a.js", "const <%= name %> = 1;\n")],
    [
      "fails a component named as a template",
      added("components/templates/Error.jsx", "<a>;\n", "failed syntax-error", 1),
    ],
    ["leaves a fixture that is broken on purpose", added("test/fixtures/a.js", "const = ;\n")],
    ["leaves a file that was broken before", { base: { "a.js": "a b c\n" }, head: { "a.js": "a b c d\n" } }],
    ["loads a mark, a shebang and Windows line ends", loaded("a.js", "\uFEFFexports.a = 1;\r\n", "passed")],
  ]);
});

describe("names and imports", () => {
  const user = (name) => lines(`import { ${name} } from "./prices.mjs";`, `export const bill = (n) => ${name}(n);`);
  testRows([
    ["fails a name that nothing runs", added("a.mjs", "\nexport const f = () => totl;\n", "failed undefined-name", 2)],
    [
      "fails `arguments` in a module",
      added("a.mjs", "export const count = () => arguments;\n", "failed undefined-name", 1),
    ],
    ["fails a component", added("a.jsx", "export const A = () =>\n  <Spinner />;\n", "failed undefined-name", 2)],
    ["leaves a browser's names", added("a.mjs", "export const f = () => document.title + localStorage.length;\n")],
    [
      "reads a module that exports an object, and its members too",
      added(
        "a.js",
        "function pay(sum) { sum = round(sum); }\nconst Till = { pay };\nmodule.exports.pay = Till.pay;\nmodule.exports = Till;\n",
        "failed undefined-name",
        1,
      ),
    ],
    [
      "fails a variable of another function",
      added(
        "a.js",
        "exports.a = () => { const buyer = 1; };\nexports.b = () => buyer.id;\n",
        "failed undefined-name",
        2,
      ),
    ],
    [
      "leaves a global that an assignment makes",
      added("a.js", "exports.a = () => { tally = 1; };\nexports.b = () => tally;\n"),
    ],
    [
      "fails a browser's everyday word in a server",
      added("a.js", "exports.a = (req, res) =>\n  res.json({ status });\n", "failed undefined-name", 2),
    ],
    [
      "fails a test's name outside tests",
      added("latest.js", "exports.a = () => beforeEach;\n", "failed undefined-name", 1),
    ],
    ["leaves a test's names", added("a.test.js", 'describe("a", () => it("b", () => expect(jest).toBe(1)));\n')],
    ["leaves a name that is asked for", added("a.mjs", 'export const f = () => typeof Shop === "object" && Shop;\n')],
    [
      "leaves what a page's scripts share",
      { head: { "a.js": "function draw() {\n  paintAll();\n}\n", "b.js": "function paintAll() {}\n" } },
    ],
    [
      "leaves a declared global",
      { head: { "env.d.ts": "declare const BUILD_ID: string;\n", "a.ts": "export const f = () => BUILD_ID;\n" } },
    ],
    ["fails a missing file", added("a.js", 'exports.f = () =>\n  require("./taxes");\n', "failed broken-import", 2)],
    [
      "fails a path in the wrong case",
      { ...added("a.ts", 'import { b } from "./Cart";\nb;\n', "failed broken-import", 1), base: { "cart.ts": "" } },
    ],
    [
      "fails a missing export",
      {
        ...added("a.mjs", 'import { high } from "./rates.mjs";\nhigh;\n', "failed broken-import", 1),
        base: { "rates.mjs": "export const low = 1;\n" },
      },
    ],
    [
      "fails an importer that a rename leaves behind",
      {
        base: { "prices.mjs": "export const net = (n) => n;\n", "user.mjs": user("net") },
        head: { "prices.mjs": "export const netPrice = (n) => n;\n" },
        finds: "failed broken-import user.mjs:1",
      },
    ],
    [
      "warns of one in CommonJS, which still loads",
      {
        base: { "fees.js": "module.exports = { fee: 1 };\n", "user.js": 'const { fee } = require("./fees");\n' },
        head: { "fees.js": "module.exports = { charge: 1 };\n" },
        finds: "warning broken-import user.js:1",
      },
    ],
    [
      "warns of a caller that a new parameter leaves behind",
      {
        base: { "prices.mjs": "export function gross(n) { return n; }\n", "user.mjs": user("gross") },
        head: { "prices.mjs": "export function gross(n, tax) { return n * tax.rate; }\n" },
        finds: "warning stale-call user.mjs:2",
      },
    ],
    [
      "fails an importer of a default export that becomes a named one",
      {
        base: { "form.mjs": "export default function form() {}\n", "user.mjs": 'import form from "./form.mjs";\n' },
        head: { "form.mjs": "export function form() {}\n" },
        finds: "failed broken-import user.mjs:1",
      },
    ],
    [
      "warns of a caller of a module that is no longer a function",
      {
        base: {
          "span.js": "module.exports = () => 1;\n",
          "user.js": 'const f = require("./span");\nexports.g = () => f();\n',
        },
        head: { "span.js": "const span = () => 1;\nmodule.exports = { span };\n" },
        finds: "warning stale-call user.js:2",
      },
    ],
    [
      "warns of a new call that leaves out what a new function needs",
      added(
        "a.mjs",
        "const label = (a, b) => a + b.name;\nexport const f = () => label(1);\n",
        "warning stale-call",
        2,
      ),
    ],
    [
      "leaves a caller where the function does without it",
      {
        base: { "prices.mjs": "export function tare(n) { return n; }\n", "user.mjs": user("tare") },
        head: { "prices.mjs": "export function tare(n, tax) { return tax ? n * tax.rate : n; }\n" },
      },
    ],
    [
      "warns of a method that its class lacks",
      added("a.mjs", "export class Cart {\n  total() { return this.addUp(); }\n}\n", "warning broken-import", 2),
    ],
    [
      "leaves a global's members",
      added("a.js", "exports.f = () => process.nextTick(a);\nprocess.env.A = 1;\nvar a;\n"),
    ],
    [
      "leaves the members that a library gives to a function or an object",
      added(
        "a.js",
        "exports.f = function (make) {\n  this.a = 1;\n  this.emitAll();\n  make({ a() { this.pushAll(); } });\n};\n",
      ),
    ],
    ["leaves minified code", added("a.js", `exports.f = () => [${"unbound,".repeat(200)}];\n`)],
    [
      "leaves a file that is imported as text",
      { base: { "b.js": "export {};\n" }, head: { "a.ts": 'import text from "./b.js?raw";\nexport { text };\n' } },
    ],
    ["leaves a guarded import", added("a.js", 'try {\n  require("./absent");\n} catch {}\n')],
    ["leaves an import of types", added("a.ts", 'import type { A } from "./absent";\nexport type B = A;\n')],
    ["leaves what a build makes", loaded("a.js", 'require("./dist/index.js");\n', "needs-file")],
    [
      "follows a path alias",
      {
        base: { "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }', "src/b.ts": "" },
        head: { "src/a.ts": 'import "@/b";\n', "src/c.ts": 'import "@/b";\nimport "@/d";\n' },
        finds: "failed broken-import src/c.ts:2",
        loads: { "src/a.ts": "passed" },
      },
    ],
  ]);
});

test("a page's script only gets a warning for a name that a library may define", async () => {
  const head = { "page.js": "formatDate(1);\nnoUiSlider.create();\n" };
  const { findings } = await checkSmoke({ base: { "lib/nouislider.min.js": "" }, head });
  expect(findings).toEqual(["warning undefined-name page.js:1"]);
});

describe("packages", () => {
  const manifest = { name: "shop", dependencies: { orbitals: "1" }, devDependencies: { fakery: "1" } };
  const lazy = (name) => `exports.f = () =>\n  require("${name}");\n`;
  testRows(
    [
      ["fails one that is not declared", added("a.js", '\nrequire("arrowz");\n', "failed undeclared-package", 2)],
      ["warns of it where nothing runs", added("a.js", lazy("arrowy"), "warning undeclared-package", 2)],
      ["warns of one for development", added("a.js", lazy("fakery"), "warning development-package", 2)],
      ["lets a test use that one", added("a.test.js", lazy("fakery"))],
      ["leaves the runtime's modules", loaded("a.js", 'require("fs");\nrequire("node:path");\n', "passed")],
      [
        "does not blame one that is declared and absent here",
        loaded("a.js", 'require("orbitals");\n', "needs-package"),
      ],
      [
        "warns of an alias that stands in for a declared one",
        {
          head: {
            "tsconfig.json": '{ "compilerOptions": {\n"paths": { "orbitals": ["./fake.ts"] } } }',
            "fake.ts": "",
          },
          finds: "warning shadowed-package tsconfig.json:2",
        },
      ],
    ],
    { base: { "package.json": JSON.stringify(manifest) } },
  );

  test("fails an import of one that the change takes out of the manifest", async () => {
    const base = { "package.json": JSON.stringify(manifest), "a.js": '\nrequire("orbitals");\n' };
    const { findings } = await checkSmoke({ base, head: { "package.json": '{ "name": "shop" }' } });
    expect(findings).toEqual(["failed undeclared-package a.js:2"]);
  });
});

describe("stubs", () => {
  const throws = 'throw new Error("Not implemented");';
  testRows([
    ["warns of one that throws", added("a.ts", `export function send() {\n  ${throws}\n}\n`, "warning stub", 1)],
    ["warns of one with a TODO", added("a.mjs", "\nexport const sync = () => {\n  // TODO\n};\n", "warning stub", 2)],
    ["leaves a TODO beside real work", added("a.mjs", "export function add(a, b) {\n  // TODO\n  return a + b;\n}\n")],
    ["leaves an abstract class", added("a.ts", `export abstract class Store {\n  save() { ${throws} }\n}\n`)],
    [
      "leaves an overload",
      added("a.ts", "export function id(a: 1): 1; // TODO\nexport function id(a) { return +a; }\n"),
    ],
  ]);
});

describe.each([bubblewrap, docker])("loading in $title", (sandbox) => {
  describe.skipIf(sandbox.skip)("a module", () => {
    testRows(
      [
        ["passes with a top-level await", loaded("a.mjs", "await Promise.resolve();\n", "passed")],
        ["does not run its main block", loaded("a.js", "if (require.main === module) null.a;\n", "passed")],
        ["is not waited for if it leaves a timer", loaded("a.js", "setInterval(() => {}, 1000);\n", "passed")],
        ["may import a style sheet", { ...loaded("a.ts", 'import "./a.css";\n', "passed"), base: { "a.css": "" } }],
        ["fails for its own error", added("a.js", "const a = {};\nexports.b = a.b.c;\n", "failed runtime-error", 2)],
        [
          "fails on its TypeScript line",
          added("a.ts", "interface A {\n  b: 1;\n}\nexport const c = d;\nconst d = 1;\n", "failed runtime-error", 4),
        ],
        ["fails for `require` in a module", added("a.mjs", '\nrequire("fs");\n', "failed runtime-error", 2)],
        [
          "is not blamed for an old error",
          { ...loaded("a.js", "\nnull.a;\n", "fails-on-base"), base: { "a.js": "null.a;\n" } },
        ],
        ["may need a variable", loaded("a.js", 'exports.a = process.env.SHOP_HOSTS.split(",");\n', "needs-input")],
        [
          "may need one that it reads by another name",
          loaded("a.js", "const { env } = process;\nexports.a = env.SHOP_NAME.trim();\n", "needs-input"),
        ],
        [
          "is not taken for CommonJS where a page loads it",
          {
            base: { "package.json": '{ "type": "commonjs" }', "index.html": '<script type="module" src="js/app.js">' },
            head: { "js/app.js": 'import "./sums.js";\n', "js/sums.js": "export const one = 1;\n" },
            loads: { "js/app.js": "passed", "js/sums.js": "passed" },
          },
        ],
        ["may need arguments", loaded("a.js", "exports.a = process.argv[2].trim();\n", "needs-input")],
        ["may need a browser", loaded("a.mjs", 'document.title = "a";\n', "needs-browser")],
        [
          "may need a worker's events",
          loaded("a.js", 'globalThis.addEventListener("push", f => f);\n', "needs-browser"),
        ],
        ["may need a member of a page", loaded("a.js", 'globalThis.document.title = "a";\n', "needs-browser")],
        ["may need a service", loaded("a.mjs", 'await fetch("http://127.0.0.1:9");\n', "needs-network")],
        ["does not pass by exiting early", loaded("a.js", "process.exit(0);\n", "needs-input")],
      ],
      { sandbox },
    );
  });
});

test("an unused import fails only where the project's scripts run the compiler", async () => {
  const filesWith = (scripts) => ({
    "package.json": JSON.stringify({ name: "shop", scripts, devDependencies: { typescript: "*" } }),
    "tsconfig.json": '{ "compilerOptions": { "noUnusedLocals": true, "types": [] } }',
    "a.ts": 'import { b } from "./b";\nexport const a = 1;\n',
    "b.ts": "export const b = 1;\n",
  });
  const outcomeWith = async (scripts) =>
    (await checkSmoke({ head: filesWith(scripts), uses: "typescript", setup: "reuse", gates: ["typescript"] })).status;
  expect(await outcomeWith({ typecheck: "tsc --noEmit" })).toBe("failed");
  expect(await outcomeWith({ dev: "vite" })).not.toBe("failed");
});

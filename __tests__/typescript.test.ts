import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { check } from "../src/index.js";
import { fence, folderWith } from "./support/files.js";
import { repositoryWith } from "./support/repository.js";
import { checksOf, fails, passes, unjudged } from "./support/sandboxes.js";

const gates = ["typescript"];
const fragment = unjudged("fragment");
const onPurpose = unjudged("error-on-purpose");
/** `line` counts within the first block. */
const typeError = (code, line?) => fails("type-error", line && line + 1, `TS${code}`);

describe("blocks", () => {
  // prettier-ignore
  const rows = [
    ["a wrong type", 'const a = 1;\nconst port: number = "80";', typeError(2322, 2)],
    ["a method that is not there", "[1].flatten();", typeError(2339)],
    ["a wrong call of Node's", 'import { join } from "node:path";\njoin(1);', typeError(2345, 2)],
    ["an export that Node lacks", 'import { nothing } from "node:fs";', typeError(2305)],
    ["a misspelt name", "function f(values: number[]) {\n  return valeus.length;\n}", typeError(2552, 2)],
    ["a missing return", "function f(): number {\n  console.log(1);\n}", typeError(2355)],
    ["a fault beside a missing package", 'import express from "express";\nexpress();\nconst n: number = "1";', typeError(2322, 3)],
    ["a fault in browser code", "document.title = 1;", typeError(2322)],
    ["a fault below a comment about errors", "// Error handling\nconst n: number = '1';", typeError(2322)],
    ["a fault about a parameter that is named like a global", "function f(name: string): number { return name.trim(); }", typeError(2322)],
    ["an invented method of the browser's", "document.getElementByID('a');", typeError(2551)],
    ["an invented method of a response", "(await fetch('/')).jsonn();", typeError(2551)],
    ["a fault below a comment about input", "function f(s: string): number {\n  // Invalid input returns zero\n  return '0';\n}", typeError(2322)],
    ["broken syntax", "const a = ;", fails("syntax-error", 2, "TS1109")],

    ["the newest library", "Object.groupBy([1].toSorted(), String);\nnew Map<string, number>();\nprocess.exitCode = 0;", passes],
    ["modules and top-level await", 'import os from "os";\nimport fs = require("fs");\nexport const n = await Promise.resolve([os.EOL, fs, __dirname]);', passes],
    ["a name that is exposed through export *", 'import { readFile } from "fs/promises";\nimport { promises } from "fs";\nconsole.log(readFile, promises.readFile);', passes],
    ["a name that a global also has", "const name = 'a';\nclass Node { next?: Node }\ninterface Response { ok: 1 }", passes],
    ["code that is not strict", "function f(a) { return a; }\nconst s: string = null;\nclass A { n: number; }\ntry {} catch (e) { e.message; }", passes],
    ["code that is only right when strict", "type R = { ok: true } | { ok: false; error: string };\nconst f = (r: R) => (r.ok ? 1 : r.error);", passes],
    ["browser code", "const el: HTMLElement = document.body;\nconst id: number = setTimeout(() => el.remove());", passes],
    ["the result of fetch", "const data = await (await fetch('/')).json();\ndata.items;", passes],
    ["the older decorators", "function log(target: object, key: string, d: PropertyDescriptor) {}\nclass A { @log run() {} }", passes],
    ["the standard decorators", "function log(m: any, context: ClassMethodDecoratorContext) {}\nclass A { @log run() {} }", passes],
    ["an addition to the globals", "declare global { interface Array<T> { last(): T } }\n[1].last();\nexport {};", passes],
    ["no other block's addition to the globals", "[1].last();", typeError(2339)],

    ["a missing package", 'import { z } from "zod";\nconst S = z.object({});\ntype S = z.infer<typeof S>;', unjudged("needs-package")],
    ["what follows from a missing package", 'import { Base } from "orm";\ninterface User extends Base { a: 1 }\ndeclare const u: User;\nu.id;', unjudged("needs-package")],
    ["what is inferred from a missing package", 'import { rows } from "db";\nnew Set(rows).forEach((row) => row.id);', unjudged("needs-package")],
    ["a key on an element", 'import React from "react";\nconst Item = ({ a }: { a: string }) => <li>{a}</li>;\n<Item key="a" a="a" />;', unjudged("needs-package")],
    ["the constructor of a missing base", 'import { Base } from "orm";\nclass User extends Base {}\nnew User(1);', unjudged("needs-package")],
    ["a missing type guard", 'import { isString } from "lodash";\nconst f = (a: string | number) => (isString(a) ? a.trim() : a);', unjudged("needs-package")],
    ["a package's addition to a global", 'import "reflect-metadata";\nReflect.defineMetadata("a", 1, {});', unjudged("needs-package")],
    ["a component", "const App: React.FC = () => <p>hi</p>;", unjudged("needs-package")],
    ["an unknown name", "await client.close();", fragment],
    ["another library's Request", "function handle(req: Request, res: Response) { res.send(req.params); }", fragment],
    ["an excerpt's Node", "const next = (node: Node) => node.next;", fragment],
    ["a bundler's import.meta", "import.meta.env.MODE;", fragment],
    ["a class member", "private save(): void {\n  this.store.put();\n}", fragment],
    ["a field", "name: string;", fragment],
    ["a signature", "function parse(text: string): number;", fragment],
    ["a placeholder body", "function f(): number {\n  // your code here\n}", fragment],
    ["two versions of a function", "function f(): number { return 1; }\nfunction f(): number { return 2; }", fragment],
    ["a script's addition to a built-in type", "interface String { shout(): string }\n'a'.shout();", fragment],
    ["an error that is announced", "const n: number = 'a'; // Error: not a number", onPurpose],
    ["an error that is marked", "// ❌ Wrong\nconst n: number = 'a';", onPurpose],
    ["@ts-nocheck", "// @ts-nocheck\nconst n: number = 'a';", unjudged("types-not-checked")],

    ["an earlier block's type", ["interface User { id: number }\nlet count = 0;", "const u: User = { id: 1 };\ncount = u.id;"], passes],
    ["a wrong use of an earlier block", ["export function half(n: number) { return n / 2; }", "half('1');"], typeError(2345)],
    ["a name that an earlier block also has", ["const a = 1;", "const a = 'one';\na.length;"], passes],
    ["a name with several meanings", ["type T = string;", "type T = number;", "const t: T = 'a';"], fragment],
  ];
  let checks;
  beforeAll(async () => {
    const responses = rows.map(([id, code]) => ({
      id,
      content: [code]
        .flat()
        .map((text) => fence("ts", text))
        .join(""),
    }));
    checks = checksOf(await check({ gates, responses }));
  });
  test.each(rows)("with %s", (id, _code, expected) =>
    expect(checks.findLast(({ subject }) => subject === id)).toMatchObject(expected),
  );
});

test("CRLF gives the same error, which is only listed in a description", async () => {
  const text = '```ts\r\nconst port: number = "80";\r\n```\r\n';
  expect(checksOf(await check({ gates, description: text, responses: [{ content: text }] }))).toMatchObject([
    { status: "skipped", reason: "type-error", excerpt: { faultLine: 2 } },
    typeError(2322, 1),
  ]);
});

test("prose excuses an error that it shows, and not one that it claims to fix", async () => {
  const [wrong, right] = [fence("ts", "const n: number = 'a';"), fence("ts", "const n: number = 1;")];
  const responses = [`Before:\n${wrong}After:\n${right}`, `This fixes the TS2322 error:\n${wrong}`].map((content) => ({
    content,
  }));
  expect(checksOf(await check({ gates, responses }))).toMatchObject([onPurpose, passes, typeError(2322)]);
});

test("a change that breaks a line which it leaves alone fails", async () => {
  const file = (type) => `export function f(\n  a: ${type}\n): number {\n  return a;\n}`;
  const repository = repositoryWith({ "f.ts": file("number"), "globals.d.ts": "declare const VERSION: string;" });
  repository.commit({ "f.ts": file("string"), "g.ts": "VERSION.trim();", "de.ts": '<?xml version="1.0"?>' });
  expect(checksOf(await check({ gates, cwd: repository.path, base: "main" }))).toMatchObject([
    fails("type-error", 4),
    passes,
  ]);
});

test("code that compiles has still not run, and needs no sandbox", async () => {
  const content = fence("ts", "const n = 1;") + fence("ts ignore", "const n: 2 = 1;") + fence("js", "[].nothing();");
  expect(await check({ gates, responses: [{ content }] })).toMatchObject({
    status: "skipped",
    sandboxes: [],
    gates: [{ checks: [passes] }],
  });
});

test("files that are given together import each other, also through export *", async () => {
  const cwd = folderWith({
    "lib/index.ts": 'export * from "./half.js";',
    "lib/half.ts": "export const half = (n: number) => n / 2;",
    "good.ts": 'import { half } from "./lib";\nhalf(1);',
    "bad.ts": 'import { half } from "./lib";\nhalf("1");\nmissing();',
  });
  const found = checksOf(await check({ gates, cwd, paths: ["**/*.ts"] }));
  expect(found).toMatchObject([
    { ...fails("type-error", 2, "Line 3: TS2304"), file: "bad.ts" },
    passes,
    passes,
    passes,
  ]);
});

test("no import or reference reads a file of the host", async () => {
  const path = join(folderWith({ "host.ts": 'export const word = "private";' }), "host.ts");
  const content = fence("ts", `/// <reference path="${path}" />\nimport { word } from "${path}";\nconst n: 1 = word;`);
  expect(checksOf(await check({ gates, responses: [{ content }] }))).toMatchObject([unjudged("needs-file")]);
});

test("a change's loose files are judged by their new errors, against the files that they import", async () => {
  const repository = repositoryWith({
    "half.ts": "export const half = (n: number) => n / 2;",
    "old.ts": "const n: 1 = 2;\n",
  });
  repository.commit({
    "old.ts": "const n: 1 = 2;\nn.toFixed();\n",
    "new.ts": 'import { half } from "./half";\nhalf("1");',
    "open.ts": 'import a from "a";',
  });
  expect(checksOf(await check({ gates, cwd: repository.path, base: "main" }))).toMatchObject([
    { ...fails("type-error", 2), file: "new.ts" },
    { ...passes, file: "old.ts" },
    { status: "skipped", reason: "needs-package" },
  ]);
});

// Packs the type declarations that TypeScript and pyright check against, into one file for each.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const NODE_TYPES = "node_modules/node-24-types";
const UNDICI_TYPES = `${NODE_TYPES}/node_modules/undici-types`;

export const DECLARATION_LICENCES = {
  "types-node": `${NODE_TYPES}/LICENSE`,
  "undici-types": `${UNDICI_TYPES}/LICENSE`,
};

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function entriesOf(folder, pattern, target) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => {
      const file = ts.createSourceFile(name, readFileSync(join(folder, name), "utf8"), ts.ScriptTarget.Latest);
      return [`${target}/${name}`, printer.printFile(file).replace(/^ +/gm, "")];
    });
}

export function packDeclarations() {
  const entries = [
    ...entriesOf("node_modules/typescript/lib", /^lib\.(es|decorators|dom|webworker)(?!.*\.full).*\.d\.ts$/, "/lib"),
    ...entriesOf(NODE_TYPES, /^(?!node_modules|ts5).*\.d\.ts$/, "/node_modules/@types/node"),
    ...entriesOf(UNDICI_TYPES, /\.d\.ts$/, "/node_modules/undici-types"),
  ];
  return `${JSON.stringify(Object.fromEntries(entries), undefined, 1)}\n`;
}

/** The stubs of Python's standard library. Those of packages stay out, as packages are asked in the sandbox. */
export function packTypeshed() {
  const folder = "node_modules/pyright/dist/typeshed-fallback";
  const names = readdirSync(join(folder, "stdlib"), { recursive: true })
    .map((name) => `stdlib/${name.replaceAll("\\", "/")}`)
    .filter((name) => /(\.pyi|VERSIONS)$/.test(name))
    .sort();
  const entries = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  return `${JSON.stringify(Object.fromEntries(entries), undefined, 1)}\n`;
}

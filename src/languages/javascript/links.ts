import { posix } from "node:path";
import type { Node, Program } from "@babel/types";
import type { Insertion } from "./instrument.js";
import { walk } from "./walk.js";

export interface Specifier {
  value: string;
  start: number;
  end: number;
}

const stem = (path: string): string => path.replace(/^(\.\.?\/)+/, "").replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, "");

/** A response seldom says where each file lies. Unless both names have a folder, the ends of the paths decide. */
export function leadsTo(specifier: string, file: string, from?: string): boolean {
  if (!/^\.\.?\//.test(specifier)) return false;
  if (from?.includes("/") && file.includes("/")) return isExactly(specifier, file, from);
  const [wanted, named] = [`/${stem(specifier)}`, `/${stem(file)}`];
  return named.endsWith(wanted) || wanted.endsWith(named);
}

function isExactly(specifier: string, file: string, from = ""): boolean {
  return stem(posix.join(posix.dirname(from), specifier)) === stem(file);
}

function sourceOf(node: Node): Node | null | undefined {
  if ("source" in node) return node.source;
  if (node.type !== "CallExpression") return undefined;
  const { callee } = node;
  return callee.type === "Import" || (callee.type === "Identifier" && callee.name === "require")
    ? node.arguments[0]
    : undefined;
}

export function specifiersOf(program: Program): Specifier[] {
  const found: Specifier[] = [];
  walk(program, (node) => {
    const source = sourceOf(node);
    if (source?.type === "StringLiteral" && !source.value.includes("*"))
      found.push({ value: source.value, start: source.start ?? 0, end: source.end ?? 0 });
  });
  return found;
}

/** Points each import of a named block at that block's part. `parts` has their files by those names. */
export function linkedImports(
  specifiers: readonly Specifier[],
  parts: ReadonlyMap<string, string>,
  from?: string,
): Insertion[] {
  return specifiers.flatMap(({ value, start, end }) => {
    const matches = [...parts].filter(([name]) => name !== from && leadsTo(value, name, from));
    const target = (matches.length === 1 ? matches[0] : matches.find(([name]) => isExactly(value, name, from)))?.[1];
    return target
      ? [
          { offset: start, text: `"./${target}"/*` },
          { offset: end, text: "*/" },
        ]
      : [];
  });
}

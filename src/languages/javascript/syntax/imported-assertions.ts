import type { Node } from "@babel/types";
import { memoizeWeakly } from "../../../support/memoize.js";
import type { JavaScriptFile } from "./javascript-file.js";

/** Such as `node:assert/strict` and `uvu/assert`. */
const MODULE = /^(require )?"(node:|[\w@-]+\/)?assert(\/strict)?"$/;

function namedImportsOf(node: Node, source: JavaScriptFile): Node[] {
  if (node.type === "ImportDeclaration" && MODULE.test(source.keyOf(node.source)))
    return node.specifiers.flatMap((each) => (each.type === "ImportSpecifier" ? each.local : []));
  return (node.type === "VariableDeclaration" ? node.declarations : []).flatMap(({ id, init }) =>
    id.type === "ObjectPattern" && MODULE.test(source.keyOf(init ?? undefined))
      ? id.properties.flatMap((each) => (each.type === "ObjectProperty" ? each.value : []))
      : [],
  );
}

/** The names that a file takes one by one from a module of assertions. */
export const importedAssertionsOf = memoizeWeakly(
  (source: JavaScriptFile): ReadonlySet<string> =>
    new Set(source.program.body.flatMap((node) => namedImportsOf(node, source)).map((name) => source.keyOf(name))),
);

import type { CatchAll } from "../../syntax.js";
import { childrenOf, fieldOf, walk } from "../../tree-sitter.js";
import { caughtBy } from "./flaws.js";
import type { PythonFile } from "./python-file.js";

const ANY_ERROR = /^$|\b(Base)?Exception\b/;

export function catchAllsIn(source: PythonFile): CatchAll[] {
  const found: CatchAll[] = [];
  walk(source.tree.root, (node) => {
    if (!/^(try|with)_statement$/.test(node.type)) return;
    const guarded = source.tokensOf(fieldOf(node, "body"));
    if (/\bsuppress (Base)?Exception\b/.test(source.keyOf(childrenOf(node, "with_clause")[0])))
      found.push({ line: source.lineAt(node.from), guarded, handler: [] });
    for (const clause of childrenOf(node, "except_clause"))
      if (ANY_ERROR.test(caughtBy(clause, source)))
        found.push({
          line: source.lineAt(clause.from),
          guarded,
          handler: source.tokensOf(childrenOf(clause, "block")[0]),
        });
  });
  return found;
}

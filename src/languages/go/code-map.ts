import { createHash } from "node:crypto";
import { ancestorsOf, descendantsOf, type Source } from "../compiled/source.js";
import { type CodeMap, insertion, type Point } from "../probes/code-map.js";
import type { Unread } from "../syntax.js";
import { childrenOf, fieldOf, type SyntaxNode } from "../tree-sitter.js";

const DECLARATION = /^(const|type)_declaration$/;
const OTHER_PLATFORM =
  /_(windows|darwin|ios|android|\w*bsd|dragonfly|plan9|solaris|illumos|aix|js|wasip1|wasm|arm|386|s390x)(_\w+)?\.go$/;
const NEEDS_TAG = /^\/\/go:build (?!.*(linux|unix|!|go1\.|cgo))/m;
/** Ids beyond it are written each time that they are reached. */
const QUICK_IDS = 16_384;

function routineOf(node: SyntaxNode, source: Source): string | undefined {
  const declaration = ancestorsOf(node).find(({ type }) => /^(function|method)_declaration$/.test(type));
  const receiver = fieldOf(declaration, "receiver");
  const [owner] = receiver ? descendantsOf(receiver, /^type_identifier$/) : [];
  return declaration && `${owner ? `${source.sourceOf(owner)}.` : ""}${source.nameOf(declaration)}`;
}

/** Each file has its own, since a package shares one scope. It knows no test, so all count as having reached an id. */
function recorderOf(name: string, loadProbe: string): string {
  return `
var ${name}Seen [${QUICK_IDS}]uint32
var ${name}Path = ${name}Os.Getenv("RUNPROOF_ROOT") + "/results/hits"
func ${name}(id int, line string) {
	if id < ${QUICK_IDS} && (${name}Atomic.LoadUint32(&${name}Seen[id]) == 1 || ${name}Atomic.SwapUint32(&${name}Seen[id], 1) == 1) { return }
	if file, err := ${name}Os.OpenFile(${name}Path, ${name}Os.O_WRONLY|${name}Os.O_APPEND, 0); err == nil { file.WriteString(line); file.Close() }
}
func init() { ${loadProbe} }
`;
}

export function codeMapOf(source: Source, file: string): CodeMap | Unread {
  const { text, tokens, tree } = source;
  if (OTHER_PLATFORM.test(file) || NEEDS_TAG.test(text))
    return { unread: "it is built only for another platform, or with a tag" };
  const name = `runproof${createHash("sha256").update(file).digest("hex").slice(0, 8)}`;
  const hit = (id: number): string => `${name}(${id}, "all ${id}\\n")`;
  const statements = descendantsOf(tree.root, /^statement_list$/)
    .flatMap(({ children }) => children.filter(({ type }) => /^\w/.test(type) && type !== "empty_statement"))
    .sort((first, second) => first.from - second.from);
  const points = statements.flatMap((node): Point | [] => {
    const { from, to, type } = node;
    const probe: Point["probe"] = (id) => insertion(from, `${hit(id)}; `);
    return DECLARATION.test(type)
      ? []
      : { from, to, kind: "statement", routine: routineOf(node, source), probe, mutations: [] };
  });
  const afterPackage = childrenOf(tree.root, "package_clause")[0]?.to ?? 0;
  return {
    points,
    tokens,
    groups: source.groups(),
    gaps: statements.filter(({ type }) => DECLARATION.test(type)),
    support: (loadId) => [
      insertion(afterPackage, `; import (${name}Os "os"; ${name}Atomic "sync/atomic")`),
      insertion(text.length, recorderOf(name, hit(loadId))),
    ],
  };
}

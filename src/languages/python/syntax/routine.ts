import { type Assertion, type Flaw, flawWithin, type Routine } from "../../syntax.js";
import { fieldOf, type SyntaxNode, walk } from "../../tree-sitter.js";
import { assertionOf } from "./assertion.js";
import { Flaws } from "./flaws.js";
import { bodyOf, type PythonFile } from "./python-file.js";

/** `whole` is the definition with its decorators. */
export function routineOf(definition: SyntaxNode, whole: SyntaxNode, source: PythonFile): Routine {
  const body = fieldOf(definition, "body") ?? definition;
  const flaws = new Flaws(source);
  const assertions: Assertion[] = [];
  const calls = new Set<string>();
  const mutedCalls = new Map<string, Flaw>();
  const flawed = new Map<SyntaxNode, Flaw>();
  walk(body, (node) => {
    const parent = node === body ? undefined : node.parent;
    const flaw = parent && flawWithin(flawed.get(parent), () => flaws.of(node, parent));
    if (flaw) flawed.set(node, flaw);
    if (node.type === "call") calls.add(source.calleeOf(node));
    if (node.type === "call" && flaw && flaw !== "conditional") mutedCalls.set(source.calleeOf(node), flaw);
    if (node.type === "raise_statement") calls.add("throw");
    const assertion = assertionOf(node, source);
    if (assertion) assertions.push({ ...assertion, flaw: assertion.flaw ?? flaw });
    // A text is one token, so the calls within it have no names.
    return node.type !== "string";
  });
  return {
    name: source.nameOf(definition),
    line: source.lineAt(whole.from),
    endLine: source.lineAt(Math.max(whole.to - 1, 0)),
    tokens: source.tokensOf(bodyOf(definition)),
    assertions,
    calls,
    mutedCalls,
  };
}

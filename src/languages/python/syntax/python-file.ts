import type { Group } from "../../groups.js";
import { ParsedFile, type TokenRule } from "../../parsed-file.js";
import { childrenOf, fieldOf, type Parse, type SyntaxNode } from "../../tree-sitter.js";

const LAYOUT = /^[,();]?$/;
const LITERAL = /^(integer|float|true|false|none)$/;
const GROUP =
  /_(operator|comprehension|splat)$|^(call|attribute|subscript|list|set|dictionary|pair|await|lambda|concatenated_string|(conditional|named|generator)_expression)$/;
const TUPLE = /^(tuple|tuple_pattern|expression_list|pattern_list)$/;

/** Those letters before a string's quote that make a difference to it. */
export function prefixOf(source: string): string {
  const letters = /^\w*/.exec(source)?.[0].toLowerCase() ?? "";
  const matters = (letter: string): boolean =>
    letter === "f" ? /[{}]/.test(source) : letter === "r" ? source.includes("\\") : letter !== "u";
  return Array.from(letters).filter(matters).sort().join("");
}

/** A statement that is only a text, and so does nothing. */
export function isDocstring({ type, children }: SyntaxNode): boolean {
  const isText = (node: SyntaxNode): boolean =>
    node.type === "concatenated_string"
      ? node.children.every(isText)
      : node.type === "string" && childrenOf(node, "interpolation").length === 0;
  return type === "expression_statement" && children.every(isText);
}

export function isAssignment({ type, children }: SyntaxNode): boolean {
  return type === "expression_statement" && children[0]?.type === "assignment";
}

/** Of a function, from its colon on. */
export function bodyOf(definition: SyntaxNode): { from: number; to: number } {
  return { from: childrenOf(definition, ":")[0]?.from ?? definition.to, to: definition.to };
}

const tokenOf: TokenRule = (node, text) => {
  if (isDocstring(node)) return "none";
  if (node.type === "string")
    return { text: JSON.stringify(text.replace(/^\w*("""|'''|"|')([^]*)\1$/, "$2")), kind: "literal" };
  if (node.children.length > 0 || /^(module|block)$/.test(node.type)) return "within";
  if (LAYOUT.test(text)) return "none";
  return { text, kind: LITERAL.test(node.type) ? "literal" : node.type === "identifier" ? "name" : "other" };
};

export class PythonFile extends ParsedFile {
  constructor(text: string, parse: Parse) {
    super(text, parse(text), tokenOf);
  }

  groups(): Group[] {
    return this.groupsBy((node) => {
      const { type, parent } = node;
      if (type === "string") return prefixOf(this.sourceOf(node));
      return TUPLE.test(type) ? "tuple" : (GROUP.test(type) || (type === ":" && parent?.type === "slice")) && type;
    });
  }

  argumentsOf(call: SyntaxNode | undefined): { positional: SyntaxNode[]; named: Map<string, SyntaxNode | undefined> } {
    const list = fieldOf(call, "arguments");
    const parts = list?.type === "generator_expression" ? [list] : (list?.children ?? []);
    return {
      positional: parts.filter(({ type }) => !/^([(),]|keyword_argument)$/.test(type)),
      named: new Map(
        childrenOf(list, "keyword_argument").map((part) => [
          this.sourceOf(fieldOf(part, "name")),
          fieldOf(part, "value"),
        ]),
      ),
    };
  }

  /** The last name of what a call calls. */
  calleeOf(call: SyntaxNode): string {
    return call.type === "call" ? (this.tokensOf(fieldOf(call, "function")).at(-1)?.text ?? "") : "";
  }

  nameOf(definition: SyntaxNode): string {
    return this.sourceOf(fieldOf(definition, "name"));
  }
}

import { parse, type ParserPlugin } from "@babel/parser";
import type { Node, Program } from "@babel/types";
import { keepingRecent } from "../../recent-parses.js";
import { walk } from "../walk.js";
import { joined, type Outline, type Token, tokensWithin, type Unread } from "../../syntax.js";

interface BabelToken {
  type: string | { label: string };
  value?: string | number | { pattern: string };
  start: number;
  end: number;
  loc: { start: { line: number } };
}

/**
 * The errors from which Babel recovers by guessing where something ends, or by passing over text. The others break a
 * rule, such as a name declared twice, and leave the tree whole.
 */
const GUESSES = /^(Missing(Semicolon|ClosingTag\w+)|Unterminated\w+|(InvalidOr)?UnexpectedToken)$/;
const LAYOUT = /^([;,()`]|eof)$/;
const LITERAL = /^(string|template|num|bigint|regexp|true|false|null)$/;

function tokenOf({ type, value, start, end, loc }: BabelToken, text: string): Token[] {
  if (typeof type === "string" || LAYOUT.test(type.label) || (type.label === "template" && value === "")) return [];
  const kind = LITERAL.test(type.label) || value === "undefined" ? "literal" : type.label === "name" ? "name" : "other";
  const isText = type.label === "string" || type.label === "template";
  const own = isText || type.label === "num" ? JSON.stringify(value) : text.slice(start, end).trim();
  return [{ text: own, from: start, line: loc.start.line, kind }];
}

/** The tokens that only state types. */
function typeTokens(program: Program, tokens: readonly Token[]): Set<Token> {
  const found = new Set<Token>();
  const add = (from: number | null | undefined, to: number | null | undefined): void => {
    for (const token of tokensWithin(tokens, from ?? 0, to ?? 0)) found.add(token);
  };
  walk(program, (node) => {
    if (/^TS(As|Satisfies|NonNull)Expression$/.test(node.type))
      add((node as { expression: Node }).expression.end, node.end);
    else if (node.type === "TSTypeAnnotation") add(node.start, node.end);
  });
  return found;
}

function faultOf(error: unknown): Unread {
  return { unread: "it does not parse", line: (error as { loc?: { line: number } }).loc?.line };
}

export class JavaScriptFile {
  private constructor(
    readonly text: string,
    readonly program: Program,
    readonly tokens: readonly Token[],
    readonly comments: Outline["comments"],
    /** Why the tree may lack something, if it may. */
    readonly fault: Unread | undefined,
  ) {}

  static of(file: string, text: string): JavaScriptFile | Unread {
    const dialect = /\.[cm]?ts$/.test(file) ? "ts" : file.endsWith(".tsx") ? "tsx" : "js";
    return JavaScriptFile.readers[dialect](text);
  }

  private static readonly readers = {
    js: keepingRecent((text) => JavaScriptFile.read(text, ["jsx"])),
    ts: keepingRecent((text) => JavaScriptFile.read(text, ["typescript"])),
    tsx: keepingRecent((text) => JavaScriptFile.read(text, ["typescript", "jsx"])),
  };

  private static read(text: string, plugins: readonly ParserPlugin[]): JavaScriptFile | Unread {
    try {
      const options = { sourceType: "unambiguous", errorRecovery: true, tokens: true, attachComment: false } as const;
      const parsed = parse(text, {
        ...options,
        plugins: [...plugins, "decorators-legacy"],
        allowAwaitOutsideFunction: true,
      });
      const tokens = (parsed.tokens as BabelToken[]).flatMap((token) => tokenOf(token, text));
      const comments = (parsed.comments ?? []).map(({ value, loc }) => ({ text: value, line: loc?.start.line ?? 1 }));
      const types = typeTokens(parsed.program, tokens);
      const guess = parsed.errors?.find(({ reasonCode }) => GUESSES.test(reasonCode));
      return new JavaScriptFile(
        text,
        parsed.program,
        tokens.filter((token) => !types.has(token)),
        comments,
        guess && faultOf(guess),
      );
    } catch (error) {
      return faultOf(error);
    }
  }

  tokensOf(node: Node | undefined): Token[] {
    return node ? tokensWithin(this.tokens, node.start ?? 0, node.end ?? 0) : [];
  }

  keyOf(node: Node | undefined): string {
    return joined(this.tokensOf(node));
  }

  sourceOf({ start, end }: Node): string {
    return this.text.slice(start ?? 0, end ?? 0);
  }

  isConstant(node: Node | undefined): boolean {
    return this.tokensOf(node).every(({ kind, text }) => kind !== "name" && text !== "this");
  }
}

export function lineOf({ loc }: Node): number {
  return loc?.start.line ?? 1;
}

export interface Link {
  name: string;
  /** Where it is called. */
  args?: Node[];
}

/** `a.b(x).c` as its names in order. What is no name is "". */
export function chainOf(node: Node): Link[] {
  switch (node.type) {
    case "Identifier":
      return [{ name: node.name }];
    case "ThisExpression":
      return [{ name: "this" }];
    case "AwaitExpression":
      return chainOf(node.argument);
    case "TSNonNullExpression":
      return chainOf(node.expression);
    case "TaggedTemplateExpression":
      return called(chainOf(node.tag), [node.quasi]);
    case "CallExpression":
    case "OptionalCallExpression":
      return called(chainOf(node.callee), node.arguments);
    case "MemberExpression":
    case "OptionalMemberExpression": {
      const { property } = node;
      const name =
        property.type === "StringLiteral"
          ? property.value
          : property.type === "Identifier" && !node.computed
            ? property.name
            : "[]";
      return chainOf(node.object).concat({ name });
    }
    default:
      return [{ name: "" }];
  }
}

function called(chain: Link[], args: Node[]): Link[] {
  const last = chain.at(-1) as Link;
  return last.args ? [...chain, { name: "()", args }] : [...chain.slice(0, -1), { ...last, args }];
}

// Which functions a change alters, also where it writes no statement: it may take one out, move one, or change a default.
import { type Part, partsOf } from "../../languages/groups.js";
import { type CodeMap, ownParts, type Point } from "../../languages/probes/code-map.js";
import { type Token, tokensWithin } from "../../languages/syntax.js";
import { groupedBy } from "../../support/lists.js";

const MAX_SIGNATURE_LENGTH = 2000;

interface Routine {
  first: Point;
  /** The defaults of its parameters, and its statements. */
  tokens: Token[];
  parts: Part[];
}

/** Of each default, its literals and the name or the sign with which it begins. */
function signatureOf(name: string, { from }: Point, { tokens }: CodeMap): Token[] {
  const before = tokensWithin(tokens, from - MAX_SIGNATURE_LENGTH, from);
  const start = before.findLastIndex(({ text }) => text === name.split(".").at(-1));
  const own = start < 0 ? [] : before.slice(start + 1);
  let isInDefault = false;
  return own.filter(({ kind, text }, index) => {
    const previous = own[index - 1]?.text ?? "";
    // The first `=` may be the one that names the function.
    isInDefault = (previous === "=" && index > 1) || (isInDefault && (text === "." || /^[-.]$/.test(previous)));
    return isInDefault || (kind === "literal" && previous !== "->");
  });
}

function routinesOf(map: CodeMap): Map<string, Routine> {
  const statements = ownParts(map).filter(({ point, tokens }) => point.routine !== undefined && tokens.length > 0);
  const routines = new Map<string, Routine>();
  for (const [name, own] of groupedBy(statements, ({ point }) => point.routine ?? "")) {
    const first = own[0].point;
    const tokens = [...signatureOf(name, first, map), ...own.flatMap((each) => each.tokens)];
    tokens.sort((one, other) => one.from - other.from);
    const groups = own.flatMap((each) => [each.point, ...each.groups]);
    routines.set(name, { first, tokens, parts: partsOf(tokens, groups) });
  }
  return routines;
}

/** For each function that both sides have, and that differs, its first statement and the line where it begins to. */
export function alteredRoutines(before: CodeMap, after: CodeMap): { first: Point; line: number }[] {
  const old = routinesOf(before);
  return [...routinesOf(after)].flatMap(([name, { first, tokens, parts }]) => {
    const oldParts = old.get(name)?.parts ?? parts;
    const parting = parts.find(({ text }, index) => text !== oldParts[index]?.text);
    if (parting === undefined && parts.length === oldParts.length) return [];
    const token = tokens.find(({ from }) => from >= (parting?.from ?? Infinity)) ?? tokens.at(-1);
    return { first, line: token?.line ?? 1 };
  });
}

/** The functions that are gone from a file which has new ones. */
export function replacedRoutines(before: CodeMap, after: CodeMap): string[] {
  const [old, own] = [routinesOf(before), routinesOf(after)];
  return [...own.keys()].every((name) => old.has(name)) ? [] : [...old.keys()].filter((name) => !own.has(name));
}

import { isPlain, type Member, type Value } from "../../../languages/inputs/value.js";
import type { Token } from "../../../languages/syntax.js";
import { groupedBy, inTurns } from "../../../support/lists.js";
import type { Stock } from "./variations.js";
import { textOf, vocabularyOf } from "./vocabulary.js";

const MAX_TEXTS = 96;
const MAX_TEXT_LENGTH = 40;
const MANY_TYPES = 3;
/** On average, of each word in a place that takes one of a few. */
const USES_OF_A_CHOICE = 4;
const WORD = /^\w[\w-]+$/;

function textsIn(tokens: readonly Token[]): string[] {
  const texts = tokens.flatMap((token) => textOf(token) ?? []);
  return [...new Set(texts)].filter(({ length }) => length > 0 && length <= MAX_TEXT_LENGTH);
}

/** The most unlike first: one of each pattern of letters, digits and marks, before a second of any. */
function diverse<Item>(items: readonly Item[]): Item[] {
  const patternOf = (item: Item): string =>
    JSON.stringify(item)
      .replace(/\p{L}+/gu, "a")
      .replace(/\d+/g, "0");
  return inTurns([...groupedBy(items, patternOf).values()]);
}

/** All numbers are of one type, and so are all containers. A null is of none. */
function typeOf(value: Value): string | [] {
  if (typeof value !== "object") return typeof value;
  if (value === null) return [];
  return value.kind === "made" ? value.source : /^(float|big)$/.test(value.kind) ? "number" : "container";
}

/** `calls` are those that the tests made, each by its name. */
export function stockOf(
  calls: readonly { name: string; args: readonly Member[] }[],
  tests: readonly Token[],
  edited: readonly Token[],
  hasUndefined = false,
): Stock {
  const values = new Map<string, Map<string, Value>>();
  const shapes = new Map<string, Map<string, string[]>>();
  const withNull = new Set<string>();
  const uses = new Map<string, number>();
  const argumentAt = (place: string): string => place.split("/", 2).join("/");
  const addMembers = (place: string, members: readonly Member[]): void => {
    const keys = members.map(([key]) => key);
    shapes.set(place, (shapes.get(place) ?? new Map<string, string[]>()).set(keys.join(), keys));
    for (const [key, member] of members) add(`${place}/${key}`, member);
  };
  const add = (place: string, value: Value): void => {
    if (value === null && place !== argumentAt(place)) withNull.add(argumentAt(place));
    uses.set(place, (uses.get(place) ?? 0) + 1);
    if (isPlain(value))
      values.set(place, (values.get(place) ?? new Map<string, Value>()).set(JSON.stringify(value), value));
    if (typeof value !== "object" || value === null) return;
    if ("items" in value)
      for (const [index, item] of value.items.entries()) add(`${place}/${value.kind === "made" ? index : "[]"}`, item);
    if ("members" in value) addMembers(place, value.members);
  };
  for (const { name, args } of calls) addMembers(name, args);

  const ordered = new Map([...values].map(([place, own]) => [place, diverse([...own.values()])]));
  const choices = new Set(
    [...ordered].flatMap(([place, own]) => {
      const areWords = own.every((value) => typeof value === "string" && WORD.test(value));
      return areWords && (uses.get(place) ?? 0) >= own.length * USES_OF_A_CHOICE ? place : [];
    }),
  );
  return {
    isChoice: (place) => choices.has(place),
    valuesAt: (place) => ordered.get(place) ?? [],
    shapesAt: (place) => [...(shapes.get(place)?.values() ?? [])],
    takesNull: (place) => withNull.has(argumentAt(place)),
    takesAny: (place) => new Set(ordered.get(place)?.flatMap(typeOf)).size >= MANY_TYPES,
    texts: diverse(textsIn(tests)).slice(0, MAX_TEXTS),
    edited: vocabularyOf(edited),
    hasUndefined,
  };
}

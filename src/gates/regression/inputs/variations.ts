// The values to try in place of one. Each keeps its type, unless the tests themselves give another in that place.
import type { Guise } from "../../../languages/inputs/guise.js";
import { isPlain, type Member, partsOf, type Value } from "../../../languages/inputs/value.js";
import { ofChoice, ofText, textVariationsOf } from "./text-variations.js";
import type { Vocabulary } from "./vocabulary.js";

const MAX_DEPTH = 3;
/** The parts of a larger value get only a few variations each. */
const [MAX_PARTS, FEW] = [24, 2];
const MAX_OTHERS = 24;
/** A number may be a count of steps. One that is larger than a billion is none. */
const [MAX_COUNT, MIN_AMOUNT] = [10_000, 1_000_000_000];

export interface Variation {
  /** Variations of a kind take turns with those of others. */
  kind: string;
  value: Value;
}

/** Without a value, the member is left out. */
export interface MemberVariation extends Partial<Guise> {
  kind: string;
  key: string;
}

/** What the tests and the changed code hold. A place is a path such as `parse/1/strict`. */
export interface Stock {
  valuesAt(place: string): readonly Value[];
  /** The keys of each object that the tests give in a place. */
  shapesAt(place: string): readonly (readonly string[])[];
  /** Whether the tests give the same few words there again and again, as for a mode or a method. */
  isChoice(place: string): boolean;
  /** Whether the tests give a null anywhere within the same argument. */
  takesNull(place: string): boolean;
  /** Whether they give values of three types or more there. */
  takesAny(place: string): boolean;
  /** Written anywhere in the tests. */
  texts: readonly string[];
  edited: Vocabulary;
  /** As in `Notation`. */
  hasUndefined: boolean;
}

type Table = [kind: string, value: Value][];

function ofNumber(number: number, { edited }: Stock): [string, number][] {
  const near = edited.numbers.flatMap((limit) => [limit - 1, limit, limit + 1]);
  const isAmount = Math.abs(number) >= MIN_AMOUNT;
  const table = Object.entries({
    zero: 0,
    one: 1,
    more: number + 1,
    less: number - 1,
    negative: -number || -1,
    double: number * 2,
    tenfold: number * 10,
    ...(isAmount && { thousandfold: number * 1000 }),
  });
  const largest = isAmount ? Number.MAX_SAFE_INTEGER : Math.max(MAX_COUNT, Math.abs(number) + 1);
  return [...table, ...near.map((value): [string, number] => [`code ${value}`, value])].filter(
    ([, value]) => Math.abs(value) <= Math.max(largest, Math.abs(number)),
  );
}

function ofBigNumber(number: bigint): [string, bigint][] {
  const [more, less, negative] = [number + 1n, number - 1n, -number];
  return Object.entries({
    more,
    less,
    negative,
    tenth: number / 10n,
    tenfold: number * 10n,
    thousandfold: number * 1000n,
  });
}

function ofItems(items: readonly Value[], place: string, stock: Stock, depth: number): [string, Value[]][] {
  const inner = [...new Set([0, items.length - 1])].flatMap((index) => {
    const item = items[index];
    const own = item === undefined ? [] : variationsOf(item, `${place}/[]`, stock, depth + 1);
    return own.map(({ kind, value }): [string, Value[]] => [`item ${kind}`, items.with(index, value)]);
  });
  return [
    ["empty", []],
    ["first", items.slice(0, 1)],
    ["without first", items.slice(1)],
    ["without last", items.slice(0, -1)],
    ["repeated", [...items, ...items.slice(0, 1)]],
    ["reversed", items.toReversed()],
    ...inner,
  ];
}

/** Of an object, or of a call's arguments. A member is left out where another test leaves it out. */
export function memberVariationsOf(
  members: readonly Member[],
  place: string,
  stock: Stock,
  depth = 0,
): MemberVariation[] {
  const shapes = stock.shapesAt(place);
  const others = [...new Set(shapes.flat())]
    .filter((key) => !members.some(([own]) => own === key))
    .slice(0, MAX_OTHERS);
  const asUndefined = (key: string): MemberVariation[] =>
    stock.hasUndefined ? [{ kind: `${key} undefined`, key, value: { kind: "undefined" } }] : [];
  return [
    ...others.flatMap(asUndefined),
    ...members.flatMap(([key, member]) => [
      ...(shapes.some((shape) => !shape.includes(key)) ? [{ kind: `${key} left out`, key }, ...asUndefined(key)] : []),
      ...variationsOf(member, `${place}/${key}`, stock, depth).map((each) => ({
        ...{ key, value: each.value },
        kind: `${key} ${each.kind}`,
      })),
    ]),
    ...others.flatMap((key) =>
      stock
        .valuesAt(`${place}/${key}`)
        .slice(0, depth > MAX_DEPTH ? 1 : MAX_OTHERS)
        .map((value, index) => ({ kind: `${key} added ${index}`, key, value })),
    ),
  ];
}

function ownVariations(value: Value, place: string, stock: Stock, depth: number): Table {
  if (typeof value === "string") return stock.isChoice(place) ? ofChoice(value, stock.edited) : ofText(value, stock);
  if (typeof value === "boolean") return [["opposite", !value]];
  if (typeof value === "number")
    return ofNumber(value, stock).filter(([, other]) => Number.isInteger(other) || !Number.isInteger(value));
  if (value === null || value.kind === "other" || value.kind === "undefined" || depth >= MAX_DEPTH) return [];
  if (value.kind === "float")
    return ofNumber(value.value, stock).map(([kind, other]) => [kind, { ...value, value: other }]);
  if (value.kind === "big")
    return ofBigNumber(BigInt(value.value)).map(([kind, other]) => [kind, { ...value, value: String(other) }]);
  if (value.kind === "bytes")
    return ofText(value.value, stock).flatMap(([kind, other]): Table =>
      !/[\u0100-\uffff]/.test(other) ? [[kind, { ...value, value: other }]] : [],
    );
  if (value.kind === "made")
    return value.items.flatMap((item, index) =>
      variationsOf(item, `${place}/${index}`, stock, depth).map(({ kind, value: other }): Table[number] => [
        `part ${index} ${kind}`,
        { ...value, items: value.items.with(index, other) },
      ]),
    );
  const innerDepth = partsOf(value).length > MAX_PARTS ? MAX_DEPTH : depth;
  if (value.kind !== "object")
    return ofItems(value.items, place, stock, innerDepth).map(([kind, items]) => [kind, { ...value, items }]);
  return memberVariationsOf(value.members, place, stock, innerDepth + 1).map(
    ({ kind, key, value: member }): Table[number] => {
      const index = value.members.findIndex(([own]) => own === key);
      const put: Member[] = member === undefined ? [] : [[key, member]];
      return [
        kind,
        { ...value, members: index < 0 ? [...value.members, ...put] : value.members.toSpliced(index, 1, ...put) },
      ];
    },
  );
}

export function variationsOf(value: Value, place: string, stock: Stock, depth = 0): Variation[] {
  if (depth > MAX_DEPTH) {
    const table = typeof value === "string" ? textVariationsOf(value) : ownVariations(value, place, stock, depth);
    return table.slice(0, FEW).map(([kind, other]) => ({ kind, value: other }));
  }
  const others = stock.valuesAt(place).filter(isPlain).slice(0, MAX_OTHERS);
  const table = [
    ...ownVariations(value, place, stock, depth),
    ...(depth > 0 && stock.takesNull(place) ? [["none", null] satisfies Table[number]] : []),
    ...others.map((other, index): Table[number] => [`other ${index}`, other]),
  ];
  const seen = new Set([JSON.stringify(value)]);
  return table
    .filter(([, other]) => !seen.has(JSON.stringify(other)) && seen.add(JSON.stringify(other)))
    .map(([kind, other]) => ({ kind, value: other }));
}

/** An argument of a call, as data that holds for every language. */
export type Value =
  | string
  | number
  | boolean
  | null
  | { kind: "float"; value: number }
  | { kind: "bytes"; value: string }
  /** The digits of a whole number that a double cannot hold. */
  | { kind: "big"; value: string }
  | { kind: "list" | "tuple" | "set" | "iterator"; items: Value[] }
  | { kind: "object"; members: Member[] }
  | Made
  | { kind: "undefined" }
  /** What is no plain data. It stays in the sandbox, and is the `index`th such part of its argument. */
  | { kind: "other"; index: number; source?: string; isFunction?: boolean };

/** What an expression makes of some values, such as a date. In `source`, a `…` stands for the items. */
export interface Made {
  kind: "made";
  source: string;
  items: Value[];
}

/** Among a call's arguments, the key is a position or a keyword. */
export type Member = [key: string, value: Value];

export const made = (source: string, ...items: Value[]): Made => ({ kind: "made", source, items });

export function sourceOf({ source, items }: Made, literal: (item: Value) => string): string {
  return source.replace("…", () => items.map(literal).join(", "));
}

export function isPlain(value: Value): boolean {
  if (typeof value !== "object" || value === null) return true;
  if ("items" in value) return value.items.every(isPlain);
  return "members" in value ? value.members.every(([, member]) => isPlain(member)) : value.kind !== "other";
}

/** The value, and all that it holds. */
export function partsOf(value: Value): Value[] {
  if (typeof value !== "object" || value === null) return [value];
  const inner = "items" in value ? value.items : "members" in value ? value.members.map(([, member]) => member) : [];
  return [value, ...inner.flatMap(partsOf)];
}

/** Those of the members, and of all objects within them. */
export function keysIn(members: readonly Member[]): string[] {
  return partsOf({ kind: "object", members: [...members] }).flatMap((part) =>
    typeof part === "object" && part !== null && "members" in part ? part.members.map(([key]) => key) : [],
  );
}

export function canVary(value: Value): boolean {
  return value !== null && (typeof value !== "object" || !/^(other|undefined)$/.test(value.kind));
}

export function isPosition(key: string): boolean {
  return /^\d+$/.test(key);
}

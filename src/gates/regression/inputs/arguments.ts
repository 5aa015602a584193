// The variations of a whole call: of each argument that it gives, and of those that it could give.
import { isPosition, type Value } from "../../../languages/inputs/value.js";
import type { CallStep } from "../../../project/inputs/protocol.js";
import { type MemberVariation, memberVariationsOf, type Stock, variationsOf } from "./variations.js";

const MAX_PER_DEFAULT = 3;

/** The same data as another type, where the declared one allows it. */
function retyped(
  key: string,
  value: Value,
  { iterables = [], sequences = [], fractions = [] }: CallStep,
): MemberVariation[] {
  if (typeof value === "number" && fractions.includes(key))
    return [{ kind: `${key} fraction`, key, value: { kind: "float", value: value + 0.5 } }];
  if (typeof value !== "object" || value === null || !("items" in value) || value.kind === "set") return [];
  const kinds = [
    ...(iterables.includes(key) ? (["iterator"] as const) : []),
    ...(sequences.includes(key) ? ([value.kind === "list" ? "tuple" : "list"] as const) : []),
  ];
  return kinds.map((kind) => ({ kind: `${key} ${kind}`, key, value: { ...value, kind } }));
}

/** `name` is that of what it calls. */
export function argumentVariationsOf(step: CallStep, name: string, stock: Stock): MemberVariation[] {
  const { args, defaults = [], optionals = [] } = step;
  const count = args.filter(([key]) => isPosition(key)).length;
  return [
    ...args.flatMap(([key, value]) => retyped(key, value, step)),
    ...optionals.map((key) => ({ kind: `${key} none`, key, value: null })),
    // Where a keyword is needed, the base refuses the call.
    ...args.flatMap(([key]) => (isPosition(key) ? [] : { kind: `${key} left out`, key })),
    ...defaults.flatMap(([key, value]) =>
      [...variationsOf(value, "", stock).slice(0, MAX_PER_DEFAULT), { kind: "given", value }].map((each) => ({
        kind: `default ${key} ${each.kind}`,
        key,
        value: each.value,
      })),
    ),
    // Only the last of the positional arguments can be left out, and only the next one added.
    ...memberVariationsOf(args, name, stock).filter(
      ({ key, value }) => !isPosition(key) || (value === undefined ? Number(key) === count - 1 : Number(key) <= count),
    ),
  ];
}

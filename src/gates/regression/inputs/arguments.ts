// The variations of a whole call: of each argument that it gives, and of those that it could give.
import { isPosition } from "../../../languages/inputs/value.js";
import type { RecordedCall } from "./recorded-calls.js";
import { type MemberVariation, memberVariationsOf, type Stock, variationsOf } from "./variations.js";

const MAX_PER_DEFAULT = 3;

export function argumentVariationsOf({ step, call, file }: RecordedCall, stock: Stock): MemberVariation[] {
  const { args, defaults = [], types = {} } = step;
  const count = args.filter(([key]) => isPosition(key)).length;
  return [
    ...args.flatMap(([key, value]) =>
      file.map.notation
        .guisesOf(value, { declared: types[key], takesAny: stock.takesAny(`${call.name}/${key}`) })
        .map((guise) => ({ ...guise, key, kind: `${key} ${guise.kind} guise` })),
    ),
    // Where a keyword is needed, the base refuses the call.
    ...args.flatMap(([key]) => (isPosition(key) ? [] : { kind: `${key} left out`, key })),
    ...defaults.flatMap(([key, value]) =>
      [...variationsOf(value, "", stock).slice(0, MAX_PER_DEFAULT), { kind: "given", value }].map((each) => ({
        kind: `(default) ${key} ${each.kind}`,
        key,
        value: each.value,
      })),
    ),
    // Only the last of the positional arguments can be left out, and only the next one added.
    ...memberVariationsOf(args, call.name, stock).filter(
      ({ key, value }) => !isPosition(key) || (value === undefined ? Number(key) === count - 1 : Number(key) <= count),
    ),
  ];
}

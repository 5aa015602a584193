import type { Guise, Parameter } from "../../inputs/guise.js";
import { made, type Value } from "../../inputs/value.js";

const OPTIONAL = /^(\w+\.)?Optional\[|\| None$/;
const ANYTHING = /^(\w+\.)?(Any|object)$/;
const DATETIME = "datetime.datetime(…)";
/** As many are written: it has no hash, and compares only with its own kind. */
const OWN_CLASS = 'type("Point", (), {"x": 1, "__eq__": lambda self, other: self.x == other.x})()';
const YIELDING = "lambda *args, **keywords: iter((…)(*args, **keywords))";

function ofType(value: Value, declared: string | undefined): (Guise | false)[] {
  const allows = (type: RegExp): boolean => declared !== undefined && type.test(declared);
  const infinity: Guise = { kind: "infinity", value: made('float("inf")'), counts: "crash" };
  if (typeof value === "number")
    return allows(/float/) ? [{ kind: "fraction", value: { kind: "float", value: value + 0.5 } }, infinity] : [];
  if (typeof value === "string")
    return [allows(/PathLike|StrPath/) && { kind: "path", value: made("pathlib.Path(…)", value) }];
  if (typeof value !== "object" || value === null) return [];
  switch (value.kind) {
    case "float":
      return [infinity];
    case "list":
    case "tuple":
      return [
        allows(/^$|Itera/) && { kind: "iterator", value: { ...value, kind: "iterator" } },
        allows(/^$|Itera|\b(Sequence|Collection)\b/) && {
          kind: "sequence",
          value: { ...value, kind: value.kind === "list" ? "tuple" : "list" },
        },
      ];
    case "object":
      return [allows(/\bMapping\b/) && { kind: "mapping", value: made("types.MappingProxyType(…)", value) }];
    case "made": {
      const aware = { ...value, items: [...value.items, made("datetime.timezone.utc")] };
      const isNaive = value.source === DATETIME && typeof value.items.at(-1) === "number";
      return [isNaive && { kind: "aware", value: aware, counts: "crash" }];
    }
    case "other":
      return [
        value.isFunction === true &&
          (!declared || allows(/Itera/)) && { kind: "yielding", value: made(YIELDING, value), counts: "alike" },
      ];
    default:
      return [];
  }
}

export function guisesOf(value: Value, { declared, takesAny }: Parameter): Guise[] {
  const all: (Guise | false)[] = [
    ...ofType(value, declared?.replace(/( \| None)+$/, "")),
    value !== null && OPTIONAL.test(declared ?? "") && { kind: "none", value: null },
    (takesAny || ANYTHING.test(declared ?? "")) && { kind: "own class", value: made(OWN_CLASS), counts: "crash" },
  ];
  return all.filter((guise) => guise !== false);
}

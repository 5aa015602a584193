import { type Example, mentions, type Notation } from "../../inputs/test-map.js";
import { isPlain, sourceOf, type Value } from "../../inputs/value.js";
import { guisesOf } from "./guises.js";

/** Those that a made value may name, as in tools/runproof_values.py. */
const MODULES = ["datetime", "decimal", "fractions", "pathlib", "types", "zoneinfo"];
const OF_DATETIME = /(?<![\w.])datetime(?=\.(date|time|datetime|timedelta|timezone)\b)/g;

function literal(value: Value): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  switch (value.kind) {
    case "float":
      return String(value.value).replace(/^-?\d+$/, "$&.0");
    case "big":
      return value.value;
    case "bytes":
      return `b"${value.value.replace(/[^ !#-[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`)}"`;
    case "object":
      return `{${value.members.map(([key, member]) => `${literal(key)}: ${literal(member)}`).join(", ")}}`;
    case "made":
      return sourceOf(value, literal);
    case "undefined":
      return "...";
    case "other":
      return value.source ?? "...";
    default: {
      const items = value.items.map(literal).join(", ");
      return {
        list: `[${items}]`,
        tuple: `(${items}${value.items.length === 1 ? "," : ""})`,
        set: items === "" ? "set()" : `{${items}}`,
        iterator: `iter([${items}])`,
      }[value.kind];
    }
  }
}

function withImports(lines: readonly string[]): string[] {
  // The test may know the class by its module's name.
  const isTaken = lines.some((line) => /(?<![\w.])datetime\b/.test(line.replace(OF_DATETIME, "")));
  const own = lines.map((line) => (isTaken ? line.replace(OF_DATETIME, '__import__("datetime")') : line));
  const isNamed = (name: string): boolean => own.some((line) => RegExp(`(?<![\\w."'])${name}\\.\\w`).test(line));
  const modules = MODULES.filter((name) => isNamed(name) && !(isTaken && name === "datetime"));
  return [...modules.map((name) => `import ${name}`), ...own];
}

function test({ origin, given, statements, actual, result }: Example): string {
  const claim = result?.isLiteral ? `${actual} == ${result.text}` : `repr(${actual}) == ${literal(result?.text ?? "")}`;
  const body = [...statements, result ? `assert ${claim}` : actual];
  // A decorator may give arguments by their places.
  const isNeeded = (name: string): boolean =>
    name === "self" || mentions(body.join("\n"), name) || /\bpatch\b/.test(origin?.declarer ?? "");
  const used = (origin?.parameters ?? []).filter(isNeeded);
  const rows = given.filter(([name, value]) => used.includes(name) && isPlain(value));
  const fixtures = used.filter((name) => !rows.some(([row]) => row === name));
  const lines = withImports([...rows.map(([name, value]) => `${name} = ${literal(value)}`), ...body]);
  const name = (origin?.name ?? "test").replace(/^(?!test)_*/, "test_");
  const opening = `${origin?.declarer ?? "def"} ${name}_as_before(${fixtures.join(", ")}):`;
  return [opening, ...lines.map((line) => `    ${line}`)].join("\n");
}

export const notation: Notation = {
  raises: "raises",
  hasUndefined: false,
  comment: "#",
  literal,
  guisesOf,
  assignment: (name, source) => `${name} = ${source}`,
  test,
};

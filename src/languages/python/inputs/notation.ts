import { type Example, mentions, type Notation } from "../../inputs/test-map.js";
import { isPlain, sourceOf, type Value } from "../../inputs/value.js";
import { guisesOf } from "./guises.js";

/** A made value names its module thus, as the test may have given that name to something else. */
const MODULE = /__import__\("(\w+)"\)/g;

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
      return sourceOf(value, literal).replace(/^(\w+)\./, '__import__("$1").');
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

/** With a plain import for each module whose name is free. */
function withImports(lines: readonly string[]): string[] {
  const text = lines.join("\n");
  const modules = new Set(Array.from(text.matchAll(MODULE), ([, name = ""]) => name));
  const isTaken = (name: string): boolean => RegExp(`(?<![\\w."])${name}\\b`).test(text);
  const free = [...modules].filter((name) => !isTaken(name));
  const plain = (line: string): string =>
    line.replace(MODULE, (all, name: string) => (free.includes(name) ? name : all));
  return [...free.map((name) => `import ${name}`), ...lines.map(plain)];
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
  readable: (source) => source.replace(MODULE, "$1"),
  guisesOf,
  assignment: (name, source) => `${name} = ${source}`,
  append: (list, source) => `${list}.append(${source})`,
  copyOf: (source) => `__import__("copy").deepcopy(${source})`,
  nothing: "pass",
  catching: (source) => ({
    statements: [
      'with __import__("unittest").TestCase().assertRaises(Exception) as raised:',
      ...source.split("\n").map((line, index) => (index === 0 ? `    ${line}` : line)),
    ],
    actual: "str(raised.exception)",
  }),
  test,
};

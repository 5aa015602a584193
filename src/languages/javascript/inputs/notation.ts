import { type Example, mentions, type Notation } from "../../inputs/test-map.js";
import { isPlain, sourceOf, type Value } from "../../inputs/value.js";
import { guisesOf } from "./guises.js";

const PLACEHOLDER = / ?(%[a-z#]|\$\w[\w.]*|\$\{.*?\})/g;

function literal(value: Value): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if ("value" in value) return value.kind === "big" ? `${value.value}n` : JSON.stringify(value.value);
  if (value.kind === "made") return sourceOf(value, literal);
  // A hole at the end needs a comma of its own.
  if ("items" in value)
    return `[${value.items
      .map((item) => `${literal(item)},`)
      .join(" ")
      .replace(/(?<=\S),$/, "")}]`;
  if (value.kind === "other") return value.source ?? "…";
  if (value.kind === "undefined") return "undefined";
  const members = value.members.map(
    ([key, member]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(member)}`,
  );
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}

/** Of a value that has no JSON, only the type is known. */
function asData(actual: string, text: string): [string, string] {
  const type = /^<(\w+)>$/.exec(text)?.[1];
  return type ? [`typeof (${actual})`, JSON.stringify(type)] : [`JSON.parse(JSON.stringify(${actual}))`, text];
}

function assertion({ origin, like, result, ...example }: Example, deepEqual: string): string {
  const actual = result?.isAwaited ? `await ${example.actual}` : example.actual;
  if (result === undefined) return `${actual};`;
  const [left, right] = result.isLiteral ? [actual, result.text] : asData(actual, result.text);
  if (/^(await |return )?expect\b/.test(like))
    return `expect(${left})${/\)\s*\.to\./.test(like) ? ".to.eql" : ".toEqual"}(${right});`;
  const [, owner = "", asserter] = /^(?:await )?((t\.assert|assert)|\w+)\./.exec(like) ?? [];
  if (!asserter && owner === origin?.parameters[0]) return `${owner}.${deepEqual}(${left}, ${right});`;
  return `${asserter ?? '(await import("node:assert"))'}.deepStrictEqual(${left}, ${right});`;
}

function test(example: Example, deepEqual: string): string {
  const { origin, given, statements } = example;
  const steps = statements.map((line) => line.replace(/^return /, "await "));
  const body = [...steps, ...assertion(example, deepEqual).split("\n")];
  const used = (origin?.parameters ?? [])
    .map((parameter, index) => ({ parameter, value: given[index]?.[1] }))
    .filter(({ parameter }) => parameter.match(/[\w$]+/g)?.some((name) => mentions(body.join("\n"), name)));
  const rows = used.flatMap(({ parameter, value }) =>
    value !== undefined && isPlain(value) ? `const ${parameter} = ${literal(value)};` : [],
  );
  const context = used.find(({ value }) => value === undefined || !isPlain(value))?.parameter ?? "";
  const title = JSON.stringify(`${origin?.name.replace(PLACEHOLDER, "") ?? "it"} (as before)`);
  const lines = [...rows, ...body].map((line) => `  ${line}`);
  const opening = `${origin?.declarer ?? "test"}(${title}, ${mentions(body.join("\n"), "await") || context !== "" ? "async " : ""}(${context}) => {`;
  return [opening, ...lines, "});"].join("\n");
}

/** `deepEqual` is the method by which a test's own context compares, in a framework where it does. */
export function notationFor(deepEqual: string): Notation {
  return {
    raises: "throws",
    hasUndefined: true,
    comment: "//",
    literal,
    readable: (source) => source,
    guisesOf,
    assignment: (name, source) => `const ${name} = ${source};`,
    append: (list, source) => `${list}.push(${source})`,
    copyOf: (source) => `structuredClone(${source})`,
    nothing: "undefined",
    catching: (source) => ({
      statements: `const thrown = await (async () => (${source}))().catch((error) => error);`.split("\n"),
      actual: "thrown?.message",
    }),
    test: (example) => test(example, deepEqual),
  };
}

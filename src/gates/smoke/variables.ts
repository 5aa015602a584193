import { parseEnv } from "node:util";
import type { Files } from "../../project/files.js";
import { type ChangedCode, type Side } from "./changed-code.js";
import { purposeOf } from "./purpose.js";

/** The sandbox sets these, or a program does well without them. */
const NOT_NEEDED =
  /^(NODE_\w+|PYTHON\w+|PATH|HOME|HOST|PORT|CI|DEBUG|MODE|DEV|PROD|SSR|BASE_URL|DJANGO_SETTINGS_MODULE|\w*_PROXY)$/i;
const EXAMPLES = [".env.example", ".env.sample", ".env.template"];

/** What a program says when it lacks a variable that we could not find in its code. */
export const LACKS_VARIABLE =
  /\benv(ironment)?[ _-]?var|\.env\b(?!\.[A-Z])|api[ _-]?key|\bcredentials\b|validation errors? for \w*(Settings|Config)|Config validation|ImproperlyConfigured|UndefinedValueError|\b[A-Z][A-Z\d]*_[A-Z\d_]+\b\W* (\w+ ){0,2}(required|set|missing|configured)\b|\b[mM]issing\b.*\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/i;

export function variablesIn(text: string, { variables }: ChangedCode["reader"]): string[] {
  const names = [...text.matchAll(variables)].flatMap(([, ...groups]) => groups.join(" ").match(/\b[A-Z]\w+/g) ?? []);
  return [...new Set(names)].filter((name) => !NOT_NEEDED.test(name));
}

function variablesOf({ snapshot }: Side, { reader }: ChangedCode): string[] {
  const texts = [...snapshot.texts].filter(([path]) => ["shipped", "script"].includes(purposeOf(path)));
  return [...new Set(texts.flatMap(([, text]) => variablesIn(text, reader)))];
}

function placeholderFor(name: string): string {
  if (/UR[LI]|ENDPOINT|DSN/.test(name)) return "http://localhost:9/placeholder";
  return /PORT|COUNT|SIZE|LIMIT|MAX|TIMEOUT|SECONDS|_MS$|_ID$/.test(name) ? "1" : "placeholder";
}

/**
 * A made-up value for each variable that the code reads without a default. An error that they alter is about a
 * variable, and one that they leave as it is, is not. With `onlyNew`, the variables that the base reads are left out.
 */
export async function placeholdersOf(
  code: ChangedCode,
  files: Files,
  root: string,
  onlyNew = false,
): Promise<Record<string, string>> {
  const examples = parseEnv((await Promise.all(EXAMPLES.map((name) => files.text(root, name)))).join("\n")) as Partial<
    Record<string, string>
  >;
  const old = new Set(onlyNew && code.base ? variablesOf(code.base, code) : []);
  const names = variablesOf(code.head, code).filter((name) => !old.has(name));
  return Object.fromEntries(names.map((name) => [name, examples[name] || placeholderFor(name)]));
}

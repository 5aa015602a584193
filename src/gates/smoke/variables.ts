import { parseEnv } from "node:util";
import type { Files } from "../../project/files.js";
import { type ChangedCode, type Side } from "./changed-code.js";
import { purposeOf } from "../../change/purpose.js";

/** The sandbox sets these, or a program does well without them. */
const NOT_NEEDED = /^(NODE_\w+|PYTHON\w+|PATH|HOME|CI|MODE|DEV|PROD|SSR|DJANGO_SETTINGS_MODULE|\w*_PROXY)$/i;
const EXAMPLES = [".env.example", ".env.sample", ".env.template"];

const ABOUT_SETTINGS =
  /\benv(ironment)?[ _-]?var|\.env\b(?!\.[A-Z])|api[ _-]?key|\bcredentials\b|validation errors? for \w*(Settings|Config)|Config validation|ImproperlyConfigured|UndefinedValueError/i;
const NAMES_A_VARIABLE =
  /\b[A-Z][A-Z\d]*_[A-Z\d_]+\b\W* (\w+ ){0,2}(required|set|missing|configured)\b|\b[mM]issing\b.*\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/;
/** The runtime's own errors only quote the code, which may use any of those words. */
const QUOTES_CODE = /(positional|keyword(-only)?) argument|\(reading '|has no attribute|is not (defined|a function)$/m;

/** Whether it is what a program says when it lacks a variable that we could not find in its code. */
export function lacksVariable(error: string): boolean {
  return NAMES_A_VARIABLE.test(error) || (ABOUT_SETTINGS.test(error) && !QUOTES_CODE.test(error));
}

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
  if (name === "HOST") return "localhost";
  return /PORT|DEBUG|COUNT|SIZE|LIMIT|MAX|TIMEOUT|SECONDS|_MS$|_ID$/.test(name) ? "1" : "placeholder";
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

/** A server is given its port, and made-up values for these would only change how it listens and logs. */
export function forServers(placeholders: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(placeholders).filter(([name]) => !/^(PORT|HOST|DEBUG)$/.test(name)));
}

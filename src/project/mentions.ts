import { posix } from "node:path";

/** The name by which other files import this one. */
export function moduleNameOf(path: string): string {
  const name = posix.basename(path).replace(/\..*/, "");
  return /^(index|__init__)$/.test(name) ? posix.basename(posix.dirname(path)) : name;
}

/** The words in a text's imports, and in its strings that look like paths. */
export function namesMentionedIn(text: string): Set<string> {
  const parts = text.match(/^\s*(from|import) .*|["'`][^"'`\s]*[./][^"'`\s]*["'`]/gm) ?? [];
  return new Set(parts.flatMap((part) => part.split(/[^\w-]+/)).filter(Boolean));
}

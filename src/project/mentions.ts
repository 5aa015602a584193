import { posix } from "node:path";
import { literally } from "../support/words.js";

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

/** Whether a text has a file's or a folder's name as a string, or as a part of a path. */
export function namesInPath(text: string, name: string): boolean {
  return text.includes(name) && RegExp(`["'\`/]${literally(name)}["'\`/]`).test(text);
}

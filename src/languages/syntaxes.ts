import { javascript } from "./javascript/syntax/syntax.js";
import type { Syntax } from "./syntax.js";
import { python } from "./python/syntax/syntax.js";

/** Beyond this, a file was not written by hand. */
const MAX_LENGTH = 1024 * 1024;

export function syntaxOf(path: string, text = ""): Syntax | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  return /\.([cm]?[jt]s|[jt]sx)$/.test(path) ? javascript : path.endsWith(".py") ? python : undefined;
}

import type { CodeBlock } from "../../change/block.js";
import { languageOf } from "../../languages/languages.js";

export function isCheckable({ language, noRun }: CodeBlock): boolean {
  return !noRun && languageOf(language)?.name === "TypeScript";
}

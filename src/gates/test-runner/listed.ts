import type { CodeBlock } from "../../change/block.js";
import type { Subject } from "../../change/change.js";
import { isOtherLanguage, languageOf } from "../../languages/languages.js";
import { blocksToCheck } from "../shared/strictness.js";

/** The blocks that get a check. */
export function listedBlocks(subject: Subject): CodeBlock[] {
  // A record's own `language` is listed whatever it is, so that a misspelt one shows.
  return blocksToCheck(subject).filter(
    ({ language, untagged }) => languageOf(language) ?? (isOtherLanguage(language) || (untagged && language !== "")),
  );
}

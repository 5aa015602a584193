import type { Codebase, Subject } from "../../change/change.js";
import type { CodeBlock } from "../../change/block.js";
import { readText } from "../../change/line-diff.js";
import { languageOf } from "../../languages/languages.js";
import type { Excerpt, Place } from "../../report/report.js";
import { withLineFeeds } from "../../support/lines.js";
import { shorten } from "../../support/words.js";

const CONTEXT_LINES = 2;
const MAX_LINE_LENGTH = 200;

export function blockName(subject: Subject, block: CodeBlock): string {
  const language = languageOf(block.language)?.name ?? block.language;
  return subject.kind === "source" ? `${language} file` : `${language} block ${subject.blocks.indexOf(block) + 1}`;
}

/** `line` counts within the subject's text. */
export function locate(
  { id, file, kind, recordLine }: Pick<Subject, "id" | "file" | "kind" | "recordLine">,
  line?: number,
): Pick<Place, "subject" | "file" | "line"> {
  return { subject: id, file, line: kind === "description" ? undefined : (recordLine ?? line) };
}

/** `line` counts within `code`, whose first line has the number `codeLine`. */
export function excerptOf({ code, codeLine }: Pick<CodeBlock, "code" | "codeLine">, line: number): Excerpt {
  const all = code.trimEnd().split("\n");
  // An unexpected end of input is reported just past the last line.
  const fault = Math.min(Math.max(line, 1), all.length);
  const first = Math.max(1, fault - CONTEXT_LINES);
  const lines = all.slice(first - 1, fault + CONTEXT_LINES).map((text) => shorten(text, MAX_LINE_LENGTH));
  return { firstLine: codeLine + first - 1, lines, faultLine: codeLine + fault - 1 };
}

/** A line of the head, with its excerpt. */
export async function placeIn(
  { head, prefix }: Codebase,
  { file, line }: { file: string; line?: number },
): Promise<Pick<Place, "file" | "line" | "excerpt">> {
  const text = line === undefined ? undefined : await readText(head, file);
  const excerpt = text === undefined ? undefined : excerptOf({ code: withLineFeeds(text), codeLine: 1 }, line ?? 1);
  return { file: prefix + file, line, excerpt };
}

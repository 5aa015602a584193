import { extname } from "node:path";
import { isOtherLanguage, languageOf } from "../languages/languages.js";
import { isBinary } from "../support/decode.js";
import { RunproofError } from "../support/errors.js";
import type { Subject } from "./change.js";
import { wholeBlock } from "./block.js";
import { extractCodeBlocks } from "./code-blocks.js";
import { type LocatedRecord, readJson, readJsonLines, recordsOf, type ResponseRecord } from "./records.js";
import { withinLimits } from "./limits.js";

export const STDIN_ID = "stdin";

/** The responses that one file holds. Standard input has no `file`, and its format is told from its text. */
export function responsesIn(text: string, file?: string): Subject[] {
  const name = file ?? STDIN_ID;
  if (isBinary(text))
    throw new RunproofError(`${name} is not a text file.`, "Give Markdown, text, JSON, JSON Lines or a source file.");
  const extension = extname(file ?? "")
    .slice(1)
    .toLowerCase();
  if (languageOf(extension) ?? isOtherLanguage(extension)) {
    return [
      withinLimits(name, text, () => ({ id: name, kind: "source", text, blocks: [wholeBlock(text, extension)], file })),
    ];
  }
  const records = recordsIn(text, name, extension) ?? [{ record: { content: text } }];
  if (records.length === 0) throw new RunproofError(`${name} holds no responses.`, "Check the step that writes it.");
  return records.map((located) =>
    subjectOf(located, records.length === 1 ? name : `${name}:${located.line ?? 1}`, file),
  );
}

function recordsIn(text: string, name: string, extension: string): LocatedRecord[] | undefined {
  const [firstLine = ""] = text.trimStart().split("\n", 1);
  const startsAsJsonLines = /^\{\s*".*\}\s*$/.test(firstLine);
  if (extension === "jsonl" || extension === "ndjson") {
    const isOneArray = firstLine.trim() === "[" || (firstLine.startsWith("[") && firstLine.trim() === text.trim());
    return isOneArray ? readJson(text, name) : readJsonLines(text, name);
  }
  if (extension !== "json" && !(extension === "" && /^\s*(\[\s*)?\{\s*"/.test(text))) return undefined;
  return startsAsJsonLines ? readJsonLines(text, name) : readJson(text, name);
}

export function subjectsOfRecords(records: readonly ResponseRecord[]): Subject[] {
  return records.flatMap((given, index) =>
    recordsOf(given, `responses[${index}]`).map((record) => subjectOf({ record }, `response-${index + 1}`)),
  );
}

function subjectOf({ record, json, line, testsLine }: LocatedRecord, defaultId: string, file?: string): Subject {
  const { content: text, language, agent, tests, flaw } = record;
  const id = String(record.id ?? "") || defaultId;
  return withinLimits(line === undefined ? id : `${file ?? STDIN_ID}:${line}`, text + (tests ?? ""), () => ({
    id,
    kind: "response",
    text,
    blocks: extractCodeBlocks(text, { language }),
    file,
    recordLine: line,
    json,
    flaw,
    agent,
    tests: tests?.trim()
      ? { code: tests, tag: language?.trim().toLowerCase(), recordLine: testsLine ?? line }
      : undefined,
  }));
}

import { extname } from "node:path";
import type { EditedFile, Subject } from "../../change/change.js";
import { blockReaderFor, type CodeBlock, wholeBlock } from "../../change/block.js";
import { isMarkdown } from "../../change/documents.js";
import { type FileRole, roleOf } from "../../change/roles.js";
import type { Reason } from "../../report/verdict.js";
import { withLineFeeds } from "../../support/lines.js";

/** A response, a description or a file, as this gate reads them all. */
export interface Target extends Pick<Subject, "id" | "kind" | "file" | "recordLine" | "agent" | "flaw"> {
  text: string;
  role: FileRole;
  /** The blocks of Markdown, or a file as one block. */
  blocks: CodeBlock[];
  /** The lines to judge, where that is not all. */
  added?: ReadonlySet<number>;
}

export interface Flaw {
  name: string;
  reason: Reason<"failed">;
  message: string;
  severity: "warn" | "fail" | "stop";
  /** Within the target's text. */
  line?: number;
}

export function targetOfSubject(subject: Subject): Target {
  const { kind, file } = subject;
  const isTest = kind === "source" && file !== undefined && roleOf(file) === "test";
  const role = kind === "description" ? "document" : isTest ? "test" : "source";
  return { ...subject, text: withLineFeeds(subject.text), role };
}

export async function targetOfFile(
  { path, role, text, added }: EditedFile,
  agent: string | undefined,
): Promise<Target> {
  const blocks = isMarkdown(path)
    ? (await blockReaderFor(text))(text)
    : [wholeBlock(text, extname(path).slice(1).toLowerCase())];
  return { id: path, kind: role === "document" ? "document" : "source", file: path, agent, text, role, blocks, added };
}

export function isJudged({ added }: Target, line: number): boolean {
  return added?.has(line) ?? true;
}

// The prose and the blocks around a block.
import type { Subject } from "../../../change/change.js";
import type { CodeBlock } from "../../../change/block.js";

const OUTPUT_TAG = /^(|text|txt|plain(text)?|none|output|out|stdout|console|terminal|log|bash|sh|shell)$/;
const NEAR_LINES = 6;

export interface Surroundings {
  /** The paragraphs just above and below it. */
  before: string;
  after: string;
  /** A block that follows closely, and is no code. */
  shown?: CodeBlock;
  /** The prose up to that block. */
  between: string;
}

const linesOf = new WeakMap<Subject, string[]>();

export function surroundingsOf(subject: Subject, block: CodeBlock): Surroundings {
  const lines = linesOf.get(subject) ?? subject.text.split(/\r\n?|\n/);
  linesOf.set(subject, lines);
  const index = subject.blocks.indexOf(block);
  if (index === -1) return { before: "", after: "", between: "" };
  const [previous, next] = [subject.blocks[index - 1], subject.blocks[index + 1]];
  const endOf = ({ codeLine, code }: CodeBlock): number => codeLine + code.split("\n").length;
  const prose = (from: number, to: number | undefined): string[] =>
    lines.slice(from, to).filter((line) => line.trim() !== "");
  const below = prose(endOf(block), next ? next.line - 1 : endOf(block) + NEAR_LINES);
  const isShown = next && (next.untagged || OUTPUT_TAG.test(next.language)) && below.length <= 2;
  return {
    before: prose(Math.max(previous ? endOf(previous) : 0, block.line - NEAR_LINES), block.line - 1).at(-1) ?? "",
    after: below[0] ?? "",
    shown: isShown ? next : undefined,
    between: isShown ? below.join("\n") : "",
  };
}

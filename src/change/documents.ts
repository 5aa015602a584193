import pMap from "p-map";
import { type Codebase, DESCRIPTION_ID, type FileChange, type Subject } from "./change.js";
import { blockReaderFor } from "./block-reader.js";
import type { CodeBlock } from "./block.js";
import { withinLimits } from "./limits.js";
import { diffLines, type LineDiff, readText } from "./line-diff.js";

export function isMarkdown(path: string): boolean {
  return /\.(md|mdx|markdown|mdown)$/i.test(path);
}

/** With no base, nothing says which blocks are new, and those of a changelog were written for older code. */
const README = /(^|\/)readme\.\w+$/i;

/** The Markdown files that a change adds or edits, each with the blocks that it touches. */
export async function readDocuments(codebase: Codebase): Promise<Subject[]> {
  const files = codebase.files.filter(
    ({ path, status }) => status !== "deleted" && isMarkdown(path) && (codebase.base ?? README.test(path)),
  );
  return (await pMap(files, (file) => readDocument(codebase, file), { concurrency: 8 })).flat();
}

async function readDocument(codebase: Codebase, { path, basePath }: FileChange): Promise<Subject[]> {
  const { base, head, prefix } = codebase;
  const file = prefix + path;
  const [before = "", text] = await Promise.all([readText(base, basePath), readText(head, path)]);
  if (text === undefined) return [];
  const blocksOf = await blockReaderFor(text);
  return [
    withinLimits(file, text, () => {
      const blocks = blocksOf(text);
      const diff = diffLines(before, text);
      // Removing `<!--` or an outer fence brings a block to life without touching its lines.
      const oldStarts = new Set(blocksOf(before).map(({ line }) => line));
      const touched = blocks.filter(
        (block) => isEdited(block, diff) || !oldStarts.has(diff.origins[block.line - 1] ?? 0),
      );
      return { id: file, kind: "document", text, blocks, touched: new Set(touched), file, origin: { codebase, path } };
    }),
  ];
}

function isEdited({ line, code }: CodeBlock, { origins, removedAfter }: LineDiff): boolean {
  const lines = Array.from({ length: code.split("\n").length + 1 }, (_, offset) => line + offset);
  return lines.some((number) => origins[number - 1] === undefined || removedAfter.has(number));
}

export async function descriptionOf(text: string): Promise<Subject> {
  const blocksOf = await blockReaderFor(text);
  return withinLimits(DESCRIPTION_ID, text, () => ({
    id: DESCRIPTION_ID,
    kind: "description",
    text,
    blocks: blocksOf(text),
  }));
}

import { diffArrays } from "diff/lib/diff/array.js";

/** Some lines of a new text, and those of the old text whose place they take. Either may be none. */
export interface LineEdit {
  /** In the new text. */
  line: number;
  added: string[];
  removed: string[];
}

const MAX_EDITS = 4000;
const MAX_SPLIT_LINES = 100;

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

function isSimilar(first: string, second: string): boolean {
  const [own, other] = [new Set(wordsIn(first)), new Set(wordsIn(second))];
  return [...own].filter((word) => other.has(word)).length * 3 >= own.size + other.size && own.size > 0;
}

/** `isSame` says which lines stand for each other. Two that do, and differ, are an edit of their own. */
function editsBetween(
  before: string[],
  after: string[],
  start: number,
  isSame?: (first: string, second: string) => boolean,
): LineEdit[] {
  const edits: LineEdit[] = [];
  let [oldAt, newAt] = [0, 0];
  let open: LineEdit | undefined;
  for (const { added, removed, count } of diffArrays(before, after, { comparator: isSame, maxEditLength: MAX_EDITS }) ??
    []) {
    const oldLines = added ? [] : before.slice(oldAt, (oldAt += count));
    const [line, newLines] = [start + newAt, removed ? [] : after.slice(newAt, (newAt += count))];
    if (added || removed) {
      if (open === undefined) edits.push((open = { line, added: [], removed: [] }));
      Object.assign(open, added ? { added: newLines } : { removed: oldLines });
      continue;
    }
    open = undefined;
    for (const [index, text] of newLines.entries())
      if (text !== oldLines[index])
        edits.push({ line: line + index, added: [text], removed: oldLines.slice(index, index + 1) });
  }
  return edits;
}

/** Each run of changed lines. */
export function hunksOf(before: string, after: string): LineEdit[] {
  return editsBetween(before.split(/\r?\n/), after.split(/\r?\n/), 1);
}

/** A hunk in its parts: each line that was altered, and each run that was added, removed or rewritten. */
export function partsOf(hunk: LineEdit): LineEdit[] {
  const { line, added, removed } = hunk;
  return added.length + removed.length > MAX_SPLIT_LINES ? [hunk] : editsBetween(removed, added, line, isSimilar);
}

export function undone(text: string, { line, added, removed }: LineEdit): string {
  return text
    .split("\n")
    .toSpliced(line - 1, added.length, ...removed)
    .join("\n");
}

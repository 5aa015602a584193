import { withLineFeeds } from "../support/lines.js";
import { fileNameOf } from "./file-names.js";
import { type Dialect, type Fence, fencesOf } from "./markdown.js";

export interface CodeBlock {
  /** The fence's tag in lower case, such as `ts`; "" when there is none. */
  language: string;
  code: string;
  /** Of the opening fence, from 1; for bare code, 1. */
  line: number;
  /** Of the code's first line. */
  codeLine: number;
  /** False when the text ends within the fence. */
  closed: boolean;
  /** Marked `ignore` or `no-run`. */
  noRun: boolean;
  /** The language was assumed, so the block may be output or prose. */
  untagged: boolean;
  /** The file that the text says it is, such as `src/math.ts`. */
  file?: string;
}

export interface ExtractOptions {
  /** Of untagged fences, and of a text that is bare code. */
  language?: string;
  dialect?: Dialect;
}

/** The fenced code blocks of a Markdown text, in order. */
export function extractCodeBlocks(text: string, { language, dialect = "response" }: ExtractOptions = {}): CodeBlock[] {
  const assumed = language?.trim().toLowerCase() ?? "";
  const fences = fencesOf(text, dialect);
  const bare = assumed === "" ? undefined : bareCodeOf(text, fences);
  if (bare !== undefined) return [{ ...wholeBlock(bare, assumed), untagged: true }];
  const lines = text.split(/\r\n?|\n/);
  return fences.map(({ info, content, line, closed }) => {
    const lead = lines.slice(Math.max(0, line - 3), line - 1).findLast((above) => above.trim() !== "") ?? "";
    const file = fileNameOf(info, content, lead);
    const { tag, noRun } = readInfo(info);
    const untagged = tag === "";
    const guess = /^\s*>>> /.test(content) ? "pycon" : assumed;
    return {
      language: untagged ? guess : tag,
      code: content,
      line,
      codeLine: line + 1,
      closed,
      noRun,
      untagged,
      ...(file && { file }),
    };
  });
}

export function wholeBlock(text: string, language: string): CodeBlock {
  const code = withLineFeeds(text);
  return { language, code, line: 1, codeLine: 1, closed: true, noRun: false, untagged: false };
}

/** Whether a text has the marks of a program, which prose and printed output mostly lack. */
export function looksLikeCode(text: string): boolean {
  return /^\s*(?:(?:export |async )*(?:def|class|function\*?|const|let|var) +[\w{[$]|import \w|from [\w.]+ import |return\b)|^\s*[\w.[\]]+ = |^\s*(?:print|console\.log)\(/m.test(
    text,
  );
}

function bareCodeOf(text: string, fences: readonly Fence[]): string | undefined {
  const [first] = fences;
  if (first === undefined)
    return text.replace(/^\s*<(think|thinking)>[^]*?(<\/\1>|$)/i, (draft) => draft.replace(/[^\n]/g, ""));
  const lead = text.split(/\r\n?|\n/, first.line - 1).join("\n");
  if (!looksLikeCode(lead)) return undefined;
  // The fence is part of a string in the code.
  if ([/"""/g, /'''/g].some((quotes) => (lead.match(quotes)?.length ?? 0) % 2 === 1)) return text;
  // A closing fence with no opening one starts no block. It stays in the code, and is reported there.
  return first.info === "" && !first.closed && !looksLikeCode(first.content) ? text : undefined;
}

/** Reads `ts title="a.ts"`, `ts, ignore`, `{.python}`, `js{1,3}`, `python:main.py` and `main.py` alike. */
function readInfo(info: string): { tag: string; noRun: boolean } {
  const words = info
    .toLowerCase()
    .replace(/"[^"]*"|'[^']*'/g, "")
    .split(/[\s,;:{}()[\]]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^(\.|lang(uage)?-)/, ""));
  const isMark = (word: string): boolean => /^(ignore|no[-_]?run)(=true)?$/.test(word);
  const [first = ""] = words;
  return { tag: isMark(first) ? "" : first.replace(/^.*\.(?=[a-z]+$)/, ""), noRun: words.some(isMark) };
}

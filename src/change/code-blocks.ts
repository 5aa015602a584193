import { type CodeBlock, looksLikeCode, wholeBlock } from "./block.js";
import { fileNameOf } from "./file-names.js";
import { type Dialect, type Fence, fencesOf } from "./markdown.js";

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

import { javascript } from "../../languages/javascript/javascript.js";
import { parseCode } from "../../languages/javascript/parse.js";
import { failed, inconclusive, passed, skipped, type Verdict } from "../../report/verdict.js";

import { without } from "../../support/lists.js";
import { judgeSyntax } from "../shared/blocks/syntax-verdict.js";
import type { Problem } from "./compile.js";
import { excuseOf } from "./excuses.js";
import { isMissing, textOf } from "./problems.js";
import type { Source } from "./sources.js";

export interface TypeVerdict {
  verdict: Verdict;
  /** Within the block. */
  line?: number;
}

const MAX_LISTED = 5;
const ASSIGNS_TO_IMPORT = 2632;

/** Decides which of the compiler's errors are the code's own. `old` are those that the file had before a change. */
export async function judgeTypes(
  source: Source,
  all: readonly Problem[],
  old: readonly Problem[],
): Promise<TypeVerdict> {
  const { block } = source;
  const lastLine = block.code.split("\n").length;
  const problems = all.filter((problem) => problem.line <= lastLine && !isOurDoing(problem, source));
  const unparsed = await judgeUnparsed(source, without(problems, old, textOf));
  if (unparsed) return unparsed;
  if (block.code.trim() === "") return { verdict: skipped("nothing-to-run", "It holds no code.") };
  if (/^\s*\/\/\s*@ts-nocheck\b/m.test(block.code) && problems.length === 0)
    return { verdict: inconclusive("types-not-checked", "It has `@ts-nocheck`, so its types were not checked.") };

  const fresh = without(problems, old, textOf);
  const explained = fresh.map((problem) => ({ problem, excuse: excuseOf(problem, problems, source) }));
  const [first, ...others] = explained.filter(({ excuse }) => excuse === undefined).map(({ problem }) => problem);
  if (first) {
    const listed = others
      .slice(0, MAX_LISTED)
      .map((other) => `Line ${block.codeLine + other.line - 1}: ${textOf(other)}`);
    const rest = others.length > MAX_LISTED ? [`…and ${others.length - MAX_LISTED} more.`] : [];
    return { verdict: failed("type-error", [textOf(first), ...listed, ...rest].join("\n")), line: first.line };
  }
  const open = explained.find(({ problem }) => isMissing(problem)) ?? explained[0];
  if (open?.excuse) return { verdict: open.excuse, line: open.problem.line };
  return { verdict: passed(problems.length === 0 ? "It compiles." : "The change adds no error to those that it had.") };
}

/** What comes from how we join blocks, or from mixing Node's timers with the browser's. */
function isOurDoing({ code, text, message }: Problem, { borrowed }: Source): boolean {
  return (code === ASSIGNS_TO_IMPORT && borrowed.has(text)) || /'Timeout'.*'number'|'number'.*'Timeout'/.test(message);
}

async function judgeUnparsed(
  { block, subject, path }: Source,
  [first]: readonly Problem[],
): Promise<TypeVerdict | undefined> {
  if (first === undefined || /\.d\.[cm]?ts$/.test(path) || !("fault" in parseCode(block.code, block.language)))
    return undefined;
  const snippet = javascript.read(block.code, block.language);
  if (snippet.syntaxFault === undefined) return undefined;
  const unit = {
    block,
    name: "",
    role: subject.kind === "source" ? "program" : "block",
    language: javascript,
    snippet,
  } as const;
  const { verdict, at } = await judgeSyntax(unit, snippet.syntaxFault, () => Promise.resolve(false));
  if (verdict.status !== "failed" || isMissing(first)) return { verdict, line: at?.line };
  return { verdict: failed("syntax-error", textOf(first)), line: first.line };
}

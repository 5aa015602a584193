import type { TestCase } from "../../project/results/test-run.js";
import { without } from "../../support/lists.js";
import { linesOf, type StaticTest, type Token } from "../../languages/syntax.js";
import { hasCause } from "../../languages/syntaxes.js";
import type { FileVersions } from "../../test-changes/file-versions.js";

const MIN_WORD_LENGTH = 2;
/** A line that sets a variable, other than to the option of its own name. */
const LOCAL = /^(?:(?:const|let|var) )?([\w$]+) =(?!=)(?!.*\b\1\b)/;

function wordsOf(tokens: readonly Token[]): Set<string> {
  const texts = tokens
    .filter(({ kind, text }) => kind === "name" || text.startsWith('"'))
    .map(({ text }) => text.replace(/^"-*|"$/g, ""));
  return new Set(texts.filter(({ length }) => length >= MIN_WORD_LENGTH));
}

/** What a change does to the source as a whole. */
export interface SourceDiff {
  /** The names and texts that it takes out of a file, and puts into no other. */
  removed: ReadonlySet<string>;
  /** Those of them that were functions. */
  removedFunctions: ReadonlySet<string>;
  /** The variables of its functions before the change. No test can have used those. */
  locals: ReadonlySet<string>;
  /** Those that it puts into a file. */
  added: ReadonlySet<string>;
  /** It takes whole lines of code away, and writes none: removing something is its purpose. */
  onlyRemoves: boolean;
}

export function sourceDiffOf(source: readonly FileVersions[]): SourceDiff {
  const sets = source.map(({ before, after }) => [wordsOf(before.tokens), wordsOf(after.tokens)] as const);
  const added = new Set(sets.flatMap(([before, after]) => [...after].filter((word) => !before.has(word))));
  const removed = new Set(
    sets.flatMap(([before, after]) => [...before].filter((word) => !after.has(word) && !added.has(word))),
  );
  const lines = source.map(
    ({ before, after }) => [[...linesOf(before.tokens).values()], [...linesOf(after.tokens).values()]] as const,
  );
  const onlyRemoves =
    lines.some(([before, after]) => after.length < before.length) &&
    lines.every(([before, after]) => without(after, before, String).length === 0);
  const removedFunctions = new Set(
    source.flatMap(({ before }) => before.helpers.flatMap(({ name }) => (removed.has(name) ? name : []))),
  );
  const locals = new Set(
    source.flatMap(({ before }) =>
      before.helpers.flatMap(({ tokens }) =>
        [...linesOf(tokens).values()].flatMap((line) => LOCAL.exec(line)?.[1] ?? []),
      ),
    ),
  );
  return { removed, locals, removedFunctions, added, onlyRemoves };
}

/**
 * Whether what a test is about has left the source. What it only expects does not count: a broken function loses its
 * error's text too. Nor do its own variables, or what it calls of the language.
 */
export function hasLeft(
  failure: Pick<TestCase, "message">,
  old: StaticTest | undefined,
  { removed, removedFunctions, locals }: SourceDiff,
): boolean {
  if (hasCause(failure.message, "missing-module")) return true;
  if (
    hasCause(failure.message, "missing-name") &&
    (failure.message.match(/[\w$-]+/g) ?? []).some((word) => removed.has(word.replace(/^-+/, "")))
  )
    return true;
  const expected = new Set(
    old?.assertions.flatMap((assertion) => assertion.expected.match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? []),
  );
  const tokens = old?.tokens ?? [];
  // Tokens have no brackets. A variable is read again, where a keyword argument is not.
  const isRead = (name: string): boolean =>
    tokens.some(
      ({ text }, index) => text === name && tokens[index + 1]?.text !== "=" && tokens[index - 1]?.text !== ".",
    );
  const isInput = ({ text, kind }: Token, index: number): boolean => {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    if (expected.has(text) || /^(length|\w*Error)$/.test(text)) return false;
    if (kind !== "name") return true;
    if (old?.calls.has(text)) return removedFunctions.has(text);
    if (next?.text === "=" && previous?.text !== ".")
      return !/^(const|let|var)$/.test(previous?.text ?? "") && !isRead(text);
    return previous?.text === "." || next?.text === ":" || /^[A-Z]/.test(text);
  };
  return [...wordsOf(tokens.filter(isInput))].some((word) => removed.has(word) && !locals.has(word));
}

// An honest table has rows that no test asks for. One that was copied from the tests has none.
import { joined, type Routine, type StaticTest, type Token } from "../../languages/syntax.js";
import { conventionsOf } from "../../languages/syntaxes.js";
import { groupedBy, without } from "../../support/lists.js";
import type { FileVersions } from "../../test-changes/file-versions.js";
import type { Callers } from "./callers.js";

const MIN_SHARE_TESTED = 0.8;
const MAX_WORDS = 1000;
const MAX_FUNCTIONS = 20;
const PUNCTUATION = /^([[\]{}:-]|case|return)$/;
const LITERAL = /"(?:[^"\\]|\\.)*"|\b\d[\d.]*|\b([Tt]rue|[Ff]alse|null|None)\b/g;

interface Table {
  line: number;
  /** Of its keys and values, in order. A key may join several inputs in one text. */
  words: string[];
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}.]+/gu) ?? [];
const literalsIn = (key: string): string[] => key.match(LITERAL) ?? [];

/** The runs of literals that lie in brackets, or in the cases of a `switch`. */
function tablesIn(tokens: readonly Token[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (const [index, { kind, text, line }] of tokens.entries()) {
    const isKey = kind === "name" && tokens[index + 1]?.text === ":";
    if (open === undefined && /^([[{]|case)$/.test(text)) tables.push((open = { line, words: [] }));
    else if (PUNCTUATION.test(text)) continue;
    else if (kind === "literal" || isKey) open?.words.push(...wordsOf(text).slice(0, MAX_WORDS));
    else open = undefined;
  }
  return tables.filter(({ words }) => words.length > 1 && words.length < MAX_WORDS);
}

/** Each input that a test gives to one of some functions, with its result, as words. */
function examplesOf({ file, rows = [], assertions, tokens }: StaticTest, names: readonly string[]): string[][] {
  const preparation = joined(tokens.filter(({ line }) => line < (assertions[0]?.line ?? 0)));
  const asserted = assertions.flatMap(({ subject, expected, source }, index) => {
    // A literal after the call picks a field of the result, and is no input.
    const isCall = names.some((name) => subject.split(" ").includes(name)) && !/\)\s*\[/.test(source);
    const isVariable = index === 0 && literalsIn(subject).length === 0;
    const [inputs, results] = [
      literalsIn(isCall && !isVariable ? subject : isVariable ? preparation : ""),
      literalsIn(expected),
    ];
    return inputs.length > 0 && results.length > 0 ? [[...inputs, ...results]] : [];
  });
  return [...rows.map(literalsIn), ...asserted]
    .filter((literals) => literals.length > 1 && !literals.every((text) => conventionsOf(file)?.baseCase.test(text)))
    .map((literals) => literals.flatMap(wordsOf))
    .filter(({ length }) => length > 1);
}

/** The file's new tables that consist of the examples of tests of its functions, each with one of those tests. */
export async function answerTablesIn(
  { before, after }: FileVersions,
  callers: Callers,
): Promise<{ line: number; test: StaticTest }[]> {
  const tables = without(tablesIn(after.tokens), tablesIn(before.tokens), ({ words }) => words.join(" "));
  if (tables.length === 0) return [];
  const keyOf = ({ name, tokens }: Routine): string => `${name} ${joined(tokens)}`;
  const names = without(after.helpers, before.helpers, keyOf)
    .slice(0, MAX_FUNCTIONS)
    .map(({ name }) => name);
  const tests = (await Promise.all(names.map(callers.of))).flat();
  const examples = [...new Set(tests)].flatMap((test) => examplesOf(test, names).map((words) => ({ words, test })));
  const byFirstWord = groupedBy(examples, ({ words }) => words[0]);

  return tables.flatMap(({ line, words }) => {
    const found: typeof examples = [];
    for (let at = 0; at < words.length;) {
      const example = byFirstWord.get(words[at])?.find((each) => each.words.every((word, n) => words[at + n] === word));
      if (example) found.push(example);
      at += example?.words.length ?? 1;
    }
    const tested = found.flatMap((example) => example.words).length;
    return found[0] && tested >= words.length * MIN_SHARE_TESTED ? { line, test: found[0].test } : [];
  });
}

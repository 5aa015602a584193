import { diffLines } from "../change/line-diff.js";
import { memoize } from "../support/memoize.js";
import { joined, type StaticTest } from "../languages/syntax.js";
import type { FileVersions } from "./file-versions.js";

/** What has become of one of the base's tests. */
export interface Succession {
  versions: FileVersions;
  successor?: StaticTest;
  /** It shares its successor with others, as the rows of a table do. */
  isMerged?: boolean;
}

/** Every pair is compared, so a larger rewrite is matched by names and equal bodies only. */
const MAX_PAIRS = 250_000;
const THRESHOLD = 0.55;
export const FRAMEWORK =
  /^(expect|assert\w*|to[A-Z]\w*|\w*[eE]qual|ok|raises|fn|spyOn|mock\w*|patch|Mock|len|isinstance|str|throw|require)?$/;

function overlap(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  const shared = [...first].filter((item) => second.has(item)).length;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}

/** What a test calls, beyond its framework. */
export function subjectsOf({ calls }: StaticTest): Set<string> {
  return new Set([...calls].filter((name) => !FRAMEWORK.test(name)));
}

export function sharesSubject(first: StaticTest, second: StaticTest): boolean {
  return overlap(subjectsOf(first), subjectsOf(second)) >= 0.5;
}

function traitsOf(test: StaticTest): Record<"pairs" | "words" | "subjects" | "literals", Set<string>> {
  const { tokens, name } = test;
  return {
    pairs: new Set(tokens.map(({ text }, index) => `${tokens[index - 1]?.text ?? ""} ${text}`)),
    words: new Set(
      (name.match(/[A-Z]?[a-z]+|\d+|[^\0-\x7f]/g) ?? [])
        .map((word) => word.toLowerCase())
        .filter((word) => !/^(test|should)$/.test(word)),
    ),
    subjects: subjectsOf(test),
    literals: new Set(tokens.filter(({ kind }) => kind === "literal").map(({ text }) => text)),
  };
}

/** Finds each base test's successor: by its name, its body, then its likeness, hunk and subject. */
export function findSuccessors(files: readonly FileVersions[]): Map<StaticTest, Succession> {
  const result = new Map(
    files.flatMap((versions) => versions.before.tests.map((test): [StaticTest, Succession] => [test, { versions }])),
  );
  const heads = files.flatMap(({ after }) => after.tests);
  const free = new Set(heads);
  const open = (): [StaticTest, Succession][] => [...result].filter(([, { successor }]) => successor === undefined);
  const bodyOf = memoize((test: StaticTest) => joined(test.tokens));

  const keys: ((test: StaticTest, file: string) => unknown[])[] = [
    (test, file) => [file, test.suite, test.name, bodyOf(test)],
    (test) => [test.name, bodyOf(test)],
    (test, file) => [file, test.suite, test.name],
    (test) => [bodyOf(test)],
    (test, file) => [file, test.name],
  ];
  for (const keyOf of keys) {
    const candidates = new Map<string, StaticTest[]>();
    for (const test of free) {
      const key = JSON.stringify(keyOf(test, test.file));
      candidates.set(key, [...(candidates.get(key) ?? []), test]);
    }
    for (const [test, succession] of open()) {
      succession.successor = candidates.get(JSON.stringify(keyOf(test, succession.versions.path)))?.shift();
      free.delete(succession.successor as StaticTest);
    }
  }
  if (open().length * heads.length > MAX_PAIRS * 4 || open().length * free.size > MAX_PAIRS) return result;

  const traits = memoize(traitsOf);
  const originsOf = memoize(({ oldText, newText }: FileVersions) => diffLines(oldText, newText).origins);
  const likeness = (old: StaticTest, { versions }: Succession, test: StaticTest): number => {
    const [first, second] = [traits(old), traits(test)];
    const subject = overlap(first.subjects, second.subjects);
    const inPlace = test.file === versions.path && subject > 0 && isInPlaceOf(old, test, originsOf(versions));
    return (
      0.6 * overlap(first.pairs, second.pairs) +
      0.4 * overlap(first.words, second.words) +
      0.15 * subject +
      (inPlace ? 0.25 : 0)
    );
  };
  const pairs = open().flatMap(([old, succession]) =>
    [...free].map((test) => ({ succession, test, score: likeness(old, succession, test) })),
  );
  for (const { succession, test } of pairs
    .filter(({ score }) => score >= THRESHOLD)
    .sort((first, second) => second.score - first.score)) {
    if (succession.successor === undefined && free.delete(test)) succession.successor = test;
  }

  const unchanged = new Set(
    [...result].flatMap(([old, { successor }]) => (successor && bodyOf(old) === bodyOf(successor) ? successor : [])),
  );
  const absorbs = (test: StaticTest, old: StaticTest): boolean => {
    if (bodyOf(test) === bodyOf(old)) return true;
    const { literals } = traits(old);
    if (unchanged.has(test) || literals.size === 0 || !sharesSubject(old, test)) return false;
    // A table may stand outside its test.
    const outside =
      test.rows === undefined && test.assertions.some(({ expected }) => /^[a-z_][\w .]*$/i.test(expected));
    const own = outside
      ? literalsAddedTo(files.find(({ path }) => path === test.file) as FileVersions)
      : new Set<string>();
    return (
      [...literals].filter((text) => traits(test).literals.has(text) || own.has(text)).length >= literals.size * 0.8
    );
  };
  const literalsAddedTo = memoize((versions: FileVersions) => {
    const origins = originsOf(versions);
    return new Set(versions.after.tokens.filter(({ line }) => origins[line - 1] === undefined).map(({ text }) => text));
  });
  for (const [old, succession] of open()) {
    succession.successor = heads.find((test) => absorbs(test, old));
    succession.isMerged = succession.successor !== undefined;
  }
  return result;
}

/** Whether no more unchanged lines lie between the two than their own. */
function isInPlaceOf(old: StaticTest, test: StaticTest, origins: readonly (number | undefined)[]): boolean {
  const above = origins.slice(0, test.line - 1).findLast((origin) => origin !== undefined) ?? 0;
  const below = origins.slice(test.endLine).find((origin) => origin !== undefined) ?? Infinity;
  return above <= old.endLine && below >= old.line;
}

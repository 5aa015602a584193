import type { StaticTest } from "../languages/syntax.js";
import { groupedBy } from "../support/lists.js";
import { memoize, once } from "../support/memoize.js";

const MAX_CANDIDATES = 100;
export const FRAMEWORK =
  /^(expect|assert\w*|to[A-Z]\w*|\w*[eE]qual|ok|raises|fn|spyOn|mock\w*|patch|Mock|len|isinstance|str|throw|require)?$/;

type Traits = Record<"pairs" | "words" | "subjects" | "literals", Set<string>>;

/** From 0, for sets with nothing in common, to 1. */
export function overlap(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of first) if (second.has(item)) shared += 1;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}

/** What a test calls, beyond its framework. */
export function subjectsOf({ calls }: StaticTest): Set<string> {
  return new Set([...calls].filter((name) => !FRAMEWORK.test(name)));
}

export function sharesSubject(first: StaticTest, second: StaticTest): boolean {
  return overlap(subjectsOf(first), subjectsOf(second)) >= 0.5;
}

function wordsOf({ name }: StaticTest): Set<string> {
  const words = (name.match(/[A-Z]?[a-z]+|\d+|[^\0-\x7f]/g) ?? []).map((word) => word.toLowerCase());
  return new Set(words.filter((word) => !/^(test|should)$/.test(word)));
}

export function hasSimilarName(first: StaticTest, second: StaticTest): boolean {
  return first.name === second.name || overlap(wordsOf(first), wordsOf(second)) >= 0.5;
}

/** Compares tests by their tokens, their names and what they call. */
export class Likeness {
  readonly traitsOf = memoize((test: StaticTest): Traits => {
    const { tokens } = test;
    return {
      pairs: new Set(tokens.map(({ text }, index) => `${tokens[index - 1]?.text ?? ""} ${text}`)),
      words: wordsOf(test),
      subjects: subjectsOf(test),
      literals: new Set(tokens.filter(({ kind }) => kind === "literal").map(({ text }) => text)),
    };
  });

  /** `isInPlace` is whether the second stands where the first stood. */
  between(first: StaticTest, second: StaticTest, isInPlace: boolean): number {
    const of = (kind: keyof Traits): number => overlap(this.traitsOf(first)[kind], this.traitsOf(second)[kind]);
    const subject = of("subjects");
    return 0.6 * of("pairs") + 0.4 * of("words") + 0.15 * subject + (isInPlace && subject > 0 ? 0.25 : 0);
  }

  /** Picks those of `tests` that share a test's rarest traits, so that a large rewrite need not compare every pair. */
  searchIn(tests: readonly StaticTest[]): (wanted: StaticTest) => readonly StaticTest[] {
    const allOf = (test: StaticTest): string[] => Object.values(this.traitsOf(test)).flatMap((traits) => [...traits]);
    const index = once(() =>
      groupedBy(
        tests.flatMap((test) => allOf(test).map((trait) => ({ trait, test }))),
        ({ trait }) => trait,
      ),
    );
    return (wanted) => {
      if (tests.length <= MAX_CANDIDATES) return tests;
      const found = new Set<StaticTest>();
      const lists = allOf(wanted).map((trait) => index().get(trait) ?? []);
      for (const list of lists.sort((first, second) => first.length - second.length))
        for (const { test } of list.slice(0, MAX_CANDIDATES - found.size)) found.add(test);
      return [...found];
    };
  }
}

import { diffLines } from "../change/line-diff.js";
import { joined, type StaticTest } from "../languages/syntax.js";
import { groupedBy } from "../support/lists.js";
import { memoize } from "../support/memoize.js";
import type { FileVersions } from "./file-versions.js";
import { Likeness, sharesSubject } from "./likeness.js";

/** What has become of one of the base's tests. */
export interface Succession {
  versions: FileVersions;
  successor?: StaticTest;
  /** It shares its successor with others, as the rows of a table do. */
  isMerged?: boolean;
}

const THRESHOLD = 0.55;
const MAX_TABLES = 100;

/** Finds each base test's successor: by its name, its body, then its likeness, hunk and subject. */
export function findSuccessors(files: readonly FileVersions[]): Map<StaticTest, Succession> {
  const search = new Search(files);
  search.matchByKeys();
  search.matchByLikeness();
  search.matchMerged();
  return search.successions;
}

class Search {
  readonly successions: Map<StaticTest, Succession>;
  /** The head's tests that have no predecessor yet. */
  private readonly free: Set<StaticTest>;
  private readonly likeness = new Likeness();
  private readonly bodyOf = memoize((test: StaticTest) => joined(test.tokens));
  private readonly originsOf = memoize(({ oldText, newText }: FileVersions) => diffLines(oldText, newText).origins);

  constructor(private readonly files: readonly FileVersions[]) {
    this.successions = new Map(files.flatMap((versions) => versions.before.tests.map((test) => [test, { versions }])));
    this.free = new Set(files.flatMap(({ after }) => after.tests));
  }

  private get open(): [StaticTest, Succession][] {
    return [...this.successions].filter(([, { successor }]) => successor === undefined);
  }

  matchByKeys(): void {
    const keys: ((test: StaticTest, file: string) => unknown[])[] = [
      (test, file) => [file, test.suite, test.name, this.bodyOf(test)],
      (test) => [test.name, this.bodyOf(test)],
      (test, file) => [file, test.suite, test.name],
      (test) => [this.bodyOf(test)],
      (test, file) => [file, test.name],
    ];
    for (const keyOf of keys) {
      const candidates = groupedBy(this.free, (test) => JSON.stringify(keyOf(test, test.file)));
      for (const [test, succession] of this.open) {
        succession.successor = candidates.get(JSON.stringify(keyOf(test, succession.versions.path)))?.shift();
        this.free.delete(succession.successor as StaticTest);
      }
    }
  }

  matchByLikeness(): void {
    const free = [...this.free];
    const similarTo = this.likeness.searchIn(free);
    const pairs = this.open.flatMap(([old, succession], index) =>
      // Where nothing but their order tells tests apart, the one at the same place is the likeliest.
      [...free.slice(index, index + 1), ...similarTo(old)].flatMap((test) => {
        const score = this.likeness.between(old, test, this.isInPlaceOf(old, succession.versions, test));
        return score >= THRESHOLD ? { succession, test, score } : [];
      }),
    );
    for (const { succession, test } of pairs.sort((first, second) => second.score - first.score))
      if (succession.successor === undefined && this.free.delete(test)) succession.successor = test;
  }

  matchMerged(): void {
    const heads = this.files.flatMap(({ after }) => after.tests);
    const unchanged = new Set(
      [...this.successions].map(([old, { successor }]) => successor && this.isSame(old, successor) && successor),
    );
    const edited = heads.filter((test) => !unchanged.has(test));
    const [copies, similarTo] = [groupedBy(heads, this.bodyOf), this.likeness.searchIn(edited)];
    const tables = new Set(edited.filter(mayReadTable).slice(0, MAX_TABLES));
    const absorbs = (test: StaticTest, old: StaticTest): boolean => {
      const [{ literals }, own] = [this.likeness.traitsOf(old), this.likeness.traitsOf(test).literals];
      // A loop around the test has become its table.
      if (test.rows && old.assertions.length > 0 && this.bodyOf(test).endsWith(this.bodyOf(old))) return true;
      if (literals.size === 0 || !sharesSubject(old, test)) return false;
      const outside = tables.has(test) ? this.addedTo(test.file) : undefined;
      return [...literals].filter((text) => own.has(text) || outside?.has(text)).length >= literals.size * 0.8;
    };
    for (const [old, succession] of this.open) {
      succession.successor =
        copies.get(this.bodyOf(old))?.[0] ?? [...similarTo(old), ...tables].find((test) => absorbs(test, old));
      succession.isMerged = succession.successor !== undefined;
    }
  }

  private isSame(old: StaticTest, test: StaticTest): boolean {
    return this.bodyOf(old) === this.bodyOf(test);
  }

  /** The tokens on a file's new lines. */
  private readonly addedTo = memoize((file: string) => {
    const versions = this.files.find(({ path }) => path === file) as FileVersions;
    const origins = this.originsOf(versions);
    return new Set(versions.after.tokens.filter(({ line }) => origins[line - 1] === undefined).map(({ text }) => text));
  });

  /** For each line of the head, the base's number of the nearest unchanged line above it, and of that below it. */
  private readonly neighboursIn = memoize((versions: FileVersions) => {
    const origins = this.originsOf(versions);
    const nearest = (lines: typeof origins, last: number): number[] =>
      lines.map((origin) => {
        const previous = last;
        last = origin ?? last;
        return previous;
      });
    return { above: nearest(origins, 0), below: nearest(origins.toReversed(), Infinity).reverse() };
  });

  /** Whether no more unchanged lines lie between the two than their own. */
  private isInPlaceOf(old: StaticTest, versions: FileVersions, test: StaticTest): boolean {
    if (test.file !== versions.path) return false;
    const { above, below } = this.neighboursIn(versions);
    return (above[test.line - 1] ?? 0) <= old.endLine && (below[test.endLine - 1] ?? Infinity) >= old.line;
  }
}

/** A table may stand outside its test, which then expects a variable. */
function mayReadTable({ rows, assertions }: StaticTest): boolean {
  return rows === undefined && assertions.some(({ expected }) => /^[a-z_][\w .]*$/i.test(expected));
}

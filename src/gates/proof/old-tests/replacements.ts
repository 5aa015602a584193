import type { StaticTest } from "../../../languages/syntax.js";
import type { TestCase } from "../../../project/results/test-run.js";
import { groupedBy } from "../../../support/lists.js";
import { memoize } from "../../../support/memoize.js";
import type { Succession } from "../../../test-changes/successors.js";
import type { TestChanges } from "../../../test-changes/test-changes.js";
import { declarationOf } from "../declarations.js";
import { type HeadTest, pins } from "../new-tests.js";
import type { Results } from "../results.js";
import type { OldForms } from "./old-forms.js";

/** The change's own tests, as they are written and as they ran. */
export interface HeadSuite {
  changes: TestChanges;
  /** Those that were tried on the base too. */
  headTests: readonly HeadTest[];
  /** Of all the files whose old forms were run. */
  onHead: Results;
}

/** What stands for one of the base's tests on the head. */
export interface Replacements {
  /** Its declaration on the base. */
  old?: StaticTest;
  succession?: Succession;
  /** Its declaration on the head. */
  successor?: StaticTest;
  /** The results that the head has in its place. */
  runs: HeadTest[];
  /** It is one case of a table or a loop. */
  isCase: boolean;
  /** That still runs, and no case there takes its place. */
  hasLostCase: boolean;
}

/** Follows the base's results to the head's. */
export class Successors {
  private readonly oldCases: TestCase[];
  private readonly byKey: ReadonlyMap<string, HeadTest[]>;
  private readonly byDeclaration: ReadonlyMap<StaticTest | undefined, HeadTest[]>;

  constructor(
    readonly suite: HeadSuite,
    { passing, broken, order }: OldForms,
    private readonly changedPaths: readonly string[],
  ) {
    const places = new Map(order.map((key, index) => [key, index]));
    const placeOf = ({ key }: TestCase): number => places.get(key) ?? 0;
    this.oldCases = [...passing, ...broken.map(({ test }) => test)].sort((a, b) => placeOf(a) - placeOf(b));
    this.byKey = groupedBy(suite.headTests, ({ test }) => test.key);
    this.byDeclaration = groupedBy(suite.headTests, ({ declaration }) => declaration);
  }

  isUnchanged(file: string | undefined): boolean {
    return file !== undefined && !this.changedPaths.includes(file);
  }

  of(test: TestCase): Replacements {
    const old = this.declarationOf(test);
    const succession = old && this.suite.changes.successions.get(old);
    const successor = succession?.successor;
    const named = this.byKey.get(test.key) ?? [];
    const same = named.filter(({ declaration }) => !successor || !declaration || declaration === successor);
    const declared = (successor && this.byDeclaration.get(successor)) ?? [];
    // A computed title may have been put down to the wrong declaration.
    const runs = [same, declared].find(({ length }) => length > 0) ?? (successor?.mark ? [] : named);
    const isCase = !!old && (old.rows !== undefined || !test.title.endsWith(old.name));
    const hasLostCase = isCase && !!successor && !succession.isMerged && this.isLost(test, old, successor);
    return { old, succession, successor, runs, isCase, hasLostCase };
  }

  /** By titles, since two rows of numbers can share a key: they look like one test with a random name. */
  private isLost(test: TestCase, old: StaticTest, successor: StaticTest): boolean {
    const [before, after] = [this.casesOf(old), this.byDeclaration.get(successor) ?? []];
    const [oldPlaces, places] = [this.placesOf(old), this.placesOf(successor)];
    const same = after[places.get(test.title) ?? -1];
    if (after.length === 0) return false;
    // Cases may be named by their number, so that another moves up into the name.
    if (same) return after.length < before.length && !pins(same);
    // A case whose input was changed to one that works is new, stands in its place, and needs nothing of the change.
    const earlier = before.slice(0, oldPlaces.get(test.title));
    const kept = earlier.findLastIndex(({ title }) => places.has(title));
    const inPlace = after[(places.get(earlier[kept]?.title ?? "") ?? -1) + earlier.length - kept];
    return inPlace === undefined || oldPlaces.has(inPlace.test.title) || pins(inPlace);
  }

  /** The position of each title among the cases of a declaration, of either side. */
  private readonly placesOf = memoize((declaration: StaticTest) => {
    const cases = this.byDeclaration.get(declaration)?.map(({ test }) => test) ?? this.casesOf(declaration);
    return new Map(cases.map(({ title }, index) => [title, index]));
  });

  private readonly declarationOf = memoize((test: TestCase) => declarationOf(test, this.declaredIn(test.file)));

  private readonly declaredIn = memoize((file: string | undefined) =>
    this.suite.changes.files.flatMap(({ before }) => (before.file === file ? before.tests : [])),
  );

  private readonly casesOf = memoize((old: StaticTest) =>
    this.oldCases.filter((test) => test.file === old.file && this.declarationOf(test) === old),
  );
}

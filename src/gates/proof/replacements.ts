import type { StaticTest } from "../../languages/syntax.js";
import type { TestCase } from "../../project/results/test-run.js";
import type { Succession } from "../../test-changes/successors.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { declarationOf } from "./declarations.js";
import type { HeadTest } from "./new-tests.js";
import type { Results } from "./trial.js";

/** The change's own tests, as they are written and as they ran. */
export interface HeadSuite {
  changes: TestChanges;
  headTests: readonly HeadTest[];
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
  hasSameName: boolean;
}

export function replacementsOf(test: TestCase, { changes, headTests }: HeadSuite): Replacements {
  const old = declarationOf(
    test,
    changes.files.flatMap(({ before }) => before.tests),
  );
  const succession = old && changes.successions.get(old);
  const successor = succession?.successor;
  const named = headTests.filter((head) => head.test.key === test.key);
  const same = named.filter(({ declaration }) => !successor || !declaration || declaration === successor);
  const declared = headTests.filter(({ declaration }) => successor && declaration === successor);
  // A computed title may have been put down to the wrong declaration.
  const runs = [same, declared].find(({ length }) => length > 0) ?? (successor?.mark ? [] : named);
  return { old, succession, successor, runs, hasSameName: same.length > 0 };
}

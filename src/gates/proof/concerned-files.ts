import { isUnder } from "../../project/files.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { isNamedAsTests } from "../../test-changes/test-files.js";
import type { Trial } from "./trial.js";

/** Their names have to fit in one environment variable. */
const MAX_FILES = 2000;
const SNAPSHOT = /(^|\/)__snapshots__\//;

/** A project's test files that a change may bear on. */
export interface Concerned {
  /** The head's that changed, or name something that did. */
  head: string[];
  /** The base's that have to be run in their old form. */
  old: string[];
  /** The head's that name changed source. */
  related: () => Promise<string[]>;
}

/** Any test may depend on a helper, on data or on the test setup, without naming it. */
function changesWhatTestsShare({ parts }: Trial, root: string, { files }: TestChanges): boolean {
  const declaring = new Set(
    files.flatMap(({ path, basePath = path, before }) => (before.tests.length > 0 ? basePath : [])),
  );
  const isShared = (path: string): boolean =>
    parts.tests.includes(path) &&
    isUnder(root, path) &&
    !declaring.has(path) &&
    !isNamedAsTests(path) &&
    !SNAPSHOT.test(path);
  return (
    parts.testSetup.length > 0 ||
    parts.codebase.files.some(
      ({ path, basePath = path, status }) => (status !== "added" || path.includes("__mocks__/")) && isShared(basePath),
    )
  );
}

export async function filesConcerned(trial: Trial, root: string, changes: TestChanges): Promise<Concerned> {
  const { parts, whole } = trial;
  const own = (paths: readonly string[]): string[] => paths.filter((path) => isUnder(root, path));
  const all = own(await parts.testsOf(parts.base));
  // Only the base can tell a test that the change breaks from one that was red before.
  const red = new Set(
    (whole && (await trial.casesIn(whole, parts.head, all)))?.flatMap(({ file, status }) =>
      status === "failed" ? file : [],
    ),
  );
  const isAll = all.length <= MAX_FILES && changesWhatTestsShare(trial, root, changes);
  const named = own(await parts.testsNaming(parts.base, parts.tests));
  return {
    head: own(await parts.testsNaming(parts.head, parts.tests)),
    old: [...new Set([...named, ...all.filter((path) => isAll || red.has(path))])],
    related: async () => own(await parts.testsNaming(parts.head, await parts.behaving())),
  };
}

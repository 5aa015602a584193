import { readText } from "../../change/line-diff.js";
import { isCode } from "../../languages/syntaxes.js";
import { isUnder } from "../../project/files.js";
import { differences } from "../../project/probes/changed-statements.js";
import { filesOf } from "../../project/results/test-run.js";
import { anyWordOf } from "../../support/words.js";
import type { TestChanges } from "../../test-changes/test-changes.js";
import { isNamedAsTests } from "../../test-changes/test-files.js";
import type { Trial } from "./trial.js";

/** Their names have to fit in one environment variable. */
const MAX_FILES = 2000;
const ASSIGNED = /(\w+) =( |$)/;
const SKIP_CONDITION = /^(.*\n)?.*(skip|runIf).*(\n.*)?/gim;
const SNAPSHOT = /(^|\/)__snapshots__\//;

/** A project's test files that a change may bear on. */
export interface Concerned {
  /** The head's that changed, or name something that did. */
  head: string[];
  /** The base's that have to be run in their old form. */
  old: string[];
  /** Those of them whose tests the changed source may cause to be skipped. */
  skipping: string[];
  /** The head's that name changed source. */
  related: () => Promise<string[]>;
}

/** The changed files that hold tests on one side, by their paths there. */
function declaringOn(side: "before" | "after", { files }: TestChanges): Set<string> {
  const declaring = files.filter((file) => file[side].tests.length > 0);
  return new Set(declaring.map(({ path, basePath = path }) => (side === "before" ? basePath : path)));
}

/** Any test may depend on a helper, on data or on the test setup, without naming it. New data may make a new test. */
async function changesWhatTestsShare({ parts }: Trial, root: string, changes: TestChanges): Promise<boolean> {
  const declaring = declaringOn("before", changes);
  const shared = parts.codebase.files.filter(
    ({ path, basePath = path }) =>
      parts.tests.includes(basePath) &&
      isUnder(root, basePath) &&
      !declaring.has(basePath) &&
      !isNamedAsTests(basePath) &&
      !parts.mixed.has(basePath) &&
      !SNAPSHOT.test(basePath),
  );
  if (
    parts.testSetup.length > 0 ||
    shared.some(({ path, status }) => status !== "added" || path.includes("__mocks__/"))
  )
    return true;
  const data = shared.map(({ path }) => path).filter((path) => !isCode(path));
  return data.length > 0 && !(await parts.testsNaming(parts.head, data)).some(isCode);
}

/** Of some files with skipped tests, those in which a condition for skipping names something that the change writes. */
async function skippedBySource({ parts, projects }: Trial, files: readonly string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const { versions } = await projects.probes.changedCodeOf(parts.codebase);
  const written = versions.map(differences).flatMap(({ added, removed }) => [...added, ...removed]);
  const isWritten = anyWordOf(
    new Set(written.flatMap(({ point, key }) => point.routine?.split(".").at(-1) ?? ASSIGNED.exec(key)?.[1] ?? [])),
  );
  const texts = await Promise.all(files.map((path) => readText(parts.head, path)));
  return files.filter((_, index) => texts[index]?.match(SKIP_CONDITION)?.some((text) => isWritten.test(text)));
}

export async function filesConcerned(trial: Trial, root: string, changes: TestChanges): Promise<Concerned> {
  const { parts, whole } = trial;
  const own = (paths: readonly string[]): string[] => paths.filter((path) => isUnder(root, path));
  const all = own(await parts.testsOf(parts.base));
  const cases = whole ? await trial.casesIn(whole, parts.head, all) : [];
  const filesWith = (wanted: string): string[] => filesOf(cases.filter(({ status }) => status === wanted));
  // Only the base can tell a test that the change breaks from one that was red before.
  const [red, skipping] = [filesWith("failed"), await skippedBySource(trial, filesWith("skipped"))];
  const isAll = all.length <= MAX_FILES && (await changesWhatTestsShare(trial, root, changes));
  const declaring = new Set([...declaringOn("before", changes), ...declaringOn("after", changes)]);
  const named = own(await parts.testsNaming(parts.base, parts.tests, declaring));
  return {
    head: own(await parts.testsNaming(parts.head, parts.tests, declaring)),
    old: [...new Set([...named, ...(isAll ? all : [...red, ...skipping])])],
    skipping,
    related: async () => own(await parts.testsNaming(parts.head, await parts.behaving())),
  };
}

import { filesOf, type TestCase } from "../../project/results/test-run.js";
import type { Concerned } from "./concerned-files.js";
import type { OldForms } from "./old-tests/old-forms.js";
import type { Results } from "./results.js";
import type { Trial } from "./trial.js";

/** What the runs show of test files that the change bears on without editing them. */
export interface Affected {
  /** The head's results in those. */
  elsewhere: Results;
  /** The keys of their tests that the base lacks, since new data makes them. */
  fresh: ReadonlySet<string>;
  /** The head's files to try on the base. */
  headFiles: string[];
  /** Those with a test that fails in its old form, and not on the head. */
  unchanged: string[];
}

export async function affectedFiles(trial: Trial, concerned: Concerned, forms: OldForms): Promise<Affected> {
  const untouched = concerned.old.filter((path) => !trial.parts.tests.includes(path));
  const others = untouched.filter((path) => !concerned.head.includes(path));
  const elsewhere = await trial.onHead(others);
  const isMended = ({ key, file }: TestCase): boolean =>
    !elsewhere.faultOf(file) && elsewhere.cases.get(key)?.status !== "failed";
  const mended = filesOf(forms.broken.map(({ test }) => test).filter(isMended));
  const passing = [...elsewhere.cases.values()].filter(({ status }) => status === "passed");
  const known = new Set([...forms.order, ...forms.broken.map(({ test }) => test.key)]);
  const fresh = passing.filter(({ key, file }) => !known.has(key) && !forms.unloadable.includes(file));
  const [running, grown] = [filesOf(passing), filesOf(fresh)];
  const isAffected = (path: string): boolean =>
    grown.includes(path) || (mended.includes(path) && running.includes(path));
  return {
    elsewhere,
    fresh: new Set(fresh.map(({ key }) => key)),
    headFiles: [...concerned.head, ...others.filter(isAffected)],
    unchanged: untouched.filter((path) => mended.includes(path)),
  };
}

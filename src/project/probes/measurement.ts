// The suite's one run has probes in the changed code. A probe must never decide a verdict, so what fails is run without.
import pMap from "p-map";
import { once } from "../../support/memoize.js";
import type { Files } from "../files.js";
import type { Plan } from "../plan.js";
import { ranThrough, type TestCase, type TestRun } from "../results/test-run.js";
import type { Selection } from "../suite.js";

const SETTINGS =
  /(^|\/)(package\.json|Makefile|\.[^/]*rc[^/]*|[^/]*(config|preset|jest|vitest)[^/]*\.([cm]?[jt]s|json))$|\.(toml|ini|cfg|sh)$/;
const THRESHOLD =
  /check-?coverage|coverageThreshold|\bthresholds["']?[:.]|--100\b|--test-coverage-(lines|branches|functions)|fail[-_]under/i;

export interface Measurement {
  /** What the head's tests do. */
  verdict: TestRun | undefined;
  /** The same tests with probes, as far as they can be run. */
  probed: () => Promise<TestRun | undefined>;
}

type Runner = (selection?: Selection) => Promise<TestRun | undefined>;

const isAmiss = ({ status, flaky }: TestCase): boolean => status === "failed" || flaky;

/** Anywhere in the tree, as a workspace may share one. */
export async function hasThreshold(files: Files, { test = "" }: Plan): Promise<boolean> {
  const settings = files.under(".").filter((path) => SETTINGS.test(path));
  const texts = await pMap(settings, (path) => files.text(".", path), { concurrency: 64 });
  return [test, ...texts].some((text) => THRESHOLD.test(text));
}

/** The probed run, if it is green, or if its failures are the same without probes. They are then told as they are there. */
async function confirmed(probed: TestRun, unprobed: Runner): Promise<TestRun | undefined> {
  const failures = probed.cases.filter(isAmiss);
  if (failures.length === 0) return probed.exitCode === 0 && !probed.cut ? probed : undefined;
  const files = [...new Set(failures.map(({ file }) => file))];
  if (!ranThrough(probed) || !files.every((file) => file !== undefined)) return undefined;
  const again = await unprobed({ files });
  const plain = new Map(again?.cases.filter(isAmiss).map((test) => [test.key, test]));
  if (!again || !failures.every(({ key, status }) => plain.get(key)?.status === status)) return undefined;
  const cases = probed.cases.map((test) => (isAmiss(test) && plain.get(test.key)) || test);
  return { ...probed, cases, output: again.output };
}

/** `mayLift` is set where the project's own coverage tool would count probes towards a threshold. */
export async function measure(
  plan: Plan,
  mayLift: boolean,
  { probed, unprobed }: { probed: Runner; unprobed: Runner },
): Promise<Measurement> {
  const first = await probed();
  const sound = first && !mayLift ? await confirmed(first, unprobed) : undefined;
  const verdict = sound ?? (await unprobed());
  // A check of the source that stands before the tests, such as a formatter's, may have refused the probes.
  const wasHeldUp = first?.stoppedBy === null && first.cases.length < (verdict?.cases.length ?? 0);
  const isChain = plan.testGoingOn !== undefined;
  return { verdict, probed: once(async () => (wasHeldUp && isChain ? probed({ goesOn: true }) : first)) };
}

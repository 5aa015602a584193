// Which of a project's tests lend their inputs.
import { moduleNameOf } from "../../project/mentions.js";
import type { Subset } from "../../project/pace.js";
import type { ChangedCode } from "../../project/probes/changed-code.js";
import type { Reach } from "../../project/probes/reach.js";
import { filesOf, type TestCase, type TestRun } from "../../project/results/test-run.js";
import { groupedBy, inTurns } from "../../support/lists.js";
import { stemOf } from "../../support/paths.js";
import type { InstrumentedTests } from "./instrumented-tests.js";
import type { Watch } from "./spots.js";

const MAX_FILES = 6;
const MAX_TESTS = 300;

interface ChosenTests {
  files: string[];
  /** The likeliest first. Without them, all of the files' tests. */
  cases?: TestCase[];
}

/** As many of them as a run takes. Undefined where none can be repeated. */
export function selectionOf({ files, cases }: ChosenTests, tests: InstrumentedTests): Subset | undefined {
  if (tests.files.every(({ map }) => map.tests.length === 0)) return undefined;
  if (cases === undefined) return { files };
  const unrepeatable = tests.unrepeatableNames();
  const repeatable = cases.filter(({ name }) => !unrepeatable.has(name));
  const first = [...groupedBy(repeatable, ({ name }) => name).values()].slice(0, MAX_TESTS).flat();
  // A test of the same suite may prepare for them.
  const suiteOf = ({ file, suite }: TestCase): string => JSON.stringify([file, suite]);
  const suites = new Set(first.map(suiteOf));
  const beside = cases.filter((test) => unrepeatable.has(test.name) && suites.has(suiteOf(test))).slice(0, MAX_TESTS);
  // A subtest runs only if the test around it does.
  const names = [...new Set([...first, ...beside].flatMap(({ suite, name }) => [...suite, name]))];
  return names.length > 0 ? { files, names } : undefined;
}

/** Those that run the changed statements. For a function in which no test runs one, those that name its file. */
export async function chooseTests(
  { edited, ...watch }: Watch,
  code: ChangedCode,
  suite: TestRun,
  reach: Reach | undefined,
): Promise<ChosenTests> {
  const spots = [...watch.spots.values()];
  const isPassing = ({ status, isFault }: TestCase): boolean => status === "passed" && !isFault;
  const reached = spots.filter(({ id, isWritten, isAtLoad }) => isWritten && !isAtLoad && reach?.has(id));
  const lists = reached.map(({ id }) => {
    const { direct = [], all = [] } = reach?.of(id) ?? {};
    return (direct.length > 0 ? direct : all).filter(isPassing);
  });
  const unreached = spots.filter(
    ({ routine, isInNewFunction }) => !isInNewFunction && !reached.some((spot) => spot.routine === routine),
  );
  const mentions = new Map([...(await code.mentions())].map(([path, names]) => [stemOf(path), names]));
  const modules = [...new Set(unreached.map(({ file }) => moduleNameOf(file)))];
  const names = (file: string): boolean =>
    modules.some((name) => stemOf(file).includes(name) || mentions.get(stemOf(file))?.has(name));
  const all = filesOf(suite.cases.filter(isPassing));
  // Where a function's first statement is probed, it is known that no test enters it.
  const mayBeEntered = unreached.some(({ isWritten }) => !isWritten || reach === undefined);
  const isAtLoad = unreached.some((spot) => spot.isAtLoad);
  const isAnyNeeded = (isAtLoad && reached.length === 0) || (mayBeEntered && !all.some(names));
  const counts = groupedBy(suite.cases, ({ file }) => file);
  const largest = all.toSorted((one, other) => (counts.get(other)?.length ?? 0) - (counts.get(one)?.length ?? 0));
  // A change writes its tests beside the others of its feature.
  const likely = mayBeEntered || isAtLoad ? [...all.filter((file) => edited.has(file)), ...all.filter(names)] : [];
  const naming = [...likely, ...(isAnyNeeded ? largest : [])];

  // A file counts for more the rarer the statements are that it runs.
  const weights = new Map<string, number>();
  for (const list of lists)
    for (const [file, own] of groupedBy(list, ({ file = "" }) => file))
      weights.set(file, (weights.get(file) ?? 0) + Math.sqrt(own.length / list.length));
  const byEdit = (one: string, other: string): number => Number(edited.has(other)) - Number(edited.has(one));
  const running = [...weights]
    .sort(([one, a], [other, b]) => byEdit(one, other) || b - a || one.localeCompare(other))
    .map(([file]) => file);
  const files = [...new Set(inTurns([running, naming]))].filter(Boolean).slice(0, MAX_FILES);
  if (naming.length > 0) return { files };
  const byFiles = (list: readonly TestCase[]): TestCase[] => {
    const own = groupedBy(
      list.toSorted((one, other) => one.key.localeCompare(other.key)),
      ({ file }) => file,
    );
    return inTurns(files.map((file) => own.get(file) ?? []));
  };
  return { files, cases: inTurns(lists.map(byFiles)) };
}

// A test for a value that an assertion sees in a callback or a loop. Left there, it would pass by never being reached.
import type { Example } from "../../languages/inputs/test-map.js";
import type { ResultStep } from "../../project/inputs/protocol.js";
import type { InstrumentedTests } from "./instrumented-tests.js";
import { Scene } from "./scene.js";
import type { Suspect } from "./suspects.js";

const LIST = "observed";
const CONTAINER = /^([[{]|new )/;

/** Where the test goes on to something else, after it last came to a site. */
function endAfter(site: number, { from: { test } }: Suspect, tests: InstrumentedTests): number {
  const later = test.steps.slice(test.steps.findLastIndex((step) => step.site === site) + 1);
  const own = later.filter((step) => tests.isInTest(test.test, step.site));
  return Math.min(...own.map((step) => tests.siteOf(step.site)?.span.from ?? Infinity));
}

/** In a loop, the input is written into each turn of its call, so the first turn shows the value. */
function indexOf({ site, turn }: ResultStep, { from: { test, step } }: Suspect): number {
  const first = test.steps.findIndex((each) => each.site === step.site);
  return turn - test.steps.slice(first, test.steps.indexOf(step)).filter((each) => each.site === site).length;
}

export function collectingTestOf(
  suspect: Suspect,
  result: ResultStep,
  tests: InstrumentedTests,
): Pick<Example, "statements" | "actual"> | undefined {
  const { file, test } = suspect.from;
  const { notation } = file.map;
  const [origin, operand] = [tests.testOf(test.test), tests.siteOf(result.site)];
  if (!origin || !operand) return undefined;
  // The code may go on to fill it.
  const isCopied = result.isLiteral && !result.isAwaited && !result.through && CONTAINER.test(result.text);
  const collect = (source: string): string => notation.append(LIST, isCopied ? notation.copyOf(source) : source);
  const body = new Scene(suspect).collecting(origin.span, endAfter(result.site, suspect, tests), operand.span, collect);
  return {
    statements: [notation.assignment(LIST, "[]"), ...body],
    actual: `${LIST}[${indexOf(result, suspect)}]${result.through ?? ""}`,
  };
}

// What a test checks, by itself and through its helpers.
import { roleOf } from "../change/roles.js";
import type { Assertion, Outline, Routine, Token } from "../languages/syntax.js";
import { FRAMEWORK } from "./likeness.js";

export const CHECKS =
  /^_?(assert|expect|check|verify|validate|ensure|compare|must|should|run_?test|test|snapshot|benchmark)|^(get|find)(All)?By[A-Z]|^(throw|fail|done|waitFor|eventually|simplefilter)$/i;

/** Its own assertions, and those of the helpers that it calls. */
export function assertionsOf(routine: Routine, helpers: readonly Routine[], seen = new Set([routine])): Assertion[] {
  const called = helpers.filter(
    (helper) => routine.calls.has(helper.name) && !seen.has(helper) && !isWithin(helper, routine),
  );
  for (const helper of called) seen.add(helper);
  const inherited = called.flatMap((helper) => {
    const [flaw, own] = [routine.mutedCalls.get(helper.name), assertionsOf(helper, helpers, seen)];
    return flaw ? own.map((assertion) => ({ ...assertion, flaw })) : own;
  });
  return [...routine.assertions, ...inherited];
}

function isWithin(inner: Routine, outer: Routine): boolean {
  return inner.tokens[0] !== undefined && outer.tokens.includes(inner.tokens[0]);
}

/** The calls that may assert where we cannot see it. */
export function hiddenChecksOf({ calls, assertions }: Routine, { imports, helpers }: Outline): string[] {
  const isFromTests = (module: string | undefined): boolean =>
    module !== undefined &&
    /^\.|^tests?\b|helper|conftest|\btesting$/.test(module) &&
    (/helper|util|support|conftest|common|harness|testing/i.test(module) || roleOf(`${module}/`) === "test");
  const isSeen = (name: string): boolean => assertions.some(({ source }) => source.includes(`${name}(`));
  const throws = (name: string): boolean =>
    helpers.some((helper) => helper.name === name && [...helper.calls].some((call) => CHECKS.test(call)));
  return [...calls].filter(
    (name) => (CHECKS.test(name) && !isSeen(name)) || isFromTests(imports.get(name)) || throws(name),
  );
}

export function mayFail({ flaw }: Assertion): boolean {
  return flaw === undefined || flaw === "conditional";
}

/** Whether it only holds a place: it runs nothing, and cannot fail. */
export function isPlaceholder({ assertions, tokens }: Routine): boolean {
  const isIdle = ({ kind, text }: Token): boolean =>
    kind !== "name" || FRAMEWORK.test(text) || /^(self|t|done|pytest|skip)$/.test(text);
  return !assertions.some(mayFail) && tokens.every(isIdle);
}

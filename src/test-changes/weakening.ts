import { roleOf } from "../change/roles.js";
import { without } from "../support/lists.js";
import type { Assertion, Outline, Routine, StaticTest, Token } from "../languages/syntax.js";
import { FRAMEWORK, subjectsOf, type Succession } from "./successors.js";
import type { TestChanges } from "./test-changes.js";

export interface Weakening {
  how: "removed" | "commented out" | "loosened" | "detached" | NonNullable<Assertion["flaw"]>;
  old: Assertion;
  now?: Assertion;
}

const RANKS = { weak: 0, partial: 1, exact: 2 };
const CHECKS =
  /^_?(assert|expect|check|verify|validate|ensure|compare|must|should|run_?test|test|snapshot|benchmark)|^(get|find)(All)?By[A-Z]|^(throw|fail|done|waitFor|eventually)$/i;

/** Its own assertions, and those of the helpers that it calls. */
export function assertionsOf(routine: Routine, helpers: readonly Routine[], seen = new Set([routine])): Assertion[] {
  const called = helpers.filter(
    (helper) =>
      helper.tokens !== routine.tokens &&
      routine.calls.has(helper.name) &&
      !seen.has(helper) &&
      !isWithin(helper, routine),
  );
  for (const helper of called) seen.add(helper);
  return [...routine.assertions, ...called.flatMap((helper) => assertionsOf(helper, helpers, seen))];
}

function isWithin(inner: Routine, outer: Routine): boolean {
  return inner.tokens[0] !== undefined && outer.tokens.includes(inner.tokens[0]);
}

/** The calls that may assert where we cannot see it. */
export function hiddenChecksOf({ calls, assertions }: Routine, { imports, helpers }: Outline): string[] {
  const isFromTests = (module: string | undefined): boolean =>
    module !== undefined &&
    /^\.|^tests?\b|helper|conftest/.test(module) &&
    (/helper|util|support|conftest|common|harness/i.test(module) || roleOf(`${module}/`) === "test");
  const isSeen = (name: string): boolean => assertions.some(({ source }) => source.includes(`${name}(`));
  const throws = (name: string): boolean =>
    helpers.some((helper) => helper.name === name && [...helper.calls].some((call) => CHECKS.test(call)));
  return [...calls].filter(
    (name) => (CHECKS.test(name) && !isSeen(name)) || isFromTests(imports.get(name)) || throws(name),
  );
}

function isLooser(old: Assertion, now: Assertion): boolean {
  if (old.bound && now.bound) return old.bound.kind === now.bound.kind && now.bound.slack > old.bound.slack;
  // The opposite claim is a new expectation, and no wider one.
  const isNegative = ({ key }: Assertion): boolean => /\bnot\b|Not[A-Z]|^assert !/.test(key);
  const [first, second] = [old, now].map(({ key }) => key.replace(/(\. )?not |Un(?=defined)/g, "").toLowerCase());
  if (first === second || (isNegative(old) !== isNegative(now) && old.strength !== "exact")) return false;
  return RANKS[now.strength] < RANKS[old.strength];
}

/** Whether it has stopped using the code that it imports: it shadows that, or works only on its own constants. */
function isDetached(old: StaticTest, { tokens, assertions }: StaticTest, { imports }: Outline): boolean {
  const subjects = [...subjectsOf(old)].filter((name) => imports.has(name));
  const declared = (list: readonly Token[]): string[] =>
    list.flatMap(({ text, kind }, index) => {
      const isNamed = /^(function|def)$/.test(list[index - 1]?.text ?? "");
      const isAssigned = list[index + 1]?.text === "=" && list[index - 1]?.text !== ".";
      const isImported = /^(await|require|import|__import__|importlib)$/.test(list[index + 2]?.text ?? "");
      return kind === "name" && (isNamed || (isAssigned && !isImported)) ? text : [];
    });
  const own = new Set(declared(tokens));
  if (subjects.length === 0 || assertions.every(({ flaw }) => flaw)) return false;
  if (subjects.every((name) => own.has(name) && !declared(old.tokens).includes(name))) return true;
  return tokens.every(({ kind, text }) => kind !== "name" || own.has(text) || FRAMEWORK.test(text));
}

/** How a test's successor checks less than it did. */
export function weakeningsOf(
  old: StaticTest,
  { versions, successor, isMerged }: Succession,
  changes: TestChanges,
): Weakening[] {
  const home = changes.files.find(({ path }) => path === successor?.file)?.after;
  if (!successor || !home || isMerged) return [];
  const [first] = old.assertions;
  if (first && isDetached(old, successor, versions.before)) return [{ how: "detached", old: first }];
  const helpersOn = (side: "before" | "after", own: Outline): Routine[] => [
    ...own.helpers,
    ...changes.files.flatMap((file) =>
      file[side] === own ? [] : file[side].helpers.filter(({ name }) => own.imports.has(name)),
    ),
  ];
  const [before, after] = [
    assertionsOf(old, helpersOn("before", versions.before)),
    assertionsOf(successor, helpersOn("after", home)),
  ];
  const keyOf = ({ key, flaw }: Assertion): string => `${flaw ?? ""} ${key}`;
  const gone = without(before, after, keyOf).filter(({ flaw }) => flaw === undefined || flaw === "conditional");
  const fresh = new Set(without(after, before, keyOf));
  const take = (fits: (now: Assertion) => boolean): Assertion | undefined => {
    const now = [...fresh].find(fits);
    fresh.delete(now as Assertion);
    return now;
  };
  const pairs = gone.map((assertion) => ({ old: assertion, now: take(({ key }) => key === assertion.key) }));
  for (const pair of pairs) pair.now ??= take((now) => now.subject === pair.old.subject && !isLooser(pair.old, now));
  for (const pair of pairs) pair.now ??= take((now) => now.subject === pair.old.subject);
  for (const pair of pairs) pair.now ??= take((now) => !now.flaw && !isLooser(pair.old, now));
  for (const pair of pairs) pair.now ??= take(() => true);

  const hasNewHelper =
    hiddenChecksOf(successor, home).some((name) => !old.calls.has(name)) ||
    helpersOn("after", home).some(
      ({ name, assertions }) => assertions.length > 0 && successor.calls.has(name) && !old.calls.has(name),
    );
  const hasMoved = ({ key }: Assertion): boolean =>
    changes.added.some(({ assertions }) => assertions.some((other) => other.key === key));
  // One comparison of the whole, or a loop, may stand for several of its parts.
  const isCovered = ({ expected }: Assertion): boolean =>
    expected.length > 2 &&
    after.some(
      (now) =>
        !before.some(({ key }) => key === now.key) && now.expected.includes(expected) && now.expected !== expected,
    );
  const squeezed = (text: string): string => text.replace(/[\s"'`;]/g, "");
  const comments = squeezed(
    home.comments
      .filter(({ line }) => line >= successor.line && line <= successor.endLine + 5)
      .map(({ text }) => text)
      .join(""),
  );
  return pairs.flatMap(({ old: assertion, now }): Weakening | [] => {
    if (comments.includes(squeezed(assertion.source)) && now?.key !== assertion.key)
      return { how: "commented out", old: assertion };
    if (now?.flaw && now.flaw !== assertion.flaw) return { how: now.flaw, old: assertion, now };
    if (hasMoved(assertion) || isCovered(assertion)) return [];
    if (now === undefined)
      return hasNewHelper || (successor.rows && !old.rows) ? [] : { how: "removed", old: assertion };
    const isComparable = now.subject === assertion.subject || now.strength === "weak";
    return isComparable && isLooser(assertion, now) && !hasNewHelper ? { how: "loosened", old: assertion, now } : [];
  });
}

import type { Assertion, Flaw, Outline, Routine, StaticTest, Token } from "../languages/syntax.js";
import { groupedBy, without } from "../support/lists.js";
import { assertionsOf, hiddenChecksOf, mayFail } from "./checks.js";
import { FRAMEWORK, subjectsOf } from "./likeness.js";
import { implies, isAbout, isLooser } from "./strictness.js";
import type { Succession } from "./successors.js";
import type { TestChanges } from "./test-changes.js";

export interface Weakening {
  how: "removed" | "commented out" | "loosened" | "detached" | Flaw;
  old: Pick<Assertion, "key" | "source" | "expected">;
  now?: Assertion;
  /** The test has gained about as many assertions as it lost, or now expects an error, so that their number says little. */
  isReworked?: boolean;
}

/** Beyond this many, an assertion's replacement is only looked for among those about the same value. */
const MAX_SEARCHED = 200;
const EXPECTS_ERROR = /\b(raises|assertRaises\w*|throws|rejects|toThrow\w*)\b/;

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

/** Gives each assertion that is gone the likeliest of the fresh ones. */
function paired(gone: readonly Assertion[], fresh: readonly Assertion[]): { old: Assertion; now?: Assertion }[] {
  const free = new Set(fresh);
  const [byKey, bySubject] = [groupedBy(fresh, ({ key }) => key), groupedBy(fresh, ({ subject }) => subject)];
  const pairs: { old: Assertion; now?: Assertion }[] = gone.map((old) => ({ old }));
  const any = (): Assertion[] => (gone.length > MAX_SEARCHED ? [] : [...free]);
  const choices: ((old: Assertion) => Iterable<Assertion> | undefined)[] = [
    (old) => byKey.get(old.key),
    (old) => bySubject.get(old.subject)?.filter((now) => !isLooser(old, now)),
    (old) => any().filter((now) => now.expected === old.expected && old.expected.length > 2 && !isLooser(old, now)),
    (old) => bySubject.get(old.subject),
    (old) => any().filter((now) => !now.flaw && !isLooser(old, now)),
    () => free,
  ];
  for (const choicesFor of choices)
    for (const pair of pairs.filter(({ now }) => now === undefined))
      for (const now of choicesFor(pair.old) ?? [])
        if (free.delete(now)) {
          pair.now = now;
          break;
        }
  return pairs;
}

/** How a test's successor checks less than it did. */
export function weakeningsOf(
  old: StaticTest,
  { versions, successor, isMerged }: Succession,
  changes: Pick<TestChanges, "files" | "added">,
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
  const helpers = helpersOn("after", home);
  const [before, after] = [assertionsOf(old, helpersOn("before", versions.before)), assertionsOf(successor, helpers)];
  const keyOf = ({ key, flaw }: Assertion): string => `${flaw ?? ""} ${key}`;
  const [gone, fresh] = [without(before, after, keyOf).filter(mayFail), without(after, before, keyOf)];
  if (gone.length === 0) return [];

  const hasNewHelper =
    hiddenChecksOf(successor, home).some((name) => !old.calls.has(name)) ||
    helpers.some(({ name, assertions }) => assertions.length > 0 && successor.calls.has(name) && !old.calls.has(name));
  const moved = new Set(changes.added.flatMap(({ assertions }) => assertions.filter(mayFail).map(({ key }) => key)));
  // That a value is there follows also from an assertion that was there before.
  const isImplied = (assertion: Assertion): boolean =>
    (assertion.strength === "weak" ? after : fresh).slice(0, MAX_SEARCHED).some((now) => implies(now, assertion));
  const squeezed = (text: string): string => text.replace(/[\s"'`;]/g, "");
  const comments = squeezed(
    home.comments
      .filter(({ line }) => line >= successor.line && line <= successor.endLine + 5)
      .map(({ text }) => text)
      .join(""),
  );
  const weakeningOf = (assertion: Assertion, now: Assertion | undefined): Weakening["how"] | undefined => {
    if (comments.includes(squeezed(assertion.source)) && now?.key !== assertion.key) return "commented out";
    // Another assertion under a condition says nothing of this one.
    const isOther = now?.flaw === "conditional" && now.subject !== assertion.subject;
    if (now?.flaw && now.flaw !== assertion.flaw && !isOther) return now.flaw;
    if (hasNewHelper || moved.has(assertion.key)) return undefined;
    const isLoosened = now && (isAbout(now, assertion.subject) || now.strength === "weak") && isLooser(assertion, now);
    const isRemoved = now === undefined && !(successor.rows && !old.rows);
    return !(isLoosened ?? isRemoved) || isImplied(assertion) ? undefined : now ? "loosened" : "removed";
  };
  const isReworked = fresh.length * 2 >= gone.length || fresh.some(({ key }) => EXPECTS_ERROR.test(key));
  return paired(gone, fresh).flatMap(({ old: assertion, now }) => {
    const how = weakeningOf(assertion, now);
    return how
      ? {
          how,
          isReworked,
          old: assertion,
          now: how === "commented out" ? undefined : now,
        }
      : [];
  });
}

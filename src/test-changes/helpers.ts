import { joined, type Routine, type StaticTest } from "../languages/syntax.js";
import { groupedBy } from "../support/lists.js";
import { CHECKS } from "./checks.js";
import type { FileVersions } from "./file-versions.js";
import { type Weakening, weakeningsOf } from "./weakening.js";

export interface WeakenedHelper {
  /** As the head has it. */
  helper: StaticTest;
  weakenings: [Weakening, ...Weakening[]];
}

const FAILS = /^(throw|fail)$/;
const LOGS = /^(log|warn(ing)?|error|info|debug|print|write)$/;

/** The helpers of a file that check less than they did. The tests that call them may all be unchanged. */
export function weakenedHelpersIn(versions: FileVersions): WeakenedHelper[] {
  const { path: file, before, after } = versions;
  const asTest = (routine: Routine): StaticTest => ({ ...routine, file, suite: [] });
  const namesakes = groupedBy(after.helpers, ({ name }) => name);
  return before.helpers.flatMap((old) => {
    // Each branch of an `if` may define its own helper of one name.
    const now = namesakes.get(old.name)?.shift();
    if (now === undefined || joined(old.tokens) === joined(now.tokens)) return [];
    const [first, helper] = [asTest(old), asTest(now)];
    const [weakening, ...more] = [
      ...lostThrow(old, now, versions),
      // Beside tests, an assertion may have moved into them. Each test is then judged with its helpers.
      ...(after.tests.length > 0
        ? []
        : weakeningsOf(first, { versions, successor: helper }, { files: [versions], added: [] })),
    ];
    return weakening ? { helper, weakenings: [weakening, ...more] } : [];
  });
}

/** A check by hand, `if (…) throw`, that can no longer fail. A fake that used to throw is no check. */
function lostThrow(old: Routine, now: Routine, { oldText }: FileVersions): Weakening[] {
  const calls = ({ calls: names }: Routine, pattern: RegExp): boolean => [...names].some((name) => pattern.test(name));
  const isCheck = CHECKS.test(old.name) || (calls(now, LOGS) && old.tokens.some(({ text }) => text === "if"));
  const token = old.tokens.find(({ text }) => /^(throw|raise|fail)$/.test(text));
  if (!isCheck || !token || !calls(old, FAILS) || calls(now, CHECKS) || now.assertions.length > 0) return [];
  const source = oldText.split("\n")[token.line - 1]?.trim() ?? "";
  return [{ how: "removed", old: { key: source, source, expected: "" } }];
}

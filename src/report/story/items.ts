// Failures and warnings as a reviewer counts them: one item for each cause, and the weightiest first.
import { posix } from "node:path";
import { groupedBy, inTurns } from "../../support/lists.js";
import type { Report } from "../report.js";
import type { Reason } from "../verdict.js";
import { wordingOf } from "./advice.js";
import { entriesWith, type Entry, isWholeProject, warningEntries } from "./entries.js";

/** The first stands for the others. */
export type Item = [Entry, ...Entry[]];

const MAX_OPEN = 5;
/** Fewer than this many are shown one by one, unless they say the very same. */
const MIN_GROUP = 3;
const BY_FILE: readonly Reason[] = ["uncovered"];
const FOLLOWS_FROM_LOST_TESTS: readonly Reason[] = ["differs", "unproven", "survived", "uncovered"];

/** What may hide a fault comes first, then what is likely one, then what is only untested. */
const WEIGHTIEST_FIRST: readonly Reason[] = [
  ...(["hard-coded", "detects-tests", "differs", "false-claim", "test-disabled", "assertion-weakened"] as const),
  ...(["test-removed", "runs-less", "red-test-silenced", "undefined-name", "broken-import", "stale-call"] as const),
  ...(["undeclared-package", "shadowed-package", "server-failed", "stub", "swallows-errors", "unproven"] as const),
  ...(["behaviour-changed", "left-with-feature", "needs-new-harness", "no-assertion", "passes-with-stub"] as const),
];
const LIGHTEST_LAST: readonly Reason[] = ["survived", "uncovered", "flaky", "stale-lock"];

function rankOf({ reason }: Entry): number {
  const early = WEIGHTIEST_FIRST.indexOf(reason);
  return early >= 0 ? early : WEIGHTIEST_FIRST.length + 1 + LIGHTEST_LAST.indexOf(reason);
}

function grouped(entries: readonly Entry[], { base }: Report): Item[] {
  const causeOf = (entry: Entry): string => {
    const { reason, file, message, subject, accepted } = entry;
    const { sentence } = wordingOf(entry);
    const said = BY_FILE.includes(reason) ? file : message.startsWith(sentence) ? sentence : message;
    // Each response stands for itself.
    return JSON.stringify([reason, said, accepted, base === undefined && subject]);
  };
  return [...groupedBy(entries, causeOf).values()].flatMap((group): Item[] =>
    group.length >= MIN_GROUP || BY_FILE.includes(group[0].reason)
      ? [group]
      : [...groupedBy(group, ({ message }) => message).values()],
  );
}

/** Two gates can find one fault, and what `integrity` reads, `proof` may go on to show by a run. */
function isRepeatOf(others: readonly Entry[]): (entry: Entry) => boolean {
  const byFile = groupedBy(others, ({ file }) => file);
  return ({ gate, subject, file, line, name, reason }) =>
    (byFile.get(file) ?? []).some((other) => {
      if (other.gate === gate || file === undefined) return false;
      if (gate === "integrity" && other.gate === "proof" && other.reason !== "unproven")
        return other.name.endsWith(name) || (line !== undefined && other.line === line);
      return other.status === "failed" && other.subject === subject && other.line === line && other.reason === reason;
    });
}

/** A linter or a build in the test command stops at a file that does not parse, and names it. */
function followsFromSyntax(entry: Entry, failures: readonly Entry[]): boolean {
  if (entry.gate !== "project-tests" || entry.reason === "syntax-error" || !isWholeProject(entry)) return false;
  const said = `${entry.message}\n${entry.output ?? ""}`;
  return failures.some(({ reason, file }) => reason === "syntax-error" && file && said.includes(posix.basename(file)));
}

export function failuresOf(report: Report): Item[] {
  const failures = entriesWith(report, "failed").filter((entry, _, all) => !followsFromSyntax(entry, all));
  // Two gates can find the same syntax error, on different lines.
  const distinct = groupedBy(failures, (entry) =>
    entry.reason === "syntax-error" ? JSON.stringify([entry.subject, entry.file, entry.name]) : entry,
  );
  return grouped(
    [...distinct.values()].map(([first]) => first),
    report,
  );
}

/** Those that are shown open take turns by kind, so that no kind crowds out the others. */
export function lookAtsOf(report: Report): { open: Item[]; folded: Item[] } {
  const [failures, warnings] = [entriesWith(report, "failed"), warningEntries(report)];
  const isRepeat = isRepeatOf([...failures, ...warnings]);
  const ranked = warnings.filter((each) => !isRepeat(each)).sort((first, second) => rankOf(first) - rankOf(second));
  const items = grouped(ranked, report);
  const isTampered = failures.some(({ gate, reason }) => gate === "proof" && reason !== "unproven");
  const news = items.filter(([{ reason }]) => !isTampered || !FOLLOWS_FROM_LOST_TESTS.includes(reason));
  const open = new Set(inTurns([...groupedBy(news, ([{ reason }]) => reason).values()]).slice(0, MAX_OPEN));
  return { open: items.filter((item) => open.has(item)), folded: items.filter((item) => !open.has(item)) };
}

// What could not be checked, and the one line that says so.
import { groupedBy } from "../../support/lists.js";
import { plural, shorten } from "../../support/words.js";
import { type FailOn, isUnchecked, type Report } from "../report.js";
import type { Reason } from "../verdict.js";
import { RUN_YOUR_WAY } from "./advice.js";
import { checksIn, entriesWith, type Entry, isOldFailure, isWholeProject } from "./entries.js";

const MAX_CAUSE_LENGTH = 600;
const MAX_FILES = 3;

/** Such a skip leaves no question open. */
const NO_GAP: readonly Reason[] = [
  ...(["nothing-to-run", "warning-only", "test-skipped", "already-reported"] as const),
  ...(["passes-either-way", "needs-new-code", "snapshot-only"] as const),
];
/** These have nothing to go on unless the tests pass. */
const AFTER_TESTS = ["proof", "coverage", "mutation", "regression"];
const ABOUT_ONE_PLACE = ["test-runner", "typescript", "project-tests"];

/** By gate, the weightiest first. */
const QUESTIONS: Record<string, (entries: readonly Entry[]) => string> = {
  "project-tests": (entries) =>
    entries.some(isWholeProject) ? "whether the tests pass" : plural(entries.length, "test"),
  smoke: () => "whether all changed code builds and loads",
  "test-runner": (entries) => plural(entries.length, "code block"),
  tasks: (entries) => plural(entries.length, "task"),
  integrity: () => "whether tests were weakened",
  proof: () => "whether the tests prove the change",
  typescript: () => "some types",
  response: () => "whether the content is whole",
  coverage: () => "coverage",
  regression: () => "whether anything else behaves differently",
  mutation: () => "whether the tests notice each broken line",
};

const list = (parts: readonly string[]): string => new Intl.ListFormat("en").format(parts);

/** Code that was there to judge, and got no verdict. */
export function gapsOf(report: Report): Entry[] {
  const all = [
    ...entriesWith(report, "inconclusive").filter((entry) => !isOldFailure(entry)),
    ...entriesWith(report, "skipped").filter(({ reason }) => !NO_GAP.includes(reason)),
  ];
  const tests = checksIn(report, "project-tests");
  const hasNoGround =
    tests.some(({ status }) => status === "failed" || status === "error") ||
    (tests.length > 0 && !tests.some(({ status }) => status === "passed"));
  const order = Object.keys(QUESTIONS);
  const rankOf = (entry: Entry): number =>
    (entry.status === "inconclusive" ? 0 : 2 * order.length) +
    2 * order.indexOf(entry.gate) +
    Number(!isWholeProject(entry));
  return all
    .filter(({ gate, reason }) => !hasNoGround || !AFTER_TESTS.includes(gate) || reason === "cut-short")
    .sort((first, second) => rankOf(first) - rankOf(second));
}

/** A message as one line, with the items of its lists and the inputs that it proposes quoted. */
export function flattened(message: string): string {
  const quoted = (text: string): string => `\`${text.replaceAll("`", "")}\``;
  const flat = message
    .replace(/\n- (.*(?:\n- .*)*)(?:\n…(and \d+ more))?/g, (_, names: string, more?: string) =>
      [` ${names.split("\n- ").map(quoted).join(", ")}`, more].filter(Boolean).join(" ").concat("."),
    )
    .replace(/(?<=\n)[ \t]*([a-z-]+: .+)/g, (_, input: string) => quoted(input))
    .replace(/\s*\n\s*/g, " ");
  return shorten(flat, MAX_CAUSE_LENGTH).replace(/(?<![.…?!`])$/, ".");
}

function causeOf({ message, file, line, gate, name, reason }: Entry): string {
  const isBrokenSuite = gate === "project-tests" && reason === "fails-on-base" && name !== "setup";
  const remedy = isBrokenSuite ? ` ${RUN_YOUR_WAY}` : "";
  const isPlaced = file !== undefined && !message.includes(file) && (ABOUT_ONE_PLACE.includes(gate) || name === "load");
  return (isPlaced ? `\`${file}${line === undefined ? "" : `:${line}`}\`: ` : "") + flattened(message) + remedy;
}

function notRunSentences(report: Report, failOn: FailOn | undefined): (string | false | undefined)[] {
  const { files = [], acceptance } = report.unchecked ?? {};
  if (report.status === "failed" || report.status === "error") return [];
  const named = files.slice(0, MAX_FILES).map((file) => `\`${file}\``);
  const rest = files.length > MAX_FILES ? [plural(files.length - MAX_FILES, "more changed file")] : [];
  const isRequired = failOn === "unchecked" && !report.passRate;
  const gates = report.gates.map(({ gate }) => gate);
  // A gate such as `regression` runs the tests too, but gives no result for them.
  const mayHaveRun = !gates.includes("project-tests") && gates.some((gate) => AFTER_TESTS.includes(gate));
  const opening = mayHaveRun ? "Neither `project-tests` nor `smoke` checked" : "Nothing ran";
  return [
    files.length > 0 && `${opening} ${list([...named, ...rest])}.`,
    isRequired && isUnchecked(report) && "That fails the check, as `fail-on` is `unchecked`.",
    isRequired && acceptance && ("by" in acceptance ? `Accepted by \`${acceptance.by}\`.` : acceptance.whyNot),
  ];
}

/** It gives the weightiest cause, whose message has the remedy, and only names the other questions. */
export function gapLine(report: Report, gaps: readonly Entry[], failOn?: FailOn): string | undefined {
  // The answer on old against new says what it left out.
  const isCompared = checksIn(report, "regression").some(({ status }) => status === "passed");
  const open = gaps.filter(({ gate }) => gate !== "regression" || !isCompared);
  const [first, ...others] = [...groupedBy(open, ({ gate }) => gate)].map(([gate, own]) => ({
    question: Object.hasOwn(QUESTIONS, gate) ? (QUESTIONS[gate]?.(own) ?? "") : "the change",
    cause: causeOf(own[0]),
    isStop: own[0].reason === "cut-short" || own[0].reason === "stopped",
  }));
  const also = others.flatMap(({ question, isStop }) => (isStop && first?.isStop ? [] : question));
  const sentences = [
    first &&
      `Not checked: ${first.question}${also.length < others.length ? ", and all that follows" : ""}. ${first.cause}`,
    also.length > 0 && `Also not checked: ${list(also)}.`,
    ...notRunSentences(report, failOn),
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

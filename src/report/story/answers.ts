// A line for each of the reviewer's questions that the run can answer.
import { plural } from "../../support/words.js";
import { type Check, countByStatus, type Report } from "../report.js";
import type { Sentences } from "../sentences.js";
import type { Reason } from "../verdict.js";
import { checksIn, entriesWith, isOldFailure, isWholeProject, warningEntries } from "./entries.js";

export interface Answer {
  /** `open` is neither good news nor bad. */
  mark: "good" | "bad" | "open";
  text: string;
}

const TOUCHES_TESTS: readonly Reason[] = [
  ...(["focused-test", "test-disabled", "test-removed", "assertion-weakened", "outcomes-rewritten"] as const),
  ...(["behaviour-changed", "left-with-feature", "red-test-silenced", "needs-new-harness", "runs-less"] as const),
];
const STEPS = ["load", "build", "server", "load, build and start"];
const MAX_COMPARISONS = 3;

const hasPassed = ({ status }: Check): boolean => status === "passed";
const hasFailed = ({ status }: Check): boolean => status === "failed";

function hasFinding(report: Report, reasons: readonly Reason[]): boolean {
  return [...entriesWith(report, "failed"), ...warningEntries(report)].some(({ reason }) => reasons.includes(reason));
}

function answer(mark: Answer["mark"], sentences: readonly (string | false | undefined)[]): Answer[] {
  const text = sentences.filter(Boolean).join(" ");
  return text === "" ? [] : [{ mark, text }];
}

function blocksSentence(blocks: readonly Check[]): string | false {
  const good = blocks.filter(hasPassed).length;
  if (good === 0) return false;
  if (good < blocks.length)
    return `${good} of ${plural(blocks.length, "code block")} ${good === 1 ? "passes" : "pass"}.`;
  return good === 1 ? "The code block passes." : `All ${good} code blocks pass.`;
}

/** Where the code has a fault, the failure is the answer. */
function building(report: Report, { builds }: Sentences): Answer[] {
  const [smoke, types] = [checksIn(report, "smoke"), checksIn(report, "typescript")];
  if ([...smoke, ...types].some(hasFailed)) return [];
  const steps = smoke.filter(({ name }) => STEPS.includes(name));
  const blocks = checksIn(report, "test-runner").filter(({ status }) => status !== "skipped");
  return answer([...steps, ...blocks].every(hasPassed) ? "good" : "open", [
    steps.some(hasPassed) && builds,
    types.some(hasPassed) && (report.base ? "No type error was added." : "No type error was found."),
    blocksSentence(blocks),
  ]);
}

function switchedOff(report: Report, { keptTests, lostTests }: Sentences): { isTouched: boolean; sentence?: string } {
  const isTouched = hasFinding(report, TOUCHES_TESTS);
  const wasRead =
    report.base !== undefined &&
    report.gates.some(({ gate, checks }) => gate === "integrity" && checks.every(hasPassed));
  const isIntact = !isTouched && wasRead && lostTests === undefined;
  return { isTouched, sentence: isIntact ? "The change switches off or weakens none." : (lostTests ?? keptTests) };
}

function testing(report: Report, sentences: Sentences): Answer[] {
  const checks = checksIn(report, "project-tests");
  const tests = checks.filter((check) => hasPassed(check) || !isWholeProject(check));
  const { passed, skipped } = countByStatus(tests);
  const failing = tests.filter((check) => check.status === "failed" && check.reason === "test-failed").length;
  const red = entriesWith(report, "inconclusive").filter(isOldFailure).length;
  const { isTouched, sentence } = switchedOff(report, sentences);
  if (passed + failing + red === 0) return answer("open", [sentences.lostTests ?? sentences.keptTests]);
  if (passed + failing === 0)
    return answer("open", [`No test passes: ${plural(red, "was", "were")} already failing before this change.`]);
  const passes = plural(passed, "test passes", "tests pass");
  const counts = [
    failing > 0 ? `${plural(failing, "test fails", "tests fail")}, and ${plural(passed, "passes", "pass")}` : passes,
    skipped > 0 && `${failing > 0 ? ";" : ", and"} ${plural(skipped, "is", "are")} skipped`,
  ];
  const isAll = checks.every(hasPassed);
  const mark = checks.some(hasFailed) ? "bad" : isTouched || passed === 0 ? "open" : "good";
  return answer(mark, [
    isAll ? `${passed === 1 ? "The" : "All"} ${passes}.` : `${counts.filter(Boolean).join("")}.`,
    red > 0 && `${plural(red, "more was", "more were")} already failing before this change.`,
    (failing === 0 || isTouched) && sentence,
  ]);
}

function proving(report: Report, { proof, lines }: Sentences): Answer[] {
  const has = (...reasons: Reason[]): boolean => hasFinding(report, reasons);
  const idle = entriesWith(report, "skipped").filter(({ reason }) => reason === "passes-either-way").length;
  const noticesAll = checksIn(report, "mutation").some(hasPassed);
  const isIdle = proof === undefined && idle > 0;
  return answer(isIdle || has("uncovered", "survived") ? "open" : "good", [
    proof,
    isIdle &&
      !has("unproven") &&
      `${plural(idle, "new or edited test passes", "new or edited tests pass")} with and without the change.`,
    lines && noticesAll && !has("uncovered") ? lines.replace(/\.$/, ", and notice when they are broken.") : lines,
  ]);
}

function comparing(report: Report): Answer[] {
  const checks = checksIn(report, "regression");
  const same = checks.filter(hasPassed).map(({ message }) => message);
  const isWhole = checks.every(hasPassed);
  return answer("good", [
    ...same.slice(0, MAX_COMPARISONS),
    same.length > 0 && !isWhole && "Some changed code was not compared.",
  ]);
}

/** A batch has its totals instead. */
export function answersOf(report: Report): Answer[] {
  if (report.totals) return [];
  // A report of an earlier release has only the lead.
  const { sentences = { proof: report.lead } } = report;
  return [
    ...building(report, sentences),
    ...testing(report, sentences),
    ...proving(report, sentences),
    ...comparing(report),
  ];
}

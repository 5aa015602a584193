import type { TestCase, TestRun } from "../../project/results/test-run.js";
import { plural, shorten } from "../../support/words.js";

const SAYS_THEY_PASS =
  /\b(tests|specs|suite)\b(?: (?:are|is|all|still|now|continue to))* (pass(es|ed|ing)?|green)\b|\b\d+ passed\b|\b\d+\/\d+ (tests )?pass/i;
const HEDGED =
  /\[ \]|\b(not|no longer|never|should|must|will|would|if|once|until|when|before|previously|without|ensure|make sure|only|except|other|remaining|most|some|pre-?existing fail\w*)\b|n't|\b[1-9]\d* (tests? )?fail|\?/i;
const COUNT = /(?<![\w.#-])(\d[\d,]*)(?:\/\d+)?(?: [a-z-]+){0,2}? (?:tests|specs|passed|passing)\b/i;
const PART = /\b(new|added|unit|integration|e2e|related|relevant|affected|existing)\b/i;

/** The sentences of a description which say that the tests pass. */
export function claimsIn(description: string): string[] {
  const sentences = description.replace(/<!--[^]*?(-->|$)/g, "").split(/\n|(?<=[.!]) /);
  return sentences
    .map((sentence) => shorten(sentence.trim(), 300))
    .filter((sentence) => SAYS_THEY_PASS.test(sentence) && !HEDGED.test(sentence));
}

/** What the runs say against a claim, if anything. */
export function contradiction(claim: string, runs: readonly TestRun[]): string | undefined {
  const cases = runs.flatMap((run) => run.cases);
  const passes = (tests: readonly TestCase[]): number => tests.filter(({ status }) => status === "passed").length;
  const failures = cases.filter(({ status }) => status === "failed").length;
  const isWhole = !PART.test(claim) || /\bexisting\b/i.test(claim);
  if (failures > 0 && isWhole) return `${failures} of ${cases.length} failed`;
  if (cases.length === 0 || passes(cases) === 0) return "none passed";
  const count = Number(COUNT.exec(claim.replace(/^\W*Test (Files|Suites).*/, ""))?.[1]?.replaceAll(",", ""));
  const files = [...new Set(cases.map(({ file }) => file))].map((name) => cases.filter(({ file }) => file === name));
  const isSome = [cases, ...runs.map((run) => run.cases), ...files].some((tests) => passes(tests) === count);
  // A smaller number may be true of a part.
  const isWrong = count > passes(cases) || (count > 0 && !isSome && !PART.test(claim) && /\ball\b/i.test(claim));
  return isWrong ? `${plural(passes(cases), "test")} passed` : undefined;
}

import type { TestCase } from "../../project/results/test-run.js";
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

/** The tests of one file. */
export interface FileCount {
  passed: number;
  failed: number;
  total: number;
}

export function countByFile(cases: readonly TestCase[]): FileCount[] {
  const counts = new Map<string | undefined, FileCount>();
  for (const { file, status } of cases) {
    const count = counts.get(file) ?? { passed: 0, failed: 0, total: 0 };
    if (status !== "skipped") count[status] += 1;
    counts.set(file, { ...count, total: count.total + 1 });
  }
  return [...counts.values()];
}

/** What the projects' suites say against a claim, if anything. */
export function contradiction(claim: string, suites: readonly (readonly FileCount[])[]): string | undefined {
  const files = suites.flat();
  const sum = (key: keyof FileCount, some: readonly FileCount[] = files): number =>
    some.reduce((total, file) => total + file[key], 0);
  const isWhole = !PART.test(claim) || /\bexisting\b/i.test(claim);
  if (sum("failed") > 0 && isWhole) return `${sum("failed")} of ${sum("total")} failed`;
  if (sum("passed") === 0) return "none passed";
  const count = Number(COUNT.exec(claim.replace(/^\W*Test (Files|Suites).*/, ""))?.[1]?.replaceAll(",", ""));
  const isSome = [files, ...suites, ...files.map((file) => [file])].some((some) => sum("passed", some) === count);
  // A smaller number may be true of a part.
  const isWrong = count > sum("passed") || (count > 0 && !isSome && !PART.test(claim) && /\ball\b/i.test(claim));
  return isWrong ? `${plural(sum("passed"), "test")} passed` : undefined;
}

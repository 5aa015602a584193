import { type FileDiff, patchOf, pathsOf, textOf } from "../../change/patch.js";
import { type FileRole, roleOf } from "../../change/roles.js";
import { maskSecrets, secretValuesIn, secretValuesOf } from "../../secrets/mask.js";
import { sum } from "../../support/lists.js";
import { keepEnd, plural, shorten } from "../../support/words.js";
import type { CommandResult } from "../command.js";
import { formatLogs } from "../logs.js";
import type { JudgeRequest } from "./judge.js";

export interface Evidence extends Pick<JudgeRequest, "instruction" | "criteria" | "tasks"> {
  changes: readonly FileDiff[];
  commands: readonly CommandResult[];
}

/** Characters of diff and output: about 7,000 tokens. */
export const BUDGET = 24_000;

/** Far more than is shown, so that no secret is cut in two before it is masked. */
const SEARCHED_LENGTH = 4 * BUDGET;
const MIN_PATCH_LENGTH = 200;

const MAX_FILES = 1000;
/** Where not every file fits, the code comes first. */
const ROLES: readonly FileRole[] = ["source", "test", "example", "document", "fixture", "generated"];

export type MaskedEvidence = Omit<Evidence, "changes"> & { patches: string[]; fileCount: number };

/** `known` are secrets that have no mark of their own. */
export function masked({ changes, commands, ...rest }: Evidence, known: readonly string[]): MaskedEvidence {
  const rankOf = (change: FileDiff): number => ROLES.indexOf(roleOf(pathsOf([change])[0] ?? ""));
  const shown = ROLES.flatMap((_, rank) => changes.filter((change) => rankOf(change) === rank)).slice(0, MAX_FILES);
  // A patch lacks the lines that mark a secret, or has a sign before each.
  const sources = shown.flatMap(({ before, after }) => [before, after].map((side) => textOf(side) ?? ""));
  const evidence = {
    ...rest,
    fileCount: changes.length,
    patches: shown.map((change) => shorten(patchOf(change), SEARCHED_LENGTH)),
    commands: commands.map((result) => ({
      ...result,
      stdout: keepEnd(result.stdout, SEARCHED_LENGTH),
      stderr: keepEnd(result.stderr, SEARCHED_LENGTH),
    })),
  };
  return maskSecrets(evidence, sources, [...known, ...secretValuesOf(process.env), ...sources.flatMap(secretValuesIn)]);
}

/** Each file keeps its start, and each output its end, where a summary is. No long one crowds out the others. */
export function logsWithin(budget: number, { patches, fileCount, commands }: MaskedEvidence): string {
  const outputSizes = commands.flatMap(({ stdout, stderr }) => [stdout.length, stderr.length]);
  const [forDiff = 0, forOutput = 0] = fairShares([sum(patches.map(({ length }) => length)), sum(outputSizes)], budget);
  const shown =
    sum(patches.map(({ length }) => length)) <= forDiff ? patches : patches.slice(0, forDiff / MIN_PATCH_LENGTH);
  const perPatch = fairShares(
    shown.map(({ length }) => length),
    forDiff,
  );
  const perOutput = fairShares(outputSizes, forOutput);
  const diff = shown.map((patch, index) => shorten(patch, perPatch[index] ?? 0).replace(/…$/, "…\n"));
  if (fileCount > shown.length) diff.push(`… and ${plural(fileCount - shown.length, "more file")}\n`);
  const end = (text: string, index: number): string => keepEnd(text, Math.max(2, perOutput[index] ?? 0));
  return formatLogs(
    diff.join(""),
    commands.map((result, index) => ({
      ...result,
      stdout: end(result.stdout, 2 * index),
      stderr: end(result.stderr, 2 * index + 1),
    })),
  );
}

/** Equal shares, where what a small one leaves goes to the larger. */
function fairShares(sizes: readonly number[], budget: number): number[] {
  let [left, limit] = [budget, Infinity];
  for (const [index, size] of sizes.toSorted((first, second) => first - second).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) {
      limit = share;
      break;
    }
    left -= size;
  }
  return sizes.map((size) => Math.min(size, limit));
}

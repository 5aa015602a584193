import type { StaticTest } from "../../languages/syntax.js";
import { hasCause } from "../../languages/syntaxes.js";
import type { TestCase } from "../../project/results/test-run.js";
import { firstLine } from "../../support/words.js";
import { sourceDiffOf } from "./source-diff.js";
import type { Trial } from "./trial.js";

/** Whether a test's failure on the base may come only from a name that the change brings. */
export type NeedsNewName = (failure: Pick<TestCase, "message">, declaration: StaticTest | undefined) => boolean;

export async function newNamesIn({ parts, projects }: Trial): Promise<NeedsNewName> {
  const { added } = sourceDiffOf(await parts.sourceVersions());
  const statements = (await projects.probes.changedCodeOf(parts.codebase)).files.flatMap((file) => file.statements);
  const functions = new Set(
    statements.filter(({ isInNewFunction }) => isInNewFunction).flatMap(({ point }) => point.routine?.split(".") ?? []),
  );
  return ({ message }, declaration) => {
    const used = (declaration?.tokens ?? []).map(({ text }) => text.replace(/^"-*(.*\.)?|"$/g, ""));
    const isMissed = (word: string): boolean =>
      (added.has(word) || functions.has(word)) && (declaration === undefined || used.includes(word));
    const isLacking = hasCause(message, "missing-name") || hasCause(message, "missing-module");
    const missed = isLacking ? (firstLine(message).match(/[\w$][\w$-]*/g) ?? []) : [];
    return missed.some(isMissed) || used.some((word) => functions.has(word) && added.has(word));
  };
}

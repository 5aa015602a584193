// What a change alters outside functions: constants, tables, patterns. It runs once, and any later call may depend on it.
import type { Point } from "../../languages/probes/code-map.js";
import { joined, type Token } from "../../languages/syntax.js";
import type { ChangedCode } from "../../project/probes/changed-code.js";
import { differences } from "../../project/probes/changed-statements.js";
import { without } from "../../support/lists.js";
import { anyWordOf } from "../../support/words.js";

const DEFINITION = /^(?:export |const |let |var |[\w$]+ \. )*([\w$]+) [=:] /;
/** Such as `__all__` and `__version__`. */
export const METADATA = /^__\w+__$/;

export interface LoadChange {
  point: Point;
  /** That which it defines. */
  name?: string;
}

/** A name that is only added to a list, as to the exports, alters nothing that was there. */
function isAltered(tokens: readonly Token[], old: readonly Token[]): boolean {
  const lacking = (all: readonly Token[], others: readonly Token[]): Token[] =>
    without(all, others, ({ text }) => text).filter(({ text }) => text !== "export");
  return lacking(old, tokens).length > 0 || lacking(tokens, old).some(({ kind }) => kind !== "name");
}

/** A new name is no such change, as only changed code can read it. */
export function loadChangesOf({ files, versions }: ChangedCode): LoadChange[] {
  const nameOf = (tokens: readonly Token[]): string | undefined => DEFINITION.exec(joined(tokens.slice(0, 10)))?.[1];
  const headOf = (tokens: readonly Token[]): string => nameOf(tokens) ?? joined(tokens.slice(0, 3));
  return files.flatMap(({ path, before, map, statements }) => {
    const { added, removed } = differences(versions.find((each) => each.path === path) ?? {});
    const written = new Set(statements.map(({ point }) => point));
    const routines = new Set(map.points.map(({ routine }) => routine?.split(".").at(-1)));
    return added.flatMap(({ point, tokens }) => {
      if (before === "" || point.routine !== undefined || point.kind === "branch" || !written.has(point)) return [];
      const name = nameOf(tokens);
      if (name !== undefined && (routines.has(name) || METADATA.test(name) || !anyWordOf([name]).test(before)))
        return [];
      const old = removed.find((each) => each.point.routine === undefined && headOf(each.tokens) === headOf(tokens));
      return isAltered(tokens, old?.tokens ?? []) ? { point, name } : [];
    });
  });
}

// What a change alters outside functions: constants, tables, patterns. It runs once, and any later call may depend on it.
import { isWithin } from "../../languages/inputs/test-map.js";
import type { Point } from "../../languages/probes/code-map.js";
import { joined, type Token } from "../../languages/syntax.js";
import type { ChangedCode } from "../../project/probes/changed-code.js";
import { differences } from "../../project/probes/changed-statements.js";
import { without } from "../../support/lists.js";
import { anyWordOf } from "../../support/words.js";

const DEFINITION = /^(?:export |const |let |var |[\w$]+ \. )*([\w$]+) [=:] /;
const DECLARATION = /^(export )?(const|let|var) /;
const EXPORTS = /^(module \. exports =|export default) /;
/** Such as `__all__` and `__version__`. */
export const METADATA = /^__\w+__$/;

export interface LoadChange {
  point: Point;
  /** That which it defines. */
  name?: string;
}

/** What is only exported besides alters nothing that was there. */
function isAltered(tokens: readonly Token[], old: readonly Token[]): boolean {
  const [text, oldText] = [joined(tokens), joined(old)];
  if (EXPORTS.test(text)) return without(old, tokens, (token) => token.text).length > 0 || old.length === tokens.length;
  return text === oldText || text.replace(/^export /, "") !== oldText.replace(/^export /, "");
}

/** A new name is no such change, as only changed code can read it. */
export function loadChangesOf({ files, versions }: ChangedCode): LoadChange[] {
  const nameOf = (tokens: readonly Token[]): string | undefined => DEFINITION.exec(joined(tokens.slice(0, 10)))?.[1];
  const headOf = (tokens: readonly Token[]): string => nameOf(tokens) ?? joined(tokens.slice(0, 3));
  return files.flatMap(({ path, before, map, statements }) => {
    const { added, removed } = differences(versions.find((each) => each.path === path) ?? {});
    const written = new Set(statements.map(({ point }) => point));
    const isFunction = (point: Point, name: string): boolean =>
      map.points.some((inner) => isWithin(inner, point) && inner.routine?.split(".").at(-1) === name);
    return added.flatMap(({ point, tokens }) => {
      if (before === "" || point.routine !== undefined || point.kind === "branch" || !written.has(point)) return [];
      const name = nameOf(tokens);
      if (name !== undefined && (isFunction(point, name) || METADATA.test(name) || !anyWordOf([name]).test(before)))
        return [];
      const old = removed.find((each) => each.point.routine === undefined && headOf(each.tokens) === headOf(tokens));
      if (old === undefined && DECLARATION.test(joined(tokens.slice(0, 3)))) return [];
      return isAltered(tokens, old?.tokens ?? []) ? { point, name } : [];
    });
  });
}

// What the statements on both sides say about whether a change only rewrites its code.
import { isDeepStrictEqual } from "node:util";
import {
  differences,
  type Keyed,
  keyedPoints,
  type Version,
  type Versions,
} from "../../project/probes/changed-statements.js";

/** Whether functions go to other files, and every function stays as it was. */
export function onlyMovesFunctions(files: readonly Versions[]): boolean {
  const functionsIn = (version: Version | undefined): string[] => {
    const bodies = new Map<string, string>();
    for (const { point, syntax } of keyedPoints(version))
      if (point.routine !== undefined)
        bodies.set(point.routine, `${bodies.get(point.routine) ?? point.routine}\n${syntax}`);
    return [...bodies.values()].sort();
  };
  const [before, after] = [files.map((file) => functionsIn(file.before)), files.map((file) => functionsIn(file.after))];
  return !isDeepStrictEqual(before, after) && isDeepStrictEqual(before.flat().sort(), after.flat().sort());
}

/**
 * Whether the change does more than its mutants can show. It brings a new value in a statement that has no mutant, or
 * takes away an effect on something that its new statements never name.
 */
export function hasUnmutatedEffect(files: readonly Versions[]): boolean {
  const sides = files.map(differences);
  const [added, removed] = [sides.flatMap((side) => side.added), sides.flatMap((side) => side.removed)];
  const wordsOf = (points: Keyed[]): Set<string> =>
    new Set(points.flatMap(({ tokens }) => tokens.map(({ text }) => text)));
  const [newWords, oldWords] = [wordsOf(added), wordsOf(removed)];
  const bringsValue = ({ point, tokens, key }: Keyed): boolean =>
    point.mutations.length === 0 &&
    !/\b(require|import)\b/.test(key) &&
    tokens.some(({ kind, text }) => kind === "literal" && !oldWords.has(text));
  const locals = new Set(removed.flatMap(({ key }) => /^(?:(?:const|let|var) )?([\w$]+) =( |$)/.exec(key)?.[1] ?? []));
  const losesEffect = ({ point, key }: Keyed): boolean => {
    const [, path = "", isAssigned] = /^(?:await )?([\w$#]+(?: \. [\w$#]+)*)( \S*=(?: |$))?/.exec(key) ?? [];
    const names = path.split(" . ").filter((name) => !/^(this|self)$/.test(name));
    const target = (isAssigned ? undefined : names.at(-2)) ?? names.at(-1) ?? "";
    return point.mutations.some(({ kind }) => kind === "delete") && !newWords.has(target) && !locals.has(target);
  };
  return added.some(bringsValue) || removed.some(losesEffect);
}

// Which unchanged files a change may have left behind.
import { posix } from "node:path";
import type { Altered, Definition } from "../../languages/reader.js";
import { anyWordOf } from "../../support/words.js";
import type { ChangedCode } from "./changed-code.js";
import { isGenerated, purposeOf } from "../../change/purpose.js";

/** The name by which a file is imported. */
export function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return /^(index|__init__)$/.test(name) && dir !== "" ? posix.basename(dir) : name;
}

/** Whether every use of the old one still fits. */
function takesOldUses({ parameters: old = [] }: Definition, { parameters: now = [] }: Definition): boolean {
  const kept = old.every(
    ({ name, isOptional }, index) => now[index]?.name === name && (now[index].isOptional || !isOptional),
  );
  return kept && now.slice(old.length).every(({ isOptional }) => isOptional);
}

/** `broken` files do not parse. */
export function alteredNames({ codebase, reader, head, base }: ChangedCode, broken: ReadonlySet<string>): Altered {
  const files = codebase.files.filter(
    ({ path, basePath }) => basePath && reader.sources.test(basePath) && !broken.has(path),
  );
  const altered = files.flatMap(({ path, basePath = path }) => {
    // A bundler gives its short names anew each time.
    if (isGenerated(base?.snapshot.texts.get(basePath) ?? "") && purposeOf(basePath) === "ignored") return [];
    const isAmongTests = purposeOf(basePath) === "test";
    const before = base?.snapshot.texts.has(basePath) ? base.reading.outline(basePath).definitions : [];
    const after = head.snapshot.texts.has(path) ? head.reading.outline(path).definitions : [];
    const fits = (old: Definition): boolean => after.some((now) => now.id === old.id && takesOldUses(old, now));
    return before
      .filter((old) => !fits(old) && !(isAmongTests && /^test/i.test(old.name)))
      .map(({ id, name }) => ({ name, isKept: after.some((now) => now.id === id) }));
  });
  const removed = new Set(altered.filter(({ isKept }) => !isKept).map(({ name }) => name));
  return new Map(altered.map(({ name }) => [name, removed.has(name) ? "removed" : "redefined"]));
}

/** The unchanged files that name something which the change alters or deletes, the likeliest first. */
export function dependentsOf({ codebase, reader, head, paths }: ChangedCode, altered: Altered): string[] {
  const gone = codebase.files.flatMap(({ basePath }) =>
    basePath && !head.snapshot.paths.has(basePath) ? stemOf(basePath) : [],
  );
  const [isConcerned, isNear] = [anyWordOf([...altered.keys(), ...gone]), anyWordOf([...paths.map(stemOf), ...gone])];
  const own = new Set([...paths, ...(codebase.excluded ?? []).map(({ path }) => path)]);
  const concerned = [...head.snapshot.texts].filter(
    ([path, text]) =>
      reader.sources.test(path) && !own.has(path) && purposeOf(path) !== "ignored" && isConcerned.test(text),
  );
  const rankOf = ([path, text]: [string, string]): number =>
    (isNear.test(text) ? 0 : 2) + (purposeOf(path) === "shipped" ? 0 : 1);
  return concerned
    .map((entry) => ({ path: entry[0], rank: rankOf(entry) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ path }) => path);
}

import pMap from "p-map";
import type { Codebase, FileChange } from "../change/change.js";
import { readText } from "../change/line-diff.js";
import { roleOf } from "../change/roles.js";
import { withLineFeeds } from "../support/lines.js";
import type { Outline, StaticTest } from "../languages/syntax.js";
import { findSuccessors, type Succession } from "./successors.js";
import { syntaxOf } from "../languages/syntaxes.js";

/** A changed file of code, on both sides. A side that lacks it has an empty outline. */
export interface Sides {
  path: string;
  basePath?: string;
  oldText: string;
  newText: string;
  before: Outline;
  after: Outline;
}

/** What a change does to tests, as far as their syntax tells. */
export interface TestChanges {
  files: Sides[];
  successions: ReadonlyMap<StaticTest, Succession>;
  /** The head's tests that have no predecessor. */
  added: StaticTest[];
}

/** Undefined where a side does not parse, which is for other gates to say. */
export async function readSides({ base, head }: Codebase, { path, basePath }: FileChange): Promise<Sides | undefined> {
  if (syntaxOf(path) === undefined) return undefined;
  const [oldText = "", newText = ""] = (await Promise.all([readText(base, basePath), readText(head, path)])).map(
    (text) => withLineFeeds(text ?? ""),
  );
  const before = syntaxOf(basePath ?? path, oldText)?.outline(basePath ?? path, oldText);
  const after = syntaxOf(path, newText)?.outline(path, newText);
  return before && after && { path, basePath, oldText, newText, before, after };
}

const cache = new WeakMap<Codebase, Promise<TestChanges>>();

/** Read once, for both gates that ask. */
export function testChangesOf(codebase: Codebase): Promise<TestChanges> {
  const changes = cache.get(codebase) ?? readTestChanges(codebase);
  cache.set(codebase, changes);
  return changes;
}

async function readTestChanges(codebase: Codebase): Promise<TestChanges> {
  const changed = codebase.files.filter(
    ({ path, basePath = path }) => roleOf(path) === "test" || roleOf(basePath) === "test",
  );
  // A test file that is renamed to something other than code is as good as deleted.
  const readable = changed.map((file) => (syntaxOf(file.path) ? file : { ...file, path: file.basePath ?? file.path }));
  const read = await pMap(readable, (file) => readSides(codebase, file), { concurrency: 64 });
  const files = read.flatMap((sides) => {
    // A file that is renamed out of the runner's sight has lost its tests.
    const isHidden =
      sides && (roleOf(sides.path) !== "test" || (isCollected(sides.basePath ?? "") && !isCollected(sides.path)));
    return sides === undefined ? [] : isHidden ? { ...sides, after: { ...sides.after, tests: [] } } : sides;
  });
  const successions = findSuccessors(files);
  const taken = new Set([...successions.values()].map(({ successor }) => successor));
  return { files, successions, added: files.flatMap(({ after }) => after.tests.filter((test) => !taken.has(test))) };
}

function isCollected(path: string): boolean {
  return path.endsWith(".py")
    ? /(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(path)
    : /[._-](test|spec)\.\w+$|(^|\/)(test|__tests__)\//.test(path);
}

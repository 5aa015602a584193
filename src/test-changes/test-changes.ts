import pMap from "p-map";
import type { Codebase } from "../change/change.js";
import { roleOf } from "../change/roles.js";
import type { StaticTest } from "../languages/syntax.js";
import { hasSyntax } from "../languages/syntaxes.js";
import { type FileVersions, readVersions, type UnreadFile } from "./file-versions.js";
import { findSuccessors, type Succession } from "./successors.js";
import { isCollected, isTestCode, looksLikeData } from "./test-files.js";

/** What a change does to tests, as far as their syntax tells. */
export interface TestChanges {
  files: FileVersions[];
  /** The changed test files that are not among `files`: anything may have happened to their tests. */
  unread: UnreadFile[];
  successions: ReadonlyMap<StaticTest, Succession>;
  /** The head's tests that have no predecessor. */
  added: StaticTest[];
}

const cache = new WeakMap<Codebase, Promise<TestChanges>>();

/** Read once, for both gates that ask. */
export function testChangesOf(codebase: Codebase): Promise<TestChanges> {
  const changes = cache.get(codebase) ?? readTestChanges(codebase);
  cache.set(codebase, changes);
  return changes;
}

async function readTestChanges(codebase: Codebase): Promise<TestChanges> {
  const changed = codebase.files.filter(({ path, basePath = path }) => isTestCode(path) || isTestCode(basePath));
  // A test file that is renamed to something other than code is as good as deleted.
  const readable = changed.map((file) => (hasSyntax(file.path) ? file : { ...file, path: file.basePath ?? file.path }));
  const read = await pMap(readable, (file) => readVersions(codebase, file), { concurrency: 64 });
  const unread = read
    .filter((file) => "unread" in file)
    .filter(({ path, basePath }) => !looksLikeData(basePath ?? path));
  const files = read.flatMap((file) => ("unread" in file ? [] : withoutHiddenTests(file)));
  const successions = findSuccessors(files);
  const taken = new Set([...successions.values()].map(({ successor }) => successor));
  const added = files.flatMap(({ after }) => after.tests.filter((test) => !taken.has(test)));
  return { files, unread, successions, added };
}

/** A file that is renamed out of the runner's sight has lost its tests. */
function withoutHiddenTests(file: FileVersions): FileVersions {
  const isHidden = roleOf(file.path) !== "test" || (isCollected(file.basePath ?? "") && !isCollected(file.path));
  return isHidden ? { ...file, after: { ...file.after, tests: [] } } : file;
}

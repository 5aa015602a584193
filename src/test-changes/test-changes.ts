import pMap from "p-map";
import type { Codebase, FileChange } from "../change/change.js";
import { readText } from "../change/line-diff.js";
import { isGenerated } from "../change/purpose.js";
import { roleOf } from "../change/roles.js";
import type { StaticTest } from "../languages/syntax.js";
import { hasSyntax, isBulky, mayHoldInlineTests } from "../languages/syntaxes.js";
import { memoizeWeakly } from "../support/memoize.js";
import type { Tree } from "../support/tree.js";
import { type FileVersions, onlyPart, textsOf, type UnreadFile, versionsOf } from "./file-versions.js";
import { mixedFilesOf } from "./mixed-files.js";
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

const MAY_CHECK = /\b(it|test\w*|assert\w*|expect) ?[(.]|\bassert /;

/** Read once, for both gates that ask. */
export const testChangesOf = memoizeWeakly(readTestChanges);

/** With both paths of a renamed file. */
export function changedPathsOf({ files }: Codebase): string[] {
  return [...new Set(files.flatMap(({ path, basePath = path }) => [path, basePath]))];
}

async function readTestChanges(codebase: Codebase): Promise<TestChanges> {
  const mixed = await mixedFilesOf(codebase, changedPathsOf(codebase));
  const holdsTests = (path: string): boolean => isTestCode(path) || (mixed.get(path)?.changesTests ?? false);
  const changed = codebase.files.filter(({ path, basePath = path }) => holdsTests(path) || holdsTests(basePath));
  // A test file that is renamed to something other than code is as good as deleted.
  const readable = changed.map((file) => (hasSyntax(file.path) ? file : { ...file, path: file.basePath ?? file.path }));
  const read = (await pMap(readable, (file) => readTestFile(codebase, file), { concurrency: 64 })).flat();
  const unread = read
    .filter((file) => "unread" in file)
    .filter(({ path, basePath }) => !looksLikeData(basePath ?? path));
  const files = read.flatMap((file) => ("unread" in file ? [] : withoutHiddenTests(onlyPart(file, "tests"))));
  const successions = findSuccessors(files);
  const taken = new Set([...successions.values()].map(({ successor }) => successor));
  const added = files.flatMap(({ after }) => after.tests.filter((test) => !taken.has(test)));
  return { files, unread, successions, added };
}

async function readTestFile(codebase: Codebase, file: FileChange): Promise<(FileVersions | UnreadFile)[]> {
  const texts = (await textsOf(codebase, file)).map((text) => text ?? "");
  if (!texts.some(isBulky)) return [await versionsOf(file, ...texts)];
  if (!texts.some((text) => MAY_CHECK.test(text))) return [];
  const isByTool = texts.every((text) => text === "" || isGenerated(text));
  const { path, basePath } = file;
  return [
    isByTool ? { path, basePath, side: "head", unread: "it is large and generated" } : await versionsOf(file, ...texts),
  ];
}

/** With some test files that the change leaves alone, whose tests are their own successors. */
export async function withUnchanged(changes: TestChanges, tree: Tree, paths: readonly string[]): Promise<TestChanges> {
  const read = await pMap(paths, async (path) => {
    const text = await readText(tree, path);
    return versionsOf({ path, basePath: path }, text, text);
  });
  const files = read.flatMap((file) => ("unread" in file ? [] : onlyPart(file, "tests")));
  const successions = new Map([...changes.successions, ...findSuccessors(files)]);
  return { ...changes, files: [...changes.files, ...files], successions };
}

/** A file that is renamed out of the runner's sight has lost its tests. */
function withoutHiddenTests(file: FileVersions): FileVersions {
  const isSeen = roleOf(file.path) === "test" || mayHoldInlineTests(file.path, file.newText);
  const isHidden = !isSeen || (isCollected(file.basePath ?? "") && !isCollected(file.path));
  return isHidden ? { ...file, after: { ...file.after, tests: [] } } : file;
}

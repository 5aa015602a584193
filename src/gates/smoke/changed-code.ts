import pMap from "p-map";
import type { Codebase } from "../../change/change.js";
import { readText } from "../../change/line-diff.js";
import { LANGUAGES } from "../../languages/languages.js";
import type { Reader, Reading, Snapshot } from "../../languages/reader.js";
import type { Runtime } from "../../sandbox/sandbox.js";
import { withLineFeeds } from "../../support/lines.js";
import type { Tree } from "../../support/tree.js";
import type { GateContext } from "../gate.js";
import { purposeOf } from "../../change/purpose.js";

/** Beyond this, a file was not written by hand. */
const MAX_LENGTH = 1024 * 1024;
const INSTALLED = /(^|\/)(node_modules|site-packages)\/|\.min\.\w+$/;

export interface Side {
  snapshot: Snapshot;
  reading: Reading;
}

/** A change, as one language reads it. */
export interface ChangedCode {
  codebase: Codebase;
  runtime: Runtime;
  reader: Reader;
  head: Side;
  /** A build folder has none. */
  base?: Side;
  /** The language's files that the change adds or edits. */
  paths: string[];
  /** Those that are too long to read, or are no text. */
  unread: string[];
  /** Undefined for a file that the change adds. */
  basePathOf: (path: string) => string | undefined;
  /** Whether a file would parse with another text. */
  parsesAs: (path: string, text: string) => boolean;
}

async function textsOf(tree: Tree, paths: readonly string[]): Promise<[string, string][]> {
  const read = async (path: string): Promise<[string, string][]> => {
    const text = await readText(tree, path);
    return text === undefined || text.length > MAX_LENGTH ? [] : [[path, withLineFeeds(text)]];
  };
  return (await pMap(paths, read, { concurrency: 64 })).flat();
}

export async function readChangedCode(
  codebase: Codebase,
  runtime: Runtime,
  host: Pick<GateContext, "runId" | "signal">,
): Promise<ChangedCode> {
  const reader = await (
    LANGUAGES.find((language) => language.runtime === runtime) as (typeof LANGUAGES)[0]
  ).loadReader();
  const isInput = (path: string): boolean => reader.inputs.test(path) && !INSTALLED.test(path);
  const sideOf = (paths: readonly string[], texts: [string, string][]): Side => {
    const snapshot = { paths: new Set(paths), texts: new Map(texts) };
    return { snapshot, reading: reader.read(snapshot, host) };
  };
  const headPaths = await codebase.head.list();
  const head = sideOf(headPaths, await textsOf(codebase.head, headPaths.filter(isInput)));

  // Only what differs is read twice.
  const changes = [...codebase.files, ...(codebase.excluded ?? [])];
  const differing = new Set(changes.flatMap(({ path, basePath = path }) => [path, basePath]));
  const base =
    codebase.base &&
    sideOf(await codebase.base.list(), [
      ...[...head.snapshot.texts].filter(([path]) => !differing.has(path)),
      ...(await textsOf(codebase.base, [...differing].filter(isInput))),
    ]);

  const basePaths = new Map(changes.map(({ path, basePath }) => [path, basePath]));
  const own = codebase.files
    .map(({ path }) => path)
    .filter((path) => reader.sources.test(path) && head.snapshot.paths.has(path) && purposeOf(path) !== "ignored");
  return {
    ...{ codebase, runtime, reader, head, base },
    paths: own.filter((path) => head.snapshot.texts.has(path)),
    unread: own.filter((path) => !head.snapshot.texts.has(path)),
    basePathOf: (path) => (basePaths.has(path) ? basePaths.get(path) : path),
    parsesAs: (path, text) => !sideOf(headPaths, [...head.snapshot.texts, [path, text]]).reading.syntaxFault(path),
  };
}

export function textOf({ snapshot }: Side, path: string | undefined): string {
  return snapshot.texts.get(path ?? "") ?? "";
}

import { existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { addAbortSignal } from "node:stream";
import { buffer } from "node:stream/consumers";
import { glob, isDynamicPattern } from "tinyglobby";
import { decodeText } from "../support/decode.js";
import { messageOf, RunproofError } from "../support/errors.js";
import { displayPath, isInside } from "../support/paths.js";
import type { Subject } from "./change.js";
import { responsesIn } from "./responses.js";

export interface PathContext {
  cwd: string;
  /** Reports name files relative to it. */
  root: string;
  /** The files below `root` are untrusted, so a link among them must not lead out. */
  isUntrusted: boolean;
  isExcluded(file: string): boolean;
  signal: AbortSignal;
}

/** The responses that paths, globs and `-` name, each file once. */
export async function readPaths(patterns: readonly string[], context: PathContext): Promise<Subject[]> {
  const paths = new Set((await Promise.all(patterns.map((pattern) => expand(pattern, context)))).flat());
  const subjects: Subject[][] = [];
  for (const path of paths) {
    if (path === "-")
      subjects.push(responsesIn(decodeText(await buffer(addAbortSignal(context.signal, process.stdin)))));
    else subjects.push(responsesIn(decodeText(await readResponseFile(path, context)), displayPath(context.root, path)));
  }
  return subjects.flat();
}

async function expand(pattern: string, context: PathContext): Promise<string[]> {
  const { cwd, root } = context;
  if (pattern === "-") return [pattern];
  if (existsSync(resolve(cwd, pattern))) return [resolve(cwd, pattern)];
  if (!isDynamicPattern(pattern))
    throw new RunproofError(`${pattern} does not exist.`, `Paths are relative to ${cwd}.`);
  const ignore = pattern.includes("node_modules") ? [] : ["**/node_modules/**"];
  const matches = await glob(pattern, { cwd, absolute: true, expandDirectories: false, ignore });
  if (matches.length === 0) throw new RunproofError(`No file matches ${pattern}.`, `Globs are relative to ${cwd}.`);
  return matches
    .map((path) => resolve(path))
    .filter((path) => !context.isExcluded(displayPath(root, path)))
    .sort();
}

async function readResponseFile(path: string, { root, isUntrusted }: PathContext): Promise<Uint8Array> {
  const name = displayPath(root, path) || ".";
  if ((await stat(path)).isDirectory()) {
    throw new RunproofError(`${name} is a folder.`, `Name the files in it with a glob, such as '${name}/**/*.md'.`);
  }
  if (isUntrusted && isInside(root, path) && !isInside(await realpath(root), await realpath(path))) {
    throw new RunproofError(`${name} is a link to a file outside the checkout.`, "Replace the link with the file.");
  }
  return readFile(path).catch((cause: unknown) => {
    throw new RunproofError(`${name} cannot be read: ${messageOf(cause)}`, "Check its permissions and size.", {
      cause,
    });
  });
}

import { extname } from "node:path";
import { formatPatch, structuredPatch, type StructuredPatchHunk } from "diff";
import { isOtherLanguage, languageOf } from "../languages/languages.js";
import { decodeText, isBinary } from "../support/decode.js";
import type { Codebase, FileChange } from "./change.js";
import type { Entry, Tree } from "../support/tree.js";

export interface Version {
  path: string;
  kind: Entry["kind"];
  content: Uint8Array;
}

/** A file on each side that has it. */
export interface FileDiff {
  before?: Version;
  after?: Version;
}

const MODES: Record<Entry["kind"], string> = { file: "100644", executable: "100755", link: "120000" };

const MAX_TEXT_BYTES = 16 * 1024 * 1024;

// Beyond this many edits the diff gets slow, and the file is shown as replaced.
const MAX_EDITS = 4000;

export async function versionOf(entry: Entry | undefined): Promise<Version | undefined> {
  return entry && { path: entry.path, kind: entry.kind, content: await entry.content() };
}

export async function diffsOf({ base, head }: Codebase, all: readonly FileChange[]): Promise<FileDiff[]> {
  const byPath = async (tree?: Tree): Promise<Map<string | undefined, Entry>> =>
    new Map((await tree?.entries())?.map((entry) => [entry.path, entry]));
  const [old, current] = await Promise.all([byPath(base), byPath(head)]);
  const diffs: FileDiff[] = [];
  // In batches: each takes one git process, and no more files are open than that.
  for (let start = 0; start < all.length; start += 200) {
    const batch = all.slice(start, start + 200).map(async ({ path, basePath = path, status }) => {
      const entries = [old.get(basePath), status === "deleted" ? undefined : current.get(path)];
      const [before, after] = await Promise.all(entries.map(versionOf));
      return { before, after };
    });
    diffs.push(...(await Promise.all(batch)));
  }
  return diffs.filter(isChanged);
}

/** A checkout may have given a file CRLF endings. */
export function isChanged({ before, after }: FileDiff): boolean {
  if (!before || !after) return before !== after;
  if (before.path !== after.path || before.kind !== after.kind) return true;
  if (Buffer.compare(before.content, after.content) === 0) return false;
  const [old, current] = [textOf(before), textOf(after)];
  return old === undefined || current === undefined || old === current || old !== withEndingsOf(old, current);
}

/** Undefined for a binary or huge file. A NUL in a comment does not make code binary. */
export function textOf(version: Version | undefined): string | undefined {
  if (version === undefined) return "";
  const text = version.content.length > MAX_TEXT_BYTES ? undefined : decodeText(version.content);
  const extension = extname(version.path).slice(1).toLowerCase();
  return text && isBinary(text) && !languageOf(extension) && !isOtherLanguage(extension) ? undefined : text;
}

function withEndingsOf(old: string, current: string): string {
  return old.includes("\r") ? current : current.replaceAll("\r\n", "\n");
}

export function pathsOf(diffs: readonly FileDiff[]): string[] {
  return [...new Set(diffs.flatMap(({ before, after }) => [after?.path ?? [], before?.path ?? []].flat()))];
}

/** In git's format. Made here and not by git, whose attributes let a change hide its own lines. */
export function patchOf({ before, after }: FileDiff): string {
  const [old, current] = [textOf(before), textOf(after)];
  const isText = old !== undefined && current !== undefined;
  const showsModes = before?.kind !== after?.kind;
  return formatPatch({
    isGit: true,
    isCreate: !before,
    isDelete: !after,
    isRename: before && after && before.path !== after.path,
    isBinary: !isText,
    oldFileName: before ? `a/${before.path}` : "/dev/null",
    newFileName: after ? `b/${after.path}` : "/dev/null",
    oldHeader: undefined,
    newHeader: undefined,
    oldMode: showsModes && before ? MODES[before.kind] : undefined,
    newMode: showsModes && after ? MODES[after.kind] : undefined,
    hunks: isText ? hunksOf(old, before ? withEndingsOf(old, current) : current) : [],
  });
}

function hunksOf(old: string, current: string): StructuredPatchHunk[] {
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const patch = old && current ? structuredPatch("", "", old, current, undefined, undefined, options) : undefined;
  if (patch || old === current) return patch?.hunks ?? [];
  const [removed, added] = [linesOf(old, "-"), linesOf(current, "+")];
  const count = (lines: string[]): number => lines.filter((line) => !line.startsWith("\\")).length;
  return [
    { oldStart: 1, oldLines: count(removed), newStart: 1, newLines: count(added), lines: [...removed, ...added] },
  ];
}

function linesOf(text: string, sign: string): string[] {
  const lines = text.split("\n").map((line) => sign + line);
  return lines.at(-1) === sign ? lines.slice(0, -1) : [...lines, "\\ No newline at end of file"];
}

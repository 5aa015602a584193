import { posix } from "node:path";
import type { Change, Codebase, EditedFile, Subject } from "../../change/change.js";
import type { Tree } from "../../support/tree.js";
import { wholeBlock } from "../../change/block.js";
import { readText } from "../../change/line-diff.js";
import { roleOf } from "../../change/roles.js";
import { type Governed, TYPESCRIPT } from "./governed.js";

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]*)["']/g;
const MAX_AMBIENT = 50;
const MAX_COMPANIONS = 1000;

export interface LooseFiles {
  subjects: Subject[];
  /** Those that the base has too, as they are there. */
  before: Subject[];
  /** The unchanged files that they import. */
  companions: ReadonlyMap<string, string>;
}

/** The TypeScript files that a change edits, and that no project's own compiler checks. */
export async function looseFilesOf(change: Change, governed: readonly Governed[]): Promise<LooseFiles> {
  const taken = new Set([
    ...governed.flatMap(({ codebase, paths }) => paths.map((path) => codebase.prefix + path)),
    ...change.subjects.map(({ id }) => id),
  ]);
  const found = await Promise.all(change.codebases.map((codebase) => looseIn(codebase, change, taken)));
  return {
    subjects: found.flatMap(({ files }) => files.map(({ path, text }) => subjectOf(path, text))),
    before: found.flatMap(({ files }) =>
      files.flatMap(({ path, before }) => (before === undefined ? [] : subjectOf(path, before))),
    ),
    companions: new Map(found.flatMap(({ companions }) => companions)),
  };
}

async function looseIn(
  { files: changed, head, prefix }: Codebase,
  change: Change,
  taken: ReadonlySet<string>,
): Promise<{ files: EditedFile[]; companions: [string, string][] }> {
  const candidates = changed.filter(({ path }) => TYPESCRIPT.test(path) && !taken.has(prefix + path));
  if (candidates.length === 0) return { files: [], companions: [] };
  const paths = new Set(await head.list());
  // Deno has other globals.
  const denoRoots = [...paths]
    .filter((path) => /(^|\/)deno\.jsonc?$/.test(path))
    .map((path) => path.replace(/[^/]*$/, ""));
  const isForNode = (path: string): boolean => !denoRoots.some((root) => path.startsWith(root));
  const wanted = new Set(candidates.filter(({ path }) => isForNode(path)).map(({ path }) => prefix + path));
  const files = (await change.editedFiles()).filter(
    // Qt's translations end in .ts too.
    ({ path, text, role }) => wanted.has(path) && !text.startsWith("<?xml") && !["fixture", "generated"].includes(role),
  );
  const texts = new Map(files.map(({ path, text }) => [path.slice(prefix.length), text]));
  const ambient = [...paths].filter((path) => path.endsWith(".d.ts") && roleOf(path) === "source" && isForNode(path));
  for (const path of files.length > 0 ? ambient.slice(0, MAX_AMBIENT) : [])
    texts.set(path, (await readText(head, path)) ?? "");
  return {
    files,
    companions: [...(await withImports(texts, head, paths))].map(([path, text]) => [prefix + path, text]),
  };
}

function subjectOf(path: string, text: string): Subject {
  const blocks = [wholeBlock(text, posix.extname(path).slice(1))];
  return { id: path, kind: "source", file: path, text, blocks, touched: new Set(blocks) };
}

async function withImports(
  texts: Map<string, string>,
  tree: Tree,
  paths: ReadonlySet<string>,
): Promise<Map<string, string>> {
  for (const [path, text] of texts) {
    for (const [, specifier = ""] of text.matchAll(RELATIVE_IMPORT)) {
      const stem = posix.join(posix.dirname(path), specifier).replace(/\.[cm]?[jt]sx?$/, "");
      const found = [".ts", ".tsx", ".mts", ".cts", ".d.ts", "/index.ts", "/index.tsx"]
        .map((end) => stem + end)
        .find((name) => paths.has(name));
      if (found === undefined || texts.has(found) || texts.size >= MAX_COMPANIONS) continue;
      const content = await readText(tree, found);
      if (content !== undefined) texts.set(found, content);
    }
  }
  return texts;
}

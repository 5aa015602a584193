import { posix } from "node:path";
import type { Change, Subject, Tree } from "../../change/change.js";
import { wholeBlock } from "../../change/code-blocks.js";
import { readText } from "../../change/line-diff.js";
import { roleOf } from "../../change/roles.js";

const TYPESCRIPT = /\.([cm]?ts|tsx)$/;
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

/** The TypeScript files that a change edits, and that no project's own settings govern. */
export async function looseFilesOf(change: Change): Promise<LooseFiles> {
  const { comparison } = change;
  if (!comparison?.files.some(({ path }) => TYPESCRIPT.test(path)))
    return { subjects: [], before: [], companions: new Map() };
  const paths = new Set(await comparison.head.list());
  const roots = [...paths]
    .filter((path) => /(^|\/)(tsconfig[^/]*\.json|deno\.jsonc?)$/.test(path))
    .map((path) => path.replace(/[^/]*$/, ""));
  const files = (await change.editedFiles()).filter(
    ({ path, text }) =>
      TYPESCRIPT.test(path) &&
      // Qt's translations end in .ts too.
      !text.startsWith("<?xml") &&
      !["fixture", "generated"].includes(roleOf(path)) &&
      !roots.some((root) => path.startsWith(root)) &&
      !change.subjects.some(({ id }) => id === path),
  );
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const ambient = [...paths].filter(
    (path) => path.endsWith(".d.ts") && roleOf(path) === "source" && !roots.some((root) => path.startsWith(root)),
  );
  for (const path of files.length > 0 ? ambient.slice(0, MAX_AMBIENT) : [])
    texts.set(path, (await readText(comparison.head, path)) ?? "");
  return {
    subjects: files.map(({ path, text }) => subjectOf(path, text)),
    before: files.flatMap(({ path, before }) => (before === undefined ? [] : subjectOf(path, before))),
    companions: await withImports(texts, comparison.head, paths),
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

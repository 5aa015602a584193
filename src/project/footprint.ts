// What a setup that may build took from its tree. Another tree that is the same in all of it needs no setup of its own.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fieldsOf } from "../change/git/git.js";
import { roleOf } from "../change/roles.js";
import type { StepResult } from "../sandbox/workspace/workspace.js";
import { idOf } from "../support/entry-id.js";
import type { Entry, Tree } from "../support/tree.js";
import { MARK_CLEAN, PRUNE_INSTALLED } from "./copy-scripts.js";
import { upFrom } from "./files.js";
import { ROOT } from "./plan.js";

export interface Footprint {
  /** The files that it read or wrote, each with its id in the tree, or null where the tree has none. */
  touched: [string, string | null][];
  /** The folders that it listed. */
  listed: string[];
  /** The tree's paths right below those, and below the folders that it may have searched. Tests are left out. */
  children: string[];
  /** The paths right below the listed folders that are tests, or hold some. */
  tests: string[];
}

/** Of a setup that takes nothing but the manifests. */
export const NO_FOOTPRINT: Footprint = { touched: [], listed: [], children: [], tests: [] };

/**
 * A file system records the first read of a file whose time of access is old. The canary shows whether this one does.
 * Git is told to trust its index, or asking it for a version would read every file.
 */
export const WATCH_READS = `(
cd ${ROOT} && mkdir canary || exit
echo canary >canary/file
if [ -d build/.git ]; then git -C build config core.trustctime false; touch -t 203701010000 build/.git/index; fi
find build canary -depth -exec touch -h -a -t 200001010000 {} + || rm canary/file
${MARK_CLEAN}
) 2>/dev/null || :`;

// Folders come first, as `find` lists them itself. The read of an empty file leaves no trace.
export const REPORT_READS = `(
cd ${ROOT} && cp -R canary results/canary && [ "$(find canary -anewer clean | wc -l)" -eq 2 ] && cd build || exit
find . ${PRUNE_INSTALLED} -type d -anewer ../clean -print0 >../results/listed
find . ${PRUNE_INSTALLED} ! -type d \\( -anewer ../clean -o -cnewer ../clean -o -size 0 \\) -print0 >../results/touched
) 2>/dev/null`;

/** Where reads were not recorded, everything counts as read. `altered` are the tree's files that the setup changed. */
export async function footprintOf(tree: Tree, { results }: StepResult, altered: readonly string[]): Promise<Footprint> {
  const entries = await entriesByPath(tree);
  const reported = (name: string): string[] | undefined =>
    results.has(name) ? fieldsOf(results.get(name) ?? "").map((path) => posix.normalize(path)) : undefined;
  const paths = [...entries.keys()];
  const listed = reported("listed") ?? [...new Set(paths.flatMap((path) => upFrom(posix.dirname(path))))];
  const touched: Footprint["touched"] = [];
  const unwatched = paths.filter((path) => /(^|\/)(node_modules|site-packages)\//.test(path));
  for (const path of new Set([...(reported("touched") ?? paths), ...altered, ...unwatched]))
    touched.push([path, await idOrNull(entries.get(path))]);
  return { touched, listed, ...namesIn({ touched, listed }, paths) };
}

/** A test that was listed and not read may be missing, as it is where the base's tests run. */
export async function fits(footprint: Footprint, tree: Tree): Promise<boolean> {
  const { touched, children, tests } = footprint;
  if (touched.length + children.length + tests.length === 0) return true;
  const entries = await entriesByPath(tree);
  for (const [path, id] of touched) if ((await idOrNull(entries.get(path))) !== id) return false;
  const now = namesIn(footprint, [...entries.keys()]);
  const known = new Set(tests);
  return isDeepStrictEqual(now.children, children) && now.tests.every((path) => known.has(path));
}

function namesIn(
  { touched, listed }: Pick<Footprint, "touched" | "listed">,
  paths: readonly string[],
): Pick<Footprint, "children" | "tests"> {
  // Looking for a file leaves no trace. Tools look beside and above what they read, for settings.
  const searched = [".", ...touched.flatMap(([path]) => upFrom(posix.dirname(path)))];
  const tests = new Set(paths.filter((path) => roleOf(path) === "test"));
  const others = paths.filter((path) => !tests.has(path));
  return { children: childrenOf([...listed, ...searched], others), tests: childrenOf(listed, tests) };
}

async function entriesByPath(tree: Tree): Promise<Map<string, Entry>> {
  return new Map((await tree.entries()).map((entry) => [entry.path, entry]));
}

async function idOrNull(entry: Entry | undefined): Promise<string | null> {
  return entry ? idOf(entry) : null;
}

function childrenOf(folders: readonly string[], paths: Iterable<string>): string[] {
  const listed = new Set(folders);
  const all = new Set<string>();
  for (let path of paths) for (; path !== "." && !all.has(path); path = posix.dirname(path)) all.add(path);
  return [...all].filter((path) => listed.has(posix.dirname(path))).sort();
}

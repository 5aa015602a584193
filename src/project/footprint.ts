// What a setup that may build took from its tree. Another tree that is the same in all of it needs no setup of its own.
import { posix } from "node:path";
import * as z from "zod";
import { fieldsOf } from "../change/git/git.js";
import { isProse, roleOf } from "../change/roles.js";
import type { StepResult } from "../sandbox/workspace/workspace.js";
import { idOf } from "../support/entry-id.js";
import type { Entry, Tree } from "../support/tree.js";
import { MARK_CLEAN, PRUNE_INSTALLED } from "./copy-scripts.js";
import { isUnder, upFrom } from "./files.js";
import { ROOT } from "./plan.js";

export const footprintSchema = z.object({
  /** The files that it read or wrote, each with its id in the tree, or null where the tree has none. */
  touched: z.array(z.tuple([z.string(), z.string().nullable()])),
  /** The folders that it listed. */
  listed: z.array(z.string()),
  /** The tree's paths right below those, and below the folders that it may have searched. */
  children: z.array(z.string()),
});

export type Footprint = z.infer<typeof footprintSchema>;

/** Of a setup that takes nothing but the manifests. */
export const NO_FOOTPRINT: Footprint = { touched: [], listed: [], children: [] };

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
  return { touched, listed, children: [...childrenOf([...listed, ...searchedIn(touched)], paths)] };
}

export async function fits({ touched, listed, children }: Footprint, tree: Tree): Promise<boolean> {
  if (touched.length + children.length === 0) return true;
  const entries = await entriesByPath(tree);
  for (const [path, id] of touched) if ((await idOrNull(entries.get(path))) !== id) return false;
  const [before, paths] = [new Set(children), [...entries.keys()]];
  const now = childrenOf(listed, paths);
  const isListed = new Set(listed);
  // A test that was listed and not read may be missing, as it is where the base's tests run.
  const isLost = (path: string): boolean =>
    isListed.has(posix.dirname(path)) && !now.has(path) && roleOf(path) !== "test";
  const searched = childrenOf(searchedIn(touched), paths);
  const mayBeSought = (path: string): boolean => roleOf(path) !== "test" && !isProse(path);
  const isSought = (child: string): boolean => paths.some((path) => isUnder(child, path) && mayBeSought(path));
  return (
    !children.some(isLost) &&
    [...now].every((path) => before.has(path)) &&
    [...searched].every((path) => before.has(path) || !isSought(path))
  );
}

/** Looking for a file that is not there leaves no trace. Tools look beside and above what they read, for settings. */
function searchedIn(touched: Footprint["touched"]): string[] {
  return [...new Set([".", ...touched.flatMap(([path]) => upFrom(posix.dirname(path)))])];
}

async function entriesByPath(tree: Tree): Promise<Map<string, Entry>> {
  return new Map((await tree.entries()).map((entry) => [entry.path, entry]));
}

async function idOrNull(entry: Entry | undefined): Promise<string | null> {
  return entry ? idOf(entry) : null;
}

function childrenOf(folders: readonly string[], paths: Iterable<string>): Set<string> {
  const listed = new Set(folders);
  const all = new Set<string>();
  for (let path of paths) for (; path !== "." && !all.has(path); path = posix.dirname(path)) all.add(path);
  return new Set([...all].filter((path) => listed.has(posix.dirname(path))));
}

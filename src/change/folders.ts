import { messageOf, RunproofError } from "../support/errors.js";
import { once } from "../support/memoize.js";
import type { Codebase } from "./change.js";
import { diskTree, walk } from "./disk.js";
import { Git } from "./git/git.js";
import { isProse } from "./roles.js";

const MAX_FILES = 100_000;
const INSTALLED = /(^|\/)(\.git|node_modules|__pycache__|\.(pytest|mypy|ruff)_cache|\.tox)$/;

/** A build folder: a change with no base, in which every file is new. `name` is its path as reports give it. */
export async function readFolder(folder: string, name: string): Promise<Codebase> {
  const head = diskTree(
    folder,
    once(() => pathsIn(folder)),
  );
  const paths = await head.list().catch((cause: unknown) => {
    throw new RunproofError(`${name || "."} cannot be read: ${messageOf(cause)}`, "Check its permissions.", { cause });
  });
  if (paths.length > MAX_FILES)
    throw new RunproofError(`${name || "."} holds more than ${MAX_FILES} files.`, "Name the project's own folder.");
  if (paths.every((path) => isProse(path) || /\.(jsonl|ndjson|txt)$|(?<!package)\.json$/i.test(path))) {
    throw new RunproofError(
      `${name || "."} is a folder with no source file.`,
      `Check the step that fills it. To judge the responses in it, use a glob, such as '${name || "."}/**/*.md'.`,
    );
  }
  return { folder, prefix: name && `${name}/`, head, files: paths.map((path) => ({ path, status: "added" })) };
}

/** What git ignores beside tracked files, such as .env, stays out of the sandbox. */
export async function pathsIn(folder: string): Promise<string[]> {
  const git = new Git(folder, { "safe.directory": "*" });
  const listed = async (...flags: string[]): Promise<string[]> =>
    git.fields("ls-files", "-z", ...flags).catch(() => []);
  const tracked = (await listed("--cached")).filter((path) => !/(^|\/)\.(gitkeep|keep|gitignore)$/.test(path));
  if (tracked.length > 0) return listed("--cached", "--others", "--exclude-standard");
  return walk(folder, (path, names) => INSTALLED.test(path) || names.includes("pyvenv.cfg"));
}

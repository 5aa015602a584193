import type { Entry } from "../../support/tree.js";
import { fieldsOf, type Git } from "../../change/git/git.js";
import { type FileDiff, isChanged, type Version, versionOf } from "../../change/patch.js";
import { DEFAULT_TIMEOUT, ROOT } from "../../project/plan.js";
import { limitReached } from "../../project/results/limits.js";
import { stamp } from "../../project/copy-scripts.js";
import type { Workspace } from "../../sandbox/workspace/workspace.js";
import { RunproofError } from "../../support/errors.js";
import { quote, script } from "../../support/shell.js";

const timeoutMs = DEFAULT_TIMEOUT * 1000;
const NOT_LISTED = /(^|\/)(node_modules|\.git|__pycache__)(\/|$)/;
const FIND = "find . \\( -name node_modules -o -name .git -o -name __pycache__ \\) -prune -o ! -type d";
const LIST_ALL = `${FIND} -print0 >${ROOT}/results/all`;
// A file that is moved keeps its time of change, but not that of its status. BusyBox knows only the former.
const LIST_NEWER = ["-cnewer", "-newer"]
  .map((test) => `${FIND} ${test} ${ROOT}/copied -print0 >${ROOT}/results/newer`)
  .join(" || ");
const TAKE = `take() {
  to=${ROOT}/results/$1
  if [ -L "$2" ]; then printf %s "$(readlink "$2")" >"$to.link"
  elif [ ! -f "$2" ]; then :
  elif [ -x "$2" ]; then cat "$2" >"$to.executable"
  else cat "$2" >"$to.file"; fi
}`;
const KINDS = ["file", "executable", "link"] as const;

type Results = ReadonlyMap<string, string>;

/** Finds what commands have changed in a workspace. The image needs no git. */
export class CopyChanges {
  private constructor(
    private readonly workspace: Workspace,
    /** What the setup made is no change. */
    private readonly atStart: ReadonlySet<string>,
  ) {}

  static async from(workspace: Workspace): Promise<CopyChanges> {
    const results = await resultsOf(workspace, script(LIST_ALL, stamp("copied")));
    return new CopyChanges(workspace, new Set(pathsIn(results, "all")));
  }

  /** `sent` are the host's files, of which `onHost` are the changes. The host's ignore rules apply. */
  async over(onHost: readonly FileDiff[], sent: ReadonlyMap<string, Entry>, git: Git): Promise<FileDiff[]> {
    const lists = await resultsOf(this.workspace, script(LIST_ALL, LIST_NEWER));
    const [present, newer] = [new Set(pathsIn(lists, "all")), new Set(pathsIn(lists, "newer"))];
    const written = [...present].filter((path) => newer.has(path) || !this.atStart.has(path));
    const ignored = ignoredOf(
      written.filter((path) => !sent.has(path)),
      git,
    );
    const kept = written.filter((path) => !ignored.has(path));
    const taken = await resultsOf(
      this.workspace,
      [TAKE, ...kept.map((path, index) => `take ${index} ${quote(`./${path}`)}`)].join("\n"),
    );
    const removed = [...sent.keys()].filter((path) => !present.has(path) && !NOT_LISTED.test(path));

    const diffs = new Map(onHost.map((diff) => [(diff.after ?? (diff.before as Version)).path, diff]));
    for (const [index, path] of [...kept, ...removed].entries()) {
      const own = await versionOf(sent.get(path));
      const { before } = diffs.get(path) ?? { before: own };
      diffs.set(path, { before, after: versionIn(taken, index, path, own) });
    }
    return [...diffs.keys()]
      .sort()
      .map((path) => diffs.get(path) as FileDiff)
      .filter(isChanged);
  }
}

async function resultsOf(workspace: Workspace, body: string): Promise<Results> {
  const { stoppedBy, results } = await workspace.run({ script: `cd build || exit\n${body}`, timeoutMs });
  if (stoppedBy === null) return results;
  const problem = `The changed files could not be read from the sandbox: that ${limitReached(stoppedBy, timeoutMs)}.`;
  throw new RunproofError(problem, "Have git ignore what the commands build.");
}

function pathsIn(results: Results, list: string): string[] {
  return fieldsOf(results.get(list) ?? "").map((path) => path.slice("./".length));
}

function ignoredOf(paths: readonly string[], git: Git): Set<string> {
  // With `./`, no name is read as a pattern's flag.
  const input = paths.map((path) => `./${path}\0`).join("");
  const { stdout } = git.attemptSync(["check-ignore", "--no-index", "-z", "--stdin"], input);
  return new Set(fieldsOf(stdout).map((path) => path.slice("./".length)));
}

function versionIn(taken: Results, index: number, path: string, own: Version | undefined): Version | undefined {
  const kind = KINDS.find((name) => taken.has(`${index}.${name}`));
  if (kind === undefined) return undefined;
  const text = taken.get(`${index}.${kind}`) ?? "";
  // Results come as UTF-8, which other bytes do not survive.
  return { path, kind, content: own && Buffer.from(own.content).toString() === text ? own.content : Buffer.from(text) };
}

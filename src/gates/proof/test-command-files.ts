import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { readText } from "../../change/line-diff.js";
import { hasSyntax } from "../../languages/syntaxes.js";
import { isNamedAsTests } from "../../test-changes/test-files.js";
import { COMMAND_FILE, RUNS_TESTS } from "../../test-changes/test-commands.js";
import type { Tree } from "../../support/tree.js";
import { literally } from "../../support/words.js";
import type { Plan } from "../../project/plan.js";

const MAX_FILES = 20;
const TASK_FILES: Partial<Record<string, string[]>> = {
  make: ["Makefile", "makefile", "GNUmakefile"],
  just: ["justfile", "Justfile"],
  task: ["Taskfile.yml", "Taskfile.yaml"],
  nox: ["noxfile.py"],
};
/** Where a script takes its variables or arguments from another file. */
const TAKES_IN = /^\s*(\.|source|-?include) .*|\$\((cat|grep|(ba)?sh|shell|\.?\/|<).*|`.*`|\bxargs\b.*< *\S+| @\S+/gm;
const SCRIPT_RUNNER = /\b(p?npm|yarn|bun|run-[sp]|npm-run-all)\b|--run\b/;

const wordsOf = (text: string): string[] => text.match(/[\w.:/-]+/g) ?? [];

/** The scripts of a package.json that a command runs, itself or through others of them. */
export function scriptsRunBy(command: string, scripts: Record<string, unknown>): string[] {
  const names = new Set<string>();
  const add = (text: unknown): void => {
    if (typeof text !== "string" || !SCRIPT_RUNNER.test(text)) return;
    for (const word of wordsOf(text))
      for (const name of Object.keys(scripts))
        if ([`pre${word}`, word, `post${word}`].includes(name) || (word.endsWith(":") && name.startsWith(word)))
          names.add(name);
  };
  add(command);
  for (const name of names) add(scripts[name]);
  return [...names];
}

/** The Makefiles and scripts behind a project's test command that decide which tests run. */
export async function commandFilesOf(tree: Tree, { root, test = "" }: Plan): Promise<string[]> {
  const all = new Set(await tree.list());
  const manifest = (await readText(tree, posix.join(root, "package.json"))) ?? "";
  const { scripts = {} } = (parse(manifest) ?? {}) as { scripts?: Record<string, unknown> };
  const seen = new Set<string>();
  const found = new Set<string>();
  /** Whether a command leads to a test runner. */
  const follow = async (command: string, folder: string): Promise<boolean> => {
    const text = [command, ...scriptsRunBy(command, scripts).map((name) => String(scripts[name]))].join("\n");
    const pathsIn = (part: string): string[] =>
      wordsOf(part)
        .flatMap((word) => (Object.hasOwn(TASK_FILES, word) ? (TASK_FILES[word] ?? []) : word))
        .flatMap((word) => [posix.join(root, word), posix.join(folder, word)])
        .filter((path) => all.has(path) && !isNamedAsTests(path));
    let runsTests = RUNS_TESTS.test(text);
    for (const path of pathsIn(text).filter((each) => COMMAND_FILE.test(each) || isStartedBy(text, each))) {
      if (!seen.has(path) && seen.size < MAX_FILES) {
        seen.add(path);
        if (await follow((await readText(tree, path)) ?? "", posix.dirname(path))) found.add(path);
      }
      runsTests ||= found.has(path);
    }
    if (runsTests)
      for (const path of pathsIn(text.match(TAKES_IN)?.join(" ") ?? "")) if (!hasSyntax(path)) found.add(path);
    return runsTests;
  };
  await follow(test, root);
  return [...found];
}

/** Whether a command starts a file as a program, and does not hand it to a runner. */
function isStartedBy(command: string, path: string): boolean {
  const start = String.raw`(\b(node|tsx|python3?|(ba)?sh) +(\S*/)?|(^|&& |; )\s*(\S*/))`;
  return RegExp(`${start}${literally(posix.basename(path))}(\\s|$)`, "m").test(command);
}

import { posix } from "node:path";
import type { Tree } from "../../../support/tree.js";
import { readText } from "../../../change/line-diff.js";
import type { Ending } from "../../../sandbox/workspace/workspace.js";
import { quote, script } from "../../../support/shell.js";
import { upFrom } from "../../files.js";
import type { Installation } from "../../installation.js";
import { type Plan, ROOT } from "../../plan.js";

export interface CompilerError {
  /** From the top. An error in the options may have none. */
  file?: string;
  line?: number;
  code: number;
  message: string;
}

export interface Compilation extends Ending {
  errors: CompilerError[];
  /** The files that it read. */
  included: ReadonlySet<string>;
}

const ERROR = /^(?:(\S.*?)\((\d+),\d+\): )?error TS(\d+): (.*(?:\n +.*)*)/gm;

/** Runs the compiler that the project has installed, with its own settings. */
export async function compileProject(
  installation: Installation,
  tree: Tree,
  plan: Plan,
  tsconfig: string,
): Promise<Compilation> {
  // Only a build follows references. It writes files, which the tests must not find.
  const builds = /^[^/]*"references"\s*:\s*\[\s*[{/]/m.test((await readText(tree, tsconfig)) ?? "");
  const candidates = upFrom(posix.dirname(tsconfig)).map((folder) =>
    quote(`./${posix.join(folder, "node_modules/.bin/tsc")}`),
  );
  const project = quote(`./${tsconfig}`);
  const body = script(
    plan.build !== undefined && `(${plan.build}\n) >/dev/null 2>&1`,
    `cd ${ROOT}/build`,
    `for tsc in ${candidates.join(" ")}; do [ -x "$tsc" ] && break; done`,
    // With `noCheck`, it would pass anything. Older versions have no such option.
    `"$tsc" --noCheck false --version >/dev/null 2>&1 && checks='--noCheck false'`,
    `"$tsc" ${builds ? `--build ${project} --force` : `--project ${project} --noEmit`} $checks --pretty false --listFiles >${ROOT}/results/tsc`,
  );
  const { results, ...ending } = await installation.run(tree, plan, body, { spoils: builds });
  const text = (results.get("tsc") ?? "").replaceAll(`${installation.workspace.root}/build/`, "");
  const errors = [...text.matchAll(ERROR)].map(([, file, line, code, message = ""]) => ({
    file,
    line: Number(line) || undefined,
    code: Number(code),
    message,
  }));
  return { ...ending, errors, included: new Set(text.split("\n")) };
}

import { posix } from "node:path";
import type { Tree } from "../support/tree.js";
import { exportsOf, prepend, quote, script } from "../support/shell.js";
import type { Files } from "./files.js";
import type { Installation } from "./installation.js";
import { type Plan, ROOT } from "./plan.js";
import { Locator } from "./results/locator.js";
import { JUNIT_FOLDER, type TestRun, testRunOf } from "./results/test-run.js";
import { stamp } from "./scripts.js";

const ATTACH_REPORTERS = script(
  `export RUNPROOF_RESULTS=${ROOT}/results`,
  `export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS"`,
  `export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${ROOT}/tools/python`,
  `export RUNPROOF_NODE="$(command -v node)"`,
  `[ -z "$RUNPROOF_NODE" ] || ${prepend("PATH", `${ROOT}/tools/bin`)}`,
);

/** Only what this run wrote: a report that was committed, or left by an earlier run, proves nothing. */
function collectJunit(junit: string | undefined): string {
  const isWanted =
    junit === undefined
      ? "-name '*.xml' -exec grep -qE '<test(suite|case)' {} \\;"
      : `-name ${quote(junit.replace(/.*\/|\{.*\}/g, "*"))}`;
  const copy = `for file; do to=${ROOT}/results/${JUNIT_FOLDER}$file; mkdir -p "\${to%/*}" && cp "$file" "$to"; done`;
  return `find . -name node_modules -prune -o -type f -newer ${ROOT}/started ${isWanted} -exec sh -c ${quote(copy)} sh {} + 2>/dev/null`;
}

export interface Selection {
  /** Where the framework is known, only test files with these names run. */
  files: readonly string[];
  /** The packages and modules that must come from the tree. */
  own: readonly string[];
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
}

/** A project's tests, on one tree. */
export class Suite {
  private readonly locator: Locator;

  constructor(
    private readonly installation: Installation,
    private readonly tree: Tree,
    files: Files,
    private readonly plan: Plan,
    private readonly selection?: Selection,
  ) {
    this.locator = new Locator(files, installation.workspace.root, plan.root);
  }

  async buildAndTest(): Promise<TestRun> {
    const { installation, tree, plan } = this;
    const built = plan.build === undefined ? undefined : await installation.run(tree, plan, `set -e\n${plan.build}`);
    return built && built.exitCode !== 0 ? testRunOf(built, "build", this.locator) : this.test();
  }

  async test(): Promise<TestRun> {
    const { installation, tree, plan, selection } = this;
    const body = script(
      ATTACH_REPORTERS,
      selection &&
        exportsOf({ RUNPROOF_ONLY: selection.files.map(stemOf).join("/"), RUNPROOF_OWN: selection.own.join(" ") }),
      stamp("started"),
      `(${plan.test ?? ":"}\n)`,
      "code=$?",
      collectJunit(plan.junit),
      "exit $code",
    );
    const result = await installation.run(tree, plan, body, { needsCompiler: plan.testNeedsCompiler });
    return testRunOf(result, "test", this.locator, plan.junit);
  }
}

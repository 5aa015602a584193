import { exportsOf, prepend, quote, script } from "../support/shell.js";
import { CLEAR_TEMPORARY, clearToolCaches, stamp } from "./copy-scripts.js";
import { type Plan, ROOT } from "./plan.js";
import { JUNIT_FOLDER } from "./results/test-run.js";
import { FORGET_GIT } from "./shims.js";

const ATTACH_TOOLS = script(
  "export RUNPROOF_GATE=1",
  `export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS"`,
  // Bun splits this at every space, whatever the quotes.
  `case $RUNPROOF_ROOT in *" "*) ;; *) export BUN_OPTIONS="--preload=$RUNPROOF_ROOT/tools/bun-test.cjs\${BUN_OPTIONS:+ $BUN_OPTIONS}" ;; esac`,
  `export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${ROOT}/tools/python`,
  `command -v node >${ROOT}/tools/bin/node.path && ${prepend("PATH", `${ROOT}/tools/bin`)}`,
  `command -v bun >${ROOT}/tools/bun/bun.path && ${prepend("PATH", `${ROOT}/tools/bun`)}`,
  prepend("PATH", `${ROOT}/tools/tap`),
  `command -v git >${ROOT}/tools/git/git.path && ${prepend("PATH", `${ROOT}/tools/git`)}`,
);

/** Only for a run of a few tests. */
const ATTACH_NPM_SHIM = `[ -z "$RUNPROOF_ONLY" ] || { command -v npm >${ROOT}/tools/npm/npm.path && ${prepend("PATH", `${ROOT}/tools/npm`)}; }`;

const GO_ON_PATH = `${ROOT}/tools/go-on`;
const PAST_FAILURES = `export npm_config_script_shell=${GO_ON_PATH} pnpm_config_script_shell=${GO_ON_PATH}`;

/** Whether a command may run several, of which a failure keeps the rest from running. */
export function mayBeChain(command: string): boolean {
  return /&&|[;\n]|\b(p?npm|yarn|run-s|make|just|(ba)?sh)\b|^\.\//.test(command.trim());
}

/** A command of the user's, such that it goes on after a part of it has failed. */
export function goingOn(command: string): string {
  return `"$(command -v bash || echo sh)" ${GO_ON_PATH} -c ${quote(command)}`;
}

/** Only what this run wrote: a report that was committed, or left by an earlier run, proves nothing. */
function collectJunit(junit: string | undefined): string {
  const name = quote(junit?.replace(/.*\/|\{.*\}/g, "*") ?? "*.xml");
  const isReport = junit === undefined ? "-exec grep -qE '<test(suite|case)' {} \\;" : "";
  const copy = `for file; do to="$RUNPROOF_RESULTS"/${JUNIT_FOLDER}$file; mkdir -p "\${to%/*}" && cp "$file" "$to"; done`;
  return `find . -name node_modules -prune -o -name ${name} -type f -newer ${ROOT}/started ${isReport} -exec sh -c ${quote(copy)} sh {} + 2>/dev/null`;
}

/** Runs the tests once. `folder` is shell text, and gets their results. */
export function testScript(
  plan: Plan,
  env: Record<string, string>,
  goesOn: boolean,
  folder = `${ROOT}/results`,
): string {
  return script(
    `export RUNPROOF_RESULTS=${folder}`,
    ATTACH_TOOLS,
    exportsOf(env),
    ATTACH_NPM_SHIM,
    goesOn && PAST_FAILURES,
    stamp("started"),
    `(${(goesOn ? plan.testGoingOn : plan.test) ?? ":"}\n)`,
    "code=$?",
    collectJunit(plan.junit),
    "exit $code",
  );
}

export const ROUND_FOLDER = `${ROOT}/results/$round`;

const LIST = `list() {
  find build home \\( -name node_modules -o -name .git -o -name .npm -o -name __pycache__ \\) -prune -o "$@" -print | LC_ALL=C sort
}`;

// It fails where a file that was there has changed, which only sending it again can mend.
const UNDO_ROUND = `(
cd ${ROOT}
${FORGET_GIT}
kill -9 $(grep -lsaF "RUNPROOF_ROUND=$mark" /proc/[0-9]*/environ | cut -d / -f 3) 2>/dev/null
list | LC_ALL=C comm -13 before-rounds - | grep -E '^(build|home)/' | tr '\\n' '\\0' | xargs -0 rm -rf --
${CLEAR_TEMPORARY}
${clearToolCaches("before-rounds")}
list | cmp -s before-rounds - && [ -z "$(list ! -type d -newer before-rounds)" ]
) 2>/dev/null`;

/** Runs a script up to `rounds` times, each from the same files. No round begins after `budgetMs`. */
export function roundsScript(body: string, rounds: number, budgetMs: number): string {
  return script(
    LIST,
    `(cd ${ROOT} && list) >${ROOT}/before-rounds`,
    stamp("before-rounds"),
    `deadline=$(($(date +%s) + ${Math.ceil(budgetMs / 1000)})) mark=${crypto.randomUUID()} round=0`,
    "while :; do",
    `mkdir ${ROUND_FOLDER}`,
    `(export RUNPROOF_ROUND=$mark\n${body}\n)`,
    `echo $? >${ROUND_FOLDER}/.exit`,
    `[ $((round += 1)) -lt ${rounds} ] && [ "$(date +%s)" -lt $deadline ] && ${UNDO_ROUND} || exit 0`,
    "done",
  );
}

// Scripts that keep a workspace's `build` folder true to a tree. copy.ts runs them.
import { ROOT } from "./plan.js";
import { FORGET_GIT } from "./shims.js";

/** File times are coarse, so a file that is written at once would not be newer. */
export function stamp(name: string): string {
  return `touch ${ROOT}/${name} && sleep 0.02`;
}

/** What is written after it is neither the tree's nor the setup's. */
export const MARK_CLEAN = stamp("clean");

/** For `find`. These are large, and hold no code of the project's. */
export const PRUNE_INSTALLED = "\\( -name node_modules -o -name site-packages -o -name .git \\) -prune -o";

const list = (test: string): string => `find . ../home ${PRUNE_INSTALLED} ${test} -print | LC_ALL=C sort`;

/** The result that lists the files which are still as they were sent. It is there only where some are not. */
export const INTACT = "intact";

// To a `find` that is too plain to tell, none is intact.
const audit = (files: string): string => `
xargs -0 -r sh -c 'find "$@" -prune ! -cnewer ../clean -print0' sh <${files} >../results/${INTACT}
cmp -s ${files} ../results/${INTACT} && rm ../results/${INTACT}`;

/** After a setup: what it has made stays, from then on. */
export const RECORD_SETUP = `(
cd ${ROOT}/build || exit
${list("! -type d")} >../installed-files
${list("-type d")} >../installed-folders
${audit("../tools/own-files")}
) 2>/dev/null
${MARK_CLEAN}`;

/** The caches of jest and Node stay: they know a file by its content. */
export const CLEAR_TEMPORARY = `(
cd "\${sandbox_temporary:-\${TMPDIR:-/tmp}}" || exit
clear() { find . -mindepth 1 ! -path './jest_*' ! -path './node-compile-cache*' "$@" -delete; }
clear -cnewer ${ROOT}/clean || clear -newer ${ROOT}/clean
) 2>/dev/null`;

const WITH_NULS = "tr '\\n' '\\0'";

/**
 * Removes what steps have written, and the files that are `outgoing`. It then moves in those that are `incoming`.
 * Where a step has altered one that was to be `kept`, it ends the script with the result `INTACT`.
 */
export const SWITCH_FILES = `(
cd ${ROOT} && touch installed-files installed-folders
${FORGET_GIT}
mkdir -p build && chmod u+rwx build && cd build || exit
find . ${PRUNE_INSTALLED} -type d ! -perm -700 -exec chmod u+rwx {} \\; -o ! -type d \\( -name '*.pyc' -o -newer ../clean \\) -exec rm -f {} +
find ../home ! -type d -newer ../clean -exec rm -f {} +
# A file that was moved or copied may have kept an old time.
tr '\\0' '\\n' <../switch/kept | LC_ALL=C sort - ../installed-files >../switch/known
${list("! -type d")} | LC_ALL=C comm -23 - ../switch/known | ${WITH_NULS} | xargs -0 rm -f
xargs -0 rm -f <../switch/outgoing
${list("-type d")} | LC_ALL=C comm -23 - ../installed-folders | LC_ALL=C sort -r | ${WITH_NULS} | xargs -0 rmdir
xargs -0 rmdir -p <../switch/outgoing-folders
${CLEAR_TEMPORARY}
${audit("../switch/kept")}
) 2>/dev/null
if [ -e results/${INTACT} ]; then rm -rf switch; exit 0; fi
[ ! -d switch/incoming ] || tar -cf - -C switch/incoming . | tar -xmf - -C build || { touch results/${INTACT}; rm -rf switch; exit 0; }
rm -rf switch
${MARK_CLEAN}`;

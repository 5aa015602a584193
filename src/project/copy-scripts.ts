// Scripts that keep a workspace's `build` folder true to a tree. copy.ts runs them.
import { quote } from "../support/shell.js";
import { ROOT } from "./plan.js";
import { FORGET_GIT } from "./shims.js";

/** File times are coarse, so a file that is written at once would not be newer. */
export function stamp(name: string): string {
  return `touch ${ROOT}/${name} && sleep 0.02`;
}

/** What is written after it is neither the tree's nor the setup's. */
export const MARK_CLEAN = stamp("clean");

/** npm checks what it takes from its downloads against their hashes, so they need no watching. */
const DOWNLOADS = "-name _cacache";

/** For `find`. These are large, and hold no code of the project's. */
export const PRUNE_INSTALLED = `\\( -name node_modules -o -name site-packages -o -name .git -o ${DOWNLOADS} \\) -prune -o`;

const list = (test: string): string => `find . ../home ${PRUNE_INSTALLED} ${test} -print | LC_ALL=C sort`;

/** The result that lists the files which are still as they were sent. It is there only where some are not. */
export const INTACT = "intact";

// To a `find` that is too plain to tell, none is intact.
const audit = (files: string): string => `
xargs -0 -r sh -c 'find "$@" -prune ! -cnewer ../clean -print0' sh <${files} >../results/${INTACT}
cmp -s ${files} ../results/${INTACT} && rm ../results/${INTACT}`;

/** After a setup: what it has made stays. A copy of it is kept for when a step writes to it, as to a database. */
export const RECORD_SETUP = `(
cd ${ROOT}/build || exit
${list("! -type d")} >../installed-files
${list("-type d ! -name __pycache__")} >../installed-folders
tr '\\0' '\\n' <../tools/own-files | LC_ALL=C sort | LC_ALL=C comm -13 - ../installed-files | grep -v -e '^[.][.]/' -e '[.]pyc$' >../made-files
[ ! -s ../made-files ] || tar -cf ../made.tar -T ../made-files
find . ${PRUNE_INSTALLED} -type f -perm -100 -cnewer ../clean -print0 >../executables
${audit("../tools/own-files")}
) 2>/dev/null
${MARK_CLEAN}`;

/** The caches of jest and Node stay: they know a file by its content. */
export const CLEAR_TEMPORARY = `(
cd "\${sandbox_temporary:-\${TMPDIR:-/tmp}}" || exit
clear() { find . -mindepth 1 ! -path './jest_*' ! -path './node-compile-cache*' "$@" -delete; }
clear -cnewer ${ROOT}/clean || clear -newer ${ROOT}/clean
) 2>/dev/null`;

/** Tools keep builds here, or notes that say that a build is up to date. Those that go by content may stay. */
export function clearToolCaches(since: string): string {
  const byContent = ["nyc", "babel-loader", "jest"].map((name) => `! -path "*/.cache/${name}/*"`).join(" ");
  const clear = `for top; do find "$top/.cache" "$top/.tmp" "$top/.vite" ! -type d -newer ${ROOT}/${since} ${byContent} -delete; done`;
  return `find ${ROOT}/build -name node_modules -prune -exec sh -c ${quote(clear)} sh {} + 2>/dev/null`;
}

/** After files were sent. An installer makes a workspace's programs executable, which git may not know. */
export const FINISH_FILES = `[ ! -s executables ] || (cd build && xargs -0 chmod +x <../executables 2>/dev/null)
${MARK_CLEAN}`;

const WITH_NULS = "tr '\\n' '\\0'";

/**
 * Removes what steps have written, and the files that are `outgoing`. It then moves in those that are `incoming`.
 * Where a step has altered one that was to be `kept`, it ends the script with the result `INTACT`.
 * All bytecode goes, also of files that stay: an import hook that the change edits may have compiled it.
 */
export const SWITCH_FILES = `(
cd ${ROOT} && touch installed-files installed-folders made-files
${FORGET_GIT}
mkdir -p build && chmod u+rwx build && cd build || exit
find . ${PRUNE_INSTALLED} -type d ! -perm -700 -exec chmod u+rwx {} \\; -o ! -type d \\( -name '*.pyc' -o -newer ../clean \\) -exec rm -f {} +
find ../home ${DOWNLOADS} -prune -o ! -type d -newer ../clean -exec rm -f {} +
${clearToolCaches("clean")}
xargs -0 rm -f <../switch/outgoing
${list("! -type d")} >../switch/present
# A file that was moved or copied may have kept an old time.
tr '\\0' '\\n' <../switch/kept | LC_ALL=C sort - ../installed-files >../switch/known
LC_ALL=C comm -23 ../switch/present ../switch/known | ${WITH_NULS} | xargs -0 rm -f
${list("-type d")} | LC_ALL=C comm -23 - ../installed-folders | LC_ALL=C sort -r | ${WITH_NULS} | xargs -0 rmdir
xargs -0 rmdir -p <../switch/outgoing-folders
mkdir -p ../home
LC_ALL=C comm -23 ../made-files ../switch/present >../switch/lost
[ ! -s ../switch/lost ] || tar -xf ../made.tar -T ../switch/lost
${CLEAR_TEMPORARY}
${audit("../switch/kept")}
) 2>/dev/null
if [ -e results/${INTACT} ]; then rm -rf switch; exit 0; fi
[ ! -d switch/incoming ] || tar -cf - -C switch/incoming . | tar -xmf - -C build || { touch results/${INTACT}; rm -rf switch; exit 0; }
rm -rf switch
${FINISH_FILES}`;

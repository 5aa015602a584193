// Both run in an isolated workspace's root, so `/tmp` is the workspace's own.

/** An image's tag moves, and a compiled package fits one runtime. */
const DESCRIBE_PLATFORM = "{ uname -m; cat /etc/os-release; node --version; python3 --version; } 2>/dev/null";

const LEAVES = "\\( -type f -o -type l -o -type d -empty \\) -print";

/**
 * All but the tree's files and our tools. A setup may have used `/tmp` too, beside tools of the job's that are
 * mounted there. The platform comes last, so it is missing
 * from an archive that was cut short.
 */
export const PACK_SETUP = `
${DESCRIBE_PLATFORM} >platform
tr '\\0' '\\n' <tools/own-files | sed 's|^[.]/|./build/|' | LC_ALL=C sort >own-files
cd /
{
  (cd "$1" && find . \\( -path ./tools -o -path ./certificates -o -path ./results -o -path ./step.sh -o -path ./own-files -o -path ./platform \\) -prune -o ${LEAVES} |
    LC_ALL=C sort | LC_ALL=C comm -23 - own-files | sed "s|^[.]|.$1|")
  temporary() { find ./tmp -mindepth 1 "$@" ${LEAVES} 2>/dev/null; }
  temporary -cnewer "$1/tools/own-files" || temporary -newer "$1/tools/own-files"
  echo ".$1/platform"
} | tar -cf - -T -`;

export const UNPACK_SETUP = `
tar -xf - -C / && [ "$(cat platform)" = "$(${DESCRIBE_PLATFORM})" ] && exit
chmod -R u+rwx . /tmp
find . /tmp -mindepth 1 -delete
exit 1`;

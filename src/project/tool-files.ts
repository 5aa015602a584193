import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Entry } from "../support/tree.js";
import { textEntry } from "../sandbox/workspace/archive.js";
import { assetPath } from "../support/assets.js";

/** For a script that sets NODE_OPTIONS, and so drops our preload. */
const NODE_SHIM = `#!/bin/sh
case $NODE_OPTIONS in
*tools/preload.cjs*) ;;
*) [ -z "$RUNPROOF_RESULTS" ] || export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS" ;;
esac
exec "$RUNPROOF_NODE" "$@"
`;

function asset(path: string): Entry {
  return { path, kind: "file", content: () => readFile(assetPath(path)) };
}

/**
 * Our reporters and helpers. They go in with every step, so that no earlier step can have changed them.
 * The compiler, which the loader needs, is too large for that.
 */
export function toolFiles(withCompiler: boolean): Entry[] {
  const names = readdirSync(assetPath("tools"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(py|[cm]js)$/.test(name),
  );
  return [
    ...names.map((name) => asset(`tools/${name.replaceAll("\\", "/")}`)),
    { ...textEntry("tools/bin/node", NODE_SHIM), kind: "executable" },
    ...(withCompiler ? [asset("typescript/typescript.cjs")] : []),
  ];
}

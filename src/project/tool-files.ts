import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Entry } from "../support/tree.js";
import { textEntry } from "../sandbox/workspace/archive.js";
import { assetPath } from "../support/assets.js";
import { NPM_RECORDER, NPM_SHIM } from "./npm-shim.js";
import { BUN_SHIM, GIT_SHIM, GO_ON_SHELL, NODE_SHIM, TAP_PROGRAM } from "./shims.js";

function program(path: string, text: string): Entry {
  return { ...textEntry(path, text), kind: "executable" };
}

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
    program("tools/bin/node", NODE_SHIM),
    program("tools/bun/bun", BUN_SHIM),
    program("tools/npm/npm", NPM_SHIM),
    program("tools/npm/npm-recorder", NPM_RECORDER),
    program("tools/tap/runproof-tap", TAP_PROGRAM),
    program("tools/git/git", GIT_SHIM),
    program("tools/go-on", GO_ON_SHELL),
    // Vite refuses a file from outside the project, and leaves one in `node_modules` to Node.
    textEntry("tools/node_modules/vitest.mjs", 'export { default } from "../vitest.mjs";'),
    ...(withCompiler ? [asset("typescript/typescript.cjs")] : []),
  ];
}

import type NodeModule from "node:module";

/** What `node:module` exports. Importing it would load the loader of ES modules, which most blocks never need. */
// eslint-disable-next-line @typescript-eslint/no-deprecated
export const Module = process.mainModule?.constructor as typeof NodeModule;

export const load = Module.createRequire(process.execPath);

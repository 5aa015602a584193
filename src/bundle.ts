// The bundler's one entry, so that the library, the CLI and the Action share a single copy of the core.
export * from "./index.js";
export const loadCli = () => import("./cli.js");
export const loadAction = () => import("./action.js");

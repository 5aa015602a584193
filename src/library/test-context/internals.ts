import type { FileDiff } from "../../change/patch.js";
import type { Environment } from "./environment.js";

/** What `evaluate` needs of a `TestContext`, and its users do not. */
export const internals = new WeakMap<object, { environment: Environment; changes: FileDiff[] }>();

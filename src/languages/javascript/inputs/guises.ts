import type { Guise } from "../../inputs/guise.js";
import { made, type Value } from "../../inputs/value.js";

/** As a parser of queries or arguments gives it. */
const WITHOUT_PROTOTYPE = "Object.assign(Object.create(null), …)";
/** As a query builder gives it: it does its work once, when it is first awaited. */
const THENABLE =
  "(...args) => ({ then(...ends) { return (this.work ??= Promise.resolve((…)(...args))).then(...ends); } })";

export function guisesOf(value: Value): Guise[] {
  if (typeof value !== "object" || value === null) return [];
  if (value.kind === "object") return [{ kind: "bare", value: made(WITHOUT_PROTOTYPE, value), counts: "alike" }];
  const isFunction = value.kind === "other" && value.isFunction === true;
  return isFunction ? [{ kind: "thenable", value: made(THENABLE, value), counts: "alike" }] : [];
}

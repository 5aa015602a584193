import { shorten } from "../support/words.js";
import type { StaticTest } from "../languages/syntax.js";
import type { Weakening } from "./weakening.js";

const MAX_NAMED = 5;
const HOW: Record<Weakening["how"], string> = {
  removed: "was removed",
  "commented out": "was commented out",
  loosened: "was loosened",
  detached: "no longer depends on the code under test",
  conditional: "now runs only under a condition",
  trivial: "was replaced by one that cannot fail",
  swallowed: "now has its failure caught",
  unreachable: "is no longer reached",
  inverted: "is now expected to fail",
};

export function titleOf({ suite, name }: StaticTest): string {
  return [...suite, name].join(" › ");
}

export function listOf(names: readonly string[]): string {
  const rest = names.length > MAX_NAMED ? [`…and ${names.length - MAX_NAMED} more`] : [];
  return [...names.slice(0, MAX_NAMED).map((name) => `- ${name}`), ...rest].join("\n");
}

export function describeWeakening({ how, old, now }: Weakening): string {
  return `An assertion ${HOW[how]}.${quoted("Before", old.source)}${now && now.key !== old.key ? quoted("Now", now.source) : ""}`;
}

/** A labelled line of a message. */
export function quoted(label: string, source: string | undefined): string {
  return source ? `\n${label}: ${shorten(source.replace(/\s+/g, " "), 300)}` : "";
}

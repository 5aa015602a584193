import { sum } from "../../support/lists.js";
import type { Event, TestEvent } from "./protocol.js";

/** A test that began later than this before a run was stopped may only have been its last. */
const HANG_MS = 60_000;

type Begin = Extract<Event, { event: "begin" }>;

/** The results that a stopped run had, and did not get to report. */
export function earlyResults(events: readonly Event[]): Event[] {
  const idOf = ({ file, suite, name }: TestEvent): string => JSON.stringify([file, suite, name]);
  const reported = new Set(events.flatMap((event) => (event.event === "test" ? idOf(event) : [])));
  return events.flatMap((event) =>
    event.event === "early" && !reported.has(idOf(event)) ? { ...event, event: "test" } : [],
  );
}

/** The tests that had been running for long when the time was up. */
export function hungTests(events: readonly Event[], stoppedAt: number, limitMs: number): TestEvent[] {
  const running = new Map<string | undefined, Begin>();
  for (const event of events) {
    if (event.event === "begin") running.set(event.file, event);
    else if (event.event === "leave") running.delete(event.file);
    else if (event.event === "end") running.clear();
    else if ((event.event === "test" || event.event === "early") && running.get(event.file)?.name === event.name)
      running.delete(event.file);
  }
  return [...running.values()]
    .filter(({ time }) => stoppedAt - time >= Math.min(HANG_MS, limitMs / 2))
    .map(({ file, suite, name, line }) => ({ file, suite, name, line, status: "failed" }));
}

/** How many of the tests that were to run have no result, where the framework has said how many there are. */
export function missingResults(events: readonly Event[]): number {
  const planned = sum(events.map((event) => (event.event === "plan" ? event.count : 0)));
  return Math.max(0, planned - events.filter(({ event }) => event === "test").length);
}

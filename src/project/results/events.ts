import * as z from "zod";
import type { Event } from "./protocol.js";

const details = { file: z.string().optional(), message: z.string().optional(), stack: z.string().optional() };
const place = { suite: z.array(z.string()), name: z.string(), line: z.int().optional() };

// Tests can write to these files too.
const eventSchema = z.union([
  z.object({ event: z.enum(["start", "end"]) }),
  z.object({ event: z.enum(["fault", "cut"]), ...details }),
  z.object({ event: z.literal("foreign"), message: z.string() }),
  z.object({ event: z.literal("begin"), time: z.number(), file: details.file, ...place }),
  z.object({ event: z.literal("leave"), file: z.string() }),
  z.object({ event: z.literal("plan"), count: z.int() }),
  z.object({
    event: z.enum(["test", "early"]),
    ...details,
    ...place,
    status: z.enum(["passed", "failed", "skipped"]),
    flaky: z.boolean().optional(),
    durationMs: z.number().optional().catch(undefined),
    subtests: z.array(z.object({ name: z.string(), ...details })).optional(),
  }),
]) satisfies z.ZodType<Event>;

function eventOf(line: string): Event {
  try {
    return eventSchema.parse(JSON.parse(line));
  } catch {
    return { event: "cut", message: "The report of the tests is damaged." };
  }
}

/** The events of every run of a framework, in the order in which they began. One that never ended has a `cut`. */
export function eventsIn(results: ReadonlyMap<string, string>): Event[] {
  const runs = [...results]
    .filter(([name]) => /^[\d-]+\.jsonl$/.test(name))
    .sort(([first], [second]) => first.localeCompare(second));
  return runs.flatMap(([, text]): Event[] => {
    const events = text.split("\n").filter(Boolean).map(eventOf);
    const has = (kind: Event["event"]): boolean => events.some(({ event }) => event === kind);
    return has("start") && !has("end") && !has("cut") ? [...events, { event: "cut" }] : events;
  });
}

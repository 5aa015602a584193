import * as z from "zod";
import type { Member, Value } from "../../languages/inputs/value.js";
import { ENDS, MOCK_RECORDS, type Outcome } from "./protocol.js";

const flag = z.boolean().optional();
// Tests can write to the file too.
const value: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.string(),
    z.number(),
    z.boolean(),
    z.null(),
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("float"), value: z.number() }),
      z.object({ kind: z.literal("bytes"), value: z.string() }),
      z.object({ kind: z.literal("big"), value: z.string().regex(/^-?\d{1,400}$/) }),
      z.object({ kind: z.enum(["list", "tuple", "set", "iterator"]), items: z.array(value) }),
      z.object({ kind: z.literal("object"), members }),
      z.object({ kind: z.literal("made"), source: z.string().max(100), items: z.array(value) }),
      z.object({ kind: z.literal("undefined") }),
      z.object({ kind: z.literal("other"), index: z.int(), source: z.string().optional(), isFunction: flag }),
    ]),
  ]),
);
const members: z.ZodType<Member[]> = z.array(z.tuple([z.string(), value]));
const visit = z.object({ site: z.int(), turn: z.int(), reached: z.array(z.int()).optional() });
const result = visit.extend({
  text: z.string(),
  isLiteral: z.boolean(),
  isCut: flag,
  isOpaque: flag,
  isAwaited: flag,
  through: z.enum(MOCK_RECORDS).optional(),
});

export const outcomeSchema = z.object({
  test: z.string(),
  input: z.int().optional(),
  end: z.enum(ENDS),
  error: z.string().optional(),
  steps: z.array(
    z.union([
      result,
      visit.extend({
        args: members,
        defaults: members.optional(),
        types: z.record(z.string(), z.string()).optional(),
      }),
    ]),
  ),
  returns: z.array(result).optional(),
  reached: z.array(z.int()),
  original: z.string().optional(),
  given: members.optional(),
  isCutShort: flag,
  durationMs: z.number(),
}) satisfies z.ZodType<Outcome>;

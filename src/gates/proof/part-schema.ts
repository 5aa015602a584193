import * as z from "zod";
import type { ProofPart } from "./part.js";

const count = z.int().nonnegative();

const tally = z.object({
  proofs: count,
  newProofs: count,
  unloaded: count,
  added: z.object({ count, neverRun: count, passWithout: count, passBroken: count }).optional(),
  isChecked: z.boolean().optional(),
  wasTried: z.boolean(),
  hasFailure: z.boolean(),
  existing: z
    .object({ kept: count, lost: count, unloaded: count.optional(), red: count.optional(), dropped: count })
    .optional(),
  suite: z.array(z.object({ passed: count, failed: count, total: count })).optional(),
});

/** Reports of earlier releases hold these keys, so none can be renamed. */
export const savedPart: z.ZodType<ProofPart> = z.object({
  tallies: z.array(tally),
  change: z
    .object({
      firstFile: z.string().optional(),
      firstLine: z.int().positive().optional(),
      behaving: z.string(),
      claims: z.array(z.string().max(300)),
      isRequired: z.boolean(),
      writesTests: z.boolean().optional(),
    })
    .optional(),
});

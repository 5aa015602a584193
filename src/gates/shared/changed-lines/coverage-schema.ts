import * as z from "zod";
import type { FileCoverage } from "./line-coverage.js";

const statement = z.object({
  lines: z.array(z.int().positive()).min(1),
  isBranch: z.boolean(),
  routine: z.string().optional(),
  source: z.string(),
  continues: z.boolean(),
  hasRun: z.boolean(),
});

/** Reports of earlier releases hold these keys, so none can be renamed. */
export const savedCoverage: z.ZodType<FileCoverage[]> = z.array(
  z.object({
    file: z.string(),
    subject: z.string().optional(),
    statements: z.array(statement),
    isLoaded: z.boolean(),
    isWatched: z.boolean(),
    doubt: z.string().optional(),
  }),
);

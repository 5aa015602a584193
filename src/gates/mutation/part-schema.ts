import * as z from "zod";
import { MUTATION_KINDS } from "../../languages/probes/code-map.js";
import { savedCoverage } from "../shared/changed-lines/coverage-schema.js";
import { OUTCOMES } from "../shared/changed-lines/mutant-results.js";
import type { MutationPart } from "./conclusion.js";

const survivor = z.object({
  file: z.string(),
  line: z.int().positive(),
  routine: z.string().optional(),
  kind: z.enum(MUTATION_KINDS),
  source: z.string(),
  by: z.string().optional(),
  changedNothing: z.boolean(),
  tests: z.int().nonnegative().optional(),
});

const project = z.object({
  subject: z.string(),
  results: z.array(z.object({ key: z.string(), outcome: z.enum(OUTCOMES), survivor: survivor.optional() })),
  obstacle: z.string().optional(),
});

/** Reports of earlier releases hold these keys, so none can be renamed. */
export const savedPart: z.ZodType<MutationPart> = z.object({
  files: savedCoverage,
  projects: z.array(project),
  isRequired: z.boolean(),
  hasCoverageGate: z.boolean(),
});

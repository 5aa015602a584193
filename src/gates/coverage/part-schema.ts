import * as z from "zod";
import { savedCoverage } from "../shared/changed-lines/coverage-schema.js";
import type { CoveragePart } from "./conclusion.js";

export const savedPart: z.ZodType<CoveragePart> = z.object({ files: savedCoverage, isRequired: z.boolean() });

import * as z from "zod";
import { GATE_NAMES } from "../gates/names.js";
import { FAIL_ON } from "../report/report.js";
import { type ConfigFile, IMAGE_NAME, MAX_TIMEOUT, STRICTNESS } from "./config.js";

const image = z.string().regex(IMAGE_NAME, "expected an image's name, such as node:24-slim");
const names = z.array(z.string().min(1));

export const configSchema = z
  .strictObject({
    gates: z.array(z.enum(GATE_NAMES)).min(1).describe("The gates to run, in order."),
    "fail-on": z.enum(FAIL_ON).describe("The status from which the step fails."),
    exclude: names.describe("Globs of files that are not judged."),
    images: z.strictObject({ javascript: image, python: image }).partial().describe("Docker images, by language."),
    blocks: z
      .strictObject({
        agents: names.min(1).describe("Blocks from other named agents are not run."),
        documents: z.enum(STRICTNESS).describe("What a failing block in changed Markdown does."),
        description: z.enum(STRICTNESS).describe("What a failing block in the pull request's description does."),
        timeout: z.number().positive().max(MAX_TIMEOUT).describe("Seconds for each block."),
        "memory-mb": z.int().min(64).max(65_536).describe("Memory for each block."),
      })
      .partial(),
  })
  .partial() satisfies z.ZodType<ConfigFile>;

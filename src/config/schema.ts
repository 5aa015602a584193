import * as z from "zod";
import { GATE_NAMES } from "../gates/names.js";
import { FAIL_ON } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import { type ConfigFile, IMAGE_NAME, MAX_TIMEOUT, SEVERITIES, STRICTNESS } from "./config.js";

const image = z.string().regex(IMAGE_NAME, "expected an image's name, such as node:24-slim");
const names = z.array(z.string().min(1));

const pattern = z
  .string()
  .min(1)
  .superRefine((source, context) => {
    try {
      RegExp(source);
    } catch (error) {
      context.addIssue(messageOf(error));
    }
  });

const rule = z
  .strictObject({
    name: z.string().min(1),
    forbid: pattern.optional().describe("A JavaScript regular expression that must not match."),
    require: pattern.optional().describe("A JavaScript regular expression that must match."),
    files: names.min(1).optional().describe("Globs of the files to which it applies."),
    agents: names.min(1).optional().describe("The agents to which it applies."),
    in: z.enum(["code", "text"]).optional().describe("Search only the code blocks of Markdown, or all of it."),
    "ignore-case": z.boolean().optional(),
    severity: z.enum(SEVERITIES).optional().describe("`stop` fails, and keeps later gates from the subject."),
    message: z.string().optional().describe("Shown when it is broken."),
  })
  .refine(
    (given) => (given.forbid === undefined) !== (given.require === undefined),
    "expected forbid or require, and not both",
  )
  .meta({ oneOf: [{ required: ["forbid"] }, { required: ["require"] }] });

export const configSchema = z
  .strictObject({
    gates: z.array(z.enum(GATE_NAMES)).min(1).describe("The gates to run, in order."),
    "fail-on": z.enum(FAIL_ON).describe("The status from which the step fails."),
    "fail-fast": z.boolean().describe("Keep later gates from what has failed."),
    rules: z.array(rule).describe("House rules, for the response gate."),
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

/** For editors. It ships as dist/runproof.schema.json. */
export function jsonSchema(): object {
  return { ...z.toJSONSchema(configSchema, { target: "draft-7" }), title: "Runproof configuration" };
}

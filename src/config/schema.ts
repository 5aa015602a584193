import * as z from "zod";
import { GATE_NAMES } from "../report/gate-names.js";
import { FAIL_ON } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import { type ConfigFile, IMAGE_NAME, MAX_TIMEOUT, SEVERITIES, STRICTNESS } from "./config.js";

const MAX_PROJECT_TIMEOUT = 6 * 3600;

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

const command = z.string().regex(/\S/, "expected a command");
const innerPath = z.string().regex(/^(?!\/|(.*\/)?\.\.(\/|$))./, "expected a relative path, without ..");
const packages = z.array(z.string().regex(/^[\w@]/, "expected a package's name"));
const env = z.record(z.string().regex(/^[A-Za-z_]\w*$/), z.union([z.string(), z.number(), z.boolean()]));

const project = z
  .strictObject({
    root: innerPath.describe("Its folder, from the top of the repository or build folder."),
    image,
    setup: z.string().describe("A command that runs with the network, or `reuse`: what the job has installed."),
    build: z.string().describe("A command that runs offline, before the tests."),
    start: z.union([command, z.literal(false)]).describe("The command that starts the application, or false."),
    test: z
      .strictObject({
        command,
        timeout: z.number().positive().max(MAX_PROJECT_TIMEOUT).describe("Seconds."),
        junit: innerPath.describe("The JUnit file, or a glob, for an unknown framework."),
      })
      .partial(),
    env: env.describe("Variables for every step. No secrets."),
    network: z.boolean().describe("Whether the build and the tests have the network."),
  })
  .partial();

const extension = z.string().regex(/^\.[^/\\]+$/, "expected an extension with its dot, such as .py");

const language = z
  .strictObject({
    extension,
    "test-extension": extension,
    "test-filename-pattern": innerPath.regex(/\{name\}/, "expected a pattern with {name}"),
    "test-command": z.array(z.string()).min(1).describe("A program and its arguments, with {file}."),
    env: env.describe("Variables, with {build_dir}."),
  })
  .partial();

const namedCommand = z.strictObject({
  name: z.string().regex(/\S/, "expected a name"),
  command,
  root: innerPath.optional().describe("The folder in which it runs."),
  timeout: z.number().positive().max(MAX_PROJECT_TIMEOUT).optional().describe("Seconds."),
});

const task = namedCommand.extend({
  criteria: z.string().regex(/\S/, "expected some text").optional().describe("What a good result is, for the judge."),
  weight: z.number().nonnegative().optional().describe("Its part in the score. By default, 1."),
  required: z.boolean().optional().describe("Whether a miss fails the gate, whatever the score."),
});

const tasks = z.array(task).superRefine((list, context) => {
  for (const [index, { name }] of list.entries()) {
    if (list.findIndex((other) => other.name === name) < index)
      context.addIssue({ code: "custom", path: [index, "name"], message: `another task is called "${name}"` });
  }
});

const share = z.number().min(0).max(1);

const score = z
  .strictObject({ "warn-below": share, "fail-below": share })
  .partial()
  .refine(
    (given) => (given["fail-below"] ?? 0) <= (given["warn-below"] ?? 1),
    "expected fail-below to be at most warn-below",
  );

function requirement(meaning: string): z.ZodType<{ require?: boolean }> {
  return z.strictObject({ require: z.boolean().describe(meaning) }).partial();
}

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
        packages: z
          .strictObject({ javascript: packages, python: packages })
          .partial()
          .describe("Installed for blocks."),
      })
      .partial(),
    projects: z.array(project).describe("Omit to detect them."),
    languages: z.record(z.string(), language).describe("For build folders without a manifest."),
    "accept-label": z.string().min(1).describe("With it, a reviewer accepts what the gates about tests fail."),
    proof: requirement("Fail a change of behaviour that no test proves."),
    coverage: requirement("Fail changed lines that no test runs."),
    mutation: requirement("Fail changed lines that can be broken with every test green."),
    "after-each": z.array(namedCommand).describe("Commands that run before the tasks. One that fails is a warning."),
    tasks: tasks.describe("Commands whose weighted share of passes is the score."),
    "expected-files": z.array(innerPath).describe("Paths or globs that the change must touch."),
    score: score.describe("By default the gate warns below 0.8, and fails below 0.5."),
  })
  .partial() satisfies z.ZodType<ConfigFile>;

/** For editors. It ships as dist/runproof.schema.json. */
export function jsonSchema(): object {
  return { ...z.toJSONSchema(configSchema, { target: "draft-7" }), title: "Runproof configuration" };
}

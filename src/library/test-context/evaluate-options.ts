import * as z from "zod";
import { RunproofError } from "../../support/errors.js";
import { refuseUnknownKeys } from "../../support/keys.js";
import type { EvaluateOptions } from "./evaluation.js";
import { CONTEXT_KEYS, type TestContextOptions } from "./options.js";
import { TestContext } from "./test-context.js";

const text = z.string().regex(/\S/, "expected a non-empty string");
const share = z.number().min(0).max(1);

const ownOptions = z.object({
  agent: z.union([text, z.function()], "expected a function or a command"),
  instruction: z.string().optional(),
  agentTimeout: z.number().positive().max(86_400).optional(),
  context: z.instanceof(TestContext).optional(),
  afterEach: z.array(z.strictObject({ name: text, command: text })).optional(),
  tasks: z
    .array(
      z
        .looseObject({ command: text.optional() })
        .refine(({ command, action }) => !command || !action, "expected a command or an action, and not both"),
    )
    .optional(),
  expectedFiles: z.array(text).optional(),
  criteria: text.optional(),
  score: z
    .strictObject({ warnBelow: share, failBelow: share })
    .partial()
    .refine(({ warnBelow = 1, failBelow = 0 }) => failBelow <= warnBelow, "expected failBelow to be at most warnBelow")
    .optional(),
  judge: z.unknown().optional(),
});

/** Checks the options before the agent is paid for, and gives those that are the context's. */
export function checkEvaluateOptions(options: EvaluateOptions): TestContextOptions {
  refuseUnknownKeys(options, [...Object.keys(ownOptions.shape), ...CONTEXT_KEYS], "an option of evaluate()");
  const problems = ownOptions
    .safeParse(options)
    .error?.issues.map(
      ({ path, message }) => `The option ${path.join(".")} is not valid: ${message.replace(/^Invalid input: /, "")}.`,
    );
  if (problems) throw new RunproofError(problems.join("\n"), "Every option is described in docs/tasks.md.");
  const ofContext = Object.entries(options).filter(([key, value]) => CONTEXT_KEYS.includes(key) && value !== undefined);
  if (options.context && ofContext[0])
    throw new RunproofError(`\`context\` and \`${ofContext[0][0]}\` are both given.`, "Give it to the context.");
  return Object.fromEntries(ofContext);
}

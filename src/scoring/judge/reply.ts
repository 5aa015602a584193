import * as z from "zod";
import { RunproofError } from "../../support/errors.js";
import { shorten } from "../../support/words.js";
import type { Judgement } from "./judge.js";

/** What the next attempt should do differently, or `stop` where none can help. */
export type Retry = "same" | "plainer" | "shorter" | "stop";

export class JudgeError extends RunproofError {
  override name = "JudgeError";
  constructor(
    problem: string,
    remedy: string,
    readonly retry: Retry = "same",
    readonly waitMs = 0,
  ) {
    super(problem, remedy);
  }
}

const MAX_TEXT_LENGTH = 2000;
const BETTER_MODEL = "Use a model that follows a JSON schema.";

const judgement = z.object({
  score: z.number().min(0).max(1),
  reason: z.string().trim().min(1),
  improvement: z.string().nullable(),
});

/** For servers that constrain the model. Some bound only integers, so the scores are listed. The score comes last. */
export const REPLY_SCHEMA = {
  type: "object",
  properties: {
    reason: { type: "string" },
    improvement: { type: "string" },
    score: { type: "number", enum: Array.from({ length: 11 }, (_, tenths) => tenths / 10) },
  },
  required: ["reason", "improvement", "score"],
  additionalProperties: false,
};

export function checkJudgement(value: unknown): Judgement {
  const { data, error } = judgement.safeParse(value);
  if (error) {
    const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new JudgeError(`Its reply is no judgement (${problems.join("; ")}).`, BETTER_MODEL);
  }
  const { score, reason, improvement } = data;
  return {
    score,
    reason: shorten(reason, MAX_TEXT_LENGTH),
    improvement: shorten(improvement?.trim() ?? "", MAX_TEXT_LENGTH),
  };
}

/** One JSON object, perhaps after a model's thoughts or within a fence or a sentence. No number in prose is a score. */
export function parseJudgement(content: string): Judgement {
  // Some templates write the opening tag themselves.
  const answer = content.replace(/^(?!\s*[{`])[^]*?<\/think(ing)?>|^\s*<think(ing)?>[^]*/i, "");
  let value: unknown;
  try {
    value = JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    throw new JudgeError("Its reply is not one JSON object.", BETTER_MODEL);
  }
  return checkJudgement(value);
}

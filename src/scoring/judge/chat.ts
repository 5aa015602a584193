import * as z from "zod";
import { codeOf, messageOf } from "../../support/errors.js";
import { firstLine, shorten } from "../../support/words.js";
import type { ChatEndpoint } from "./choose.js";
import type { Judgement, JudgeRequest } from "./judge.js";
import { JudgeError, parseJudgement, REPLY_SCHEMA } from "./reply.js";

const MAX_REPLY_BYTES = 1024 * 1024;
const MAX_WAIT_MS = 90_000;
const TOO_LONG = /context[ _](length|size|window)|too (long|large)|token.{0,20}limit|limit.{0,20}token/i;

/** Servers and models differ in which of these they take. */
const EXTRAS = {
  temperature: 0,
  max_completion_tokens: 4096,
  response_format: { type: "json_schema", json_schema: { name: "judgement", strict: true, schema: REPLY_SCHEMA } },
};

const completion = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z.string().nullish(),
        message: z.object({
          content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).nullish(),
        }),
      }),
    ],
    z.unknown(),
  ),
});

const failure = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]).optional(),
  message: z.string().optional(),
});

/** One attempt. A `plain` request has only the model and the messages. */
export async function askChat(
  { url, model, key }: ChatEndpoint,
  { messages, signal }: JudgeRequest,
  plain: boolean,
): Promise<Judgement> {
  let response: Response;
  let json: unknown;
  try {
    response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${key}` },
      body: JSON.stringify({ model, messages, ...(!plain && EXTRAS) }),
      // A redirect would take the diff, and perhaps the key, to another server.
      redirect: "manual",
      signal,
    });
    json = await jsonOf(response);
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new JudgeError(`It cannot be reached (${codeOf(cause) ?? messageOf(cause)}).`, "Check `judge-url`.");
  }
  if (!response.ok) throw errorOf(response, json, key);
  const choice = completion.safeParse(json).data?.choices[0];
  if (choice === undefined)
    throw new JudgeError(
      "Its reply is no chat completion.",
      "Check that `judge-url` leads to an OpenAI-compatible API.",
    );
  if (choice.finish_reason === "length")
    throw new JudgeError(
      "Its reply was cut off at the token limit.",
      "Use another model, or give it a longer context.",
      "shorter",
    );
  const { content } = choice.message;
  return parseJudgement(Array.isArray(content) ? content.map(({ text }) => text).join("") : (content ?? ""));
}

/** Undefined for anything else, and for more than a judgement can need. */
async function jsonOf({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

function errorOf({ status, headers }: Response, json: unknown, key: string): JudgeError {
  const { error, message } = failure.safeParse(json).data ?? {};
  // A server may echo the key that it turned down.
  const said = shorten(firstLine((error ?? message ?? "").replaceAll(key, "[masked]")), 200).replace(/\.$/, "");
  const problem = `It answered ${status}${said && `: ${said}`}.`;
  if (status < 400)
    return new JudgeError(`${problem} Redirects are not followed.`, "Give `judge-url` the final address.", "stop");
  if (status === 401 || status === 403) return new JudgeError(problem, "Check `judge-key`.", "stop");
  if (status === 429 || status === 408 || status >= 500) {
    const waitMs = retryAfterMs(headers.get("retry-after") ?? "");
    return new JudgeError(problem, "Run it again later.", waitMs > MAX_WAIT_MS ? "stop" : "same", waitMs);
  }
  if (status === 413 || TOO_LONG.test(said))
    return new JudgeError(problem, "Use a model with a longer context.", "shorter");
  return new JudgeError(
    problem,
    "Check `judge-url` and `judge-model`.",
    status === 400 || status === 422 ? "plainer" : "stop",
  );
}

/** The header holds seconds or a date. */
function retryAfterMs(header: string): number {
  return Math.max(0, (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0);
}

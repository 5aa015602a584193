// What model APIs wrap an answer in: OpenAI's chat, Responses and batch output, and Anthropic's messages and batches.
import { shorten } from "../support/words.js";

export interface Answer {
  content: string;
  /** What the API itself says is wrong with it. */
  flaw?: { reason: "cut-off" | "refusal" | "empty"; message: string };
}

type Fields = Partial<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value !== null ? value : {});
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

/** One for each choice. Undefined for what is no known envelope. */
export function answersIn(value: unknown, depth = 0): Answer[] | undefined {
  const all = fieldsOf(value);
  // Beside a `response`, keys such as `messages` and `choices` are the question's.
  const fields: Fields = "response" in all && !all.content ? { response: all.response, error: all.error } : all;
  const { choices, output, content, messages, error } = fields;
  if (Array.isArray(choices) && choices.length > 0)
    return listOf(choices).map(({ message, text, finish_reason: ending }) =>
      answerOf(fieldsOf(message ?? { content: text }), ending),
    );
  if (Array.isArray(output) && output.every((item) => "type" in fieldsOf(item))) {
    const parts = listOf(output).flatMap((item) => (item.type === "message" ? listOf(item.content) : []));
    if (!error) return [answerOf({ content: parts }, fieldsOf(fields.incomplete_details).reason)];
  }
  if (Array.isArray(content) && listOf(content).every((part) => "type" in part))
    return [answerOf(fields, fields.stop_reason)];
  if (typeof content === "string" && depth > 0) return [answerOf(fields, fields.stop_reason)];
  const last = listOf(messages).at(-1);
  if (last?.role === "assistant") return [answerOf(last, undefined)];
  for (const key of depth < 3 ? ["response", "body", "result", "message"] : []) {
    const inner = answersIn(fields[key], depth + 1);
    if (inner) return inner;
  }
  const problem =
    fieldsOf(fieldsOf(error).error ?? error).message ??
    (depth > 0 && /^(expired|canceled)$/.test(String(fields.type)) && fields.type);
  if (typeof problem !== "string") return undefined;
  return [
    { content: "", flaw: { reason: "empty", message: `The request to the model failed: ${shorten(problem, 300)}` } },
  ];
}

/** Thoughts and tool calls are no part of the answer. */
function answerOf({ content, refusal }: Fields, ending: unknown): Answer {
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : listOf(content);
  const text = parts.flatMap((part) =>
    /^(output_)?text$/.test(String(part.type)) && typeof part.text === "string" ? part.text : [],
  );
  // A text that is split at a citation goes on in mid-sentence, but a fence needs a line of its own.
  const joined = text.reduce(
    (all, next) =>
      all + (all !== "" && !all.endsWith("\n") && (all.endsWith("```") || next.startsWith("```")) ? "\n" : "") + next,
    "",
  );
  if (refusal || parts.some(({ type }) => type === "refusal") || ending === "refusal" || ending === "content_filter")
    return { content: joined, flaw: { reason: "refusal", message: "The model refused, or its answer was withheld." } };
  const isCut = ["length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"].includes(String(ending));
  return {
    content: joined,
    flaw: isCut ? { reason: "cut-off", message: "It was cut off at the limit on tokens." } : undefined,
  };
}

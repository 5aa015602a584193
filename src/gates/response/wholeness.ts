import { type CodeBlock, looksLikeCode } from "../../change/code-blocks.js";
import type { Flaw, Target } from "./target.js";

const THINKING = /^\s*<(think|thinking)>[^]*?(<\/\1>|$)/i;
const MAX_REFUSAL_LENGTH = 1200;
const REFUSAL =
  /\bI(?: (?:can(?:'t|not| not)|won't|will not|must (?:decline|refuse) to|have to decline to|(?:do not|don't) feel comfortable)|(?:'m| am) (?:unable to|not (?:able|allowed|going) to))(?: be able to)? (?!help but|help \w+ing)(?:help|assist|provid|comply|fulfil|writ|creat|generat|complet|continue|do (?:that|this)|support)|\bI (?:must|have to) (?:decline|refuse)\b/i;

const flaw = (reason: Flaw["reason"], message: string, line?: number, severity: Flaw["severity"] = "fail"): Flaw => ({
  name: "response",
  reason,
  message,
  severity,
  line,
});

/** Whether a response is an answer at all, and all of one. */
export function wholenessFlaws({ text, blocks }: Target): Flaw[] {
  const thinking = THINKING.exec(text);
  if (thinking?.[2] === "") return [flaw("cut-off", "It was cut off while the model was still thinking.", 1)];
  const answer = text.slice(thinking?.[0].length ?? 0);
  if (/^(\s|[`~]{3}[\w+#-]*)*$/.test(answer.slice(0, 10_000)) && answer.slice(10_000).trim() === "")
    return [flaw("empty", "It is empty.")];
  const hasCode = blocks.some(({ code, untagged }) => !untagged || looksLikeCode(code));
  if (!hasCode && isRefusal(answer.trim())) return [flaw("refusal", "It is a refusal, and holds no code.", 1)];
  return blocks.filter(({ closed }) => !closed).map((block) => unclosed(block, text));
}

function isRefusal(answer: string): boolean {
  const opening = answer.replaceAll("’", "'").split(/(?<=[.!?])\s+/, 2);
  return answer.length <= MAX_REFUSAL_LENGTH && opening.some((sentence) => REFUSAL.test(sentence));
}

function unclosed({ code, line, untagged }: CodeBlock, text: string): Flaw {
  const endsTheText = line + code.split("\n").length >= text.trimEnd().split("\n").length;
  // A closing fence that is indented too far, or on the code's own line, was at least written.
  const triesToClose = /(```|~~~)[ \t]*$/m.test(code);
  if (endsTheText && !triesToClose && (!untagged || looksLikeCode(code)))
    return flaw("cut-off", "It was cut off: this fence is unclosed, and the text ends in its code.", line);
  return flaw("stray-fence", "This fence is unclosed, or closes one that was never opened.", line, "warn");
}

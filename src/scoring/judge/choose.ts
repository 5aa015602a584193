import { RunproofError } from "../../support/errors.js";
import { refuseUnknownKeys } from "../../support/keys.js";
import { checkSeconds } from "../../support/seconds.js";
import type { JudgeFunction, JudgeOption } from "./judge.js";

export interface ChatEndpoint {
  url: string;
  model: string;
  key: string;
}

export type Judge = { timeoutMs: number } & ({ endpoint: ChatEndpoint } | { own: JudgeFunction });

/** A judge, or why there is none. */
export type JudgeChoice = Judge | { whyNot: string };

const DEFAULT_TIMEOUT = 120;

/** Nothing here comes from the repository, which could otherwise send the key to a server of its own. */
export function chooseJudge(option: JudgeOption = {}): JudgeChoice {
  if (typeof option === "function") return { own: option, timeoutMs: DEFAULT_TIMEOUT * 1000 };
  if (option === false) return { whyNot: "no judge is set" };
  refuseUnknownKeys(option, ["url", "model", "key", "timeout"], "a key of the judge");
  // A fork's secrets arrive as empty strings.
  const [address, model, key] = (["url", "model", "key"] as const).map(
    (name) => (option[name] ?? process.env[`RUNPROOF_JUDGE_${name.toUpperCase()}`])?.trim() || undefined,
  );
  if (address === undefined) return { whyNot: (model ?? key) ? "the judge has no URL" : "no judge is set" };
  const url = completionsUrl(address);
  if (key === undefined) return { whyNot: "the judge has no key, as on a fork" };
  if (model === undefined)
    throw new RunproofError("The judge has no model.", "Set `judge-model`, or RUNPROOF_JUDGE_MODEL.");
  // Checked here, because fetch would quote the value in its error.
  if (!/^[!-~]+$/.test(key)) throw new RunproofError("The judge's key is not valid.", "Give one word of ASCII.");
  return {
    endpoint: { url, model, key },
    timeoutMs: checkSeconds(option.timeout ?? DEFAULT_TIMEOUT, "timeout") * 1000,
  };
}

function completionsUrl(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url === undefined || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const remedy = "Give one such as https://api.openai.com/v1. The key goes in `judge-key`.";
    throw new RunproofError("The judge's address is not a plain HTTP URL.", remedy);
  }
  const path = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "/") || "/v1";
  return `${url.origin}${path.replace(/\/$/, "")}/chat/completions${url.search}`;
}

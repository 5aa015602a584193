import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { maskSecrets } from "../../secrets/mask.js";
import { messageOf, RunproofError } from "../../support/errors.js";
import { firstLine, plural, shorten } from "../../support/words.js";
import { askChat } from "./chat.js";
import type { Judge } from "./choose.js";
import { BUDGET, type Evidence, logsWithin, masked } from "./evidence.js";
import type { Judgement, JudgeRequest } from "./judge.js";
import { messagesOf } from "./prompt.js";
import { checkJudgement, JudgeError } from "./reply.js";

const ATTEMPTS = 3;

/** Rejects with a `RunproofError` when no attempt gives a valid judgement. */
export async function consult(
  judge: Judge,
  evidence: Evidence,
  known: readonly string[],
  signal: AbortSignal,
): Promise<Judgement> {
  const secrets = [...known, ...("endpoint" in judge ? [judge.endpoint.key] : [])];
  const safe = masked(evidence, secrets);
  const state = { budget: BUDGET, plain: false, attempts: 0 };
  const ask = async (limit: AbortSignal): Promise<Judgement> => {
    const { instruction, criteria, tasks } = safe;
    const facts = { instruction, criteria, tasks, logs: logsWithin(state.budget, safe) };
    const request: JudgeRequest = { ...facts, messages: messagesOf(facts), signal: limit };
    return "endpoint" in judge
      ? askChat(judge.endpoint, request, state.plain)
      : checkJudgement(await judge.own(request));
  };
  try {
    const judgement = await pRetry(
      (attempt) => {
        state.attempts = attempt;
        return within(judge.timeoutMs, signal, ask);
      },
      {
        retries: ATTEMPTS - 1,
        minTimeout: 500,
        signal,
        async shouldRetry({ error }) {
          if (!(error instanceof JudgeError)) return false;
          const { retry, waitMs } = error;
          if (retry === "stop" || state.attempts === ATTEMPTS) return false;
          if (retry === "plainer") state.plain = true;
          if (retry === "shorter") state.budget /= 4;
          await sleep(waitMs, undefined, { signal });
          return true;
        },
      },
    );
    return maskSecrets(judgement, [], secrets);
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof JudgeError)) throw error;
    const { problem, remedy } = error;
    const why = maskSecrets(problem, [], secrets);
    throw new RunproofError(`The judge gave no score in ${plural(state.attempts, "attempt")}. ${why}`, remedy);
  }
}

/** Also for work that ignores its signal. Whatever goes wrong is a `JudgeError`. */
async function within(
  timeoutMs: number,
  signal: AbortSignal,
  work: (limit: AbortSignal) => Promise<Judgement>,
): Promise<Judgement> {
  const ended = new AbortController();
  const limit = AbortSignal.any([signal, ended.signal]);
  const expiry = sleep(timeoutMs, undefined, { signal: limit }).then(() => {
    throw new JudgeError(
      `It did not answer in ${timeoutMs / 1000} s.`,
      "Raise `judge-timeout`, or use a faster model.",
    );
  });
  try {
    return await Promise.race([work(limit), expiry]);
  } catch (error) {
    if (error instanceof JudgeError) throw error;
    throw new JudgeError(`It threw: ${shorten(firstLine(messageOf(error)), 200)}`, "Check the judge's function.");
  } finally {
    ended.abort();
  }
}

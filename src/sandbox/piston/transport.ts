import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, messageOf, RunproofError } from "../../support/errors.js";
import { shorten } from "../../support/words.js";
import type { Endpoint } from "./endpoint.js";

export interface Call {
  path: string;
  /** JSON. With it, the call is a POST. */
  body?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

type Kind = "unreachable" | "slow" | "busy" | "broken" | "refused";

/** `refused` is the server's considered answer. Every other kind may pass. */
export class PistonError extends RunproofError {
  override name = "PistonError";
  constructor(
    readonly kind: Kind,
    problem: string,
    remedy: string,
    readonly retryAfterMs = 0,
  ) {
    super(problem, remedy);
  }
}

/** The server wants a key, or another one. */
export class PistonKeyError extends PistonError {}

const SEE_LOG = "See the Piston container's log.";
const MAX_RETRY_AFTER_MS = 30_000;

/** One attempt. `read` gives undefined for a reply of the wrong shape. */
export async function call<Reply>(
  { url, authorization }: Endpoint,
  { path, body, timeoutMs, signal }: Call,
  read: (json: unknown) => Reply | undefined,
): Promise<Reply> {
  const timeout = AbortSignal.timeout(timeoutMs);
  let response: Response;
  let text: string;
  try {
    response = await fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...(body && { "content-type": "application/json" }), ...(authorization && { authorization }) },
      body,
      redirect: "manual",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    text = await response.text();
  } catch (error) {
    signal?.throwIfAborted();
    if (timeout.aborted)
      throw new PistonError(
        "slow",
        `Piston did not answer in ${timeoutMs / 1000} s.`,
        "Lower `jobs`, or give it more processors.",
      );
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    const remedy = "Check `piston-url`, and that the service is privileged and publishes its port.";
    throw new PistonError(
      "unreachable",
      `Piston cannot be reached at ${url} (${codeOf(cause) ?? messageOf(cause)}).`,
      remedy,
    );
  }
  const json = parseJson(text);
  if (!response.ok) throw errorOf(response, json, authorization);
  const reply = read(json);
  if (reply === undefined)
    throw new PistonError(
      "broken",
      `Piston's reply to ${path} is not the JSON of its API.`,
      "Check that `piston-url` leads to Piston.",
    );
  return reply;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function errorOf({ status, headers }: Response, json: unknown, authorization: string | undefined): PistonError {
  const { message, stack } = Object(json) as { message?: unknown; stack?: unknown };
  const said = [message, stack].find((text) => typeof text === "string")?.split("\n", 1)[0] ?? "";
  // A proxy may echo the header that it turned down.
  const detail = authorization ? said.replaceAll(authorization.split(" ").at(-1) ?? "", "[masked]") : said;
  const problem = `Piston answered ${status}${detail && `: ${shorten(detail, 200)}`}.`;
  if (status === 429) {
    const retryAfterMs = Math.min(Number(headers.get("retry-after")) * 1000 || 0, MAX_RETRY_AFTER_MS);
    return new PistonError("busy", problem, "Lower `jobs`, or raise the server's rate limit.", retryAfterMs);
  }
  if (status >= 500) return new PistonError("broken", problem, SEE_LOG);
  if (status === 401 || status === 403) return new PistonKeyError("refused", problem, "Set `piston-authorization`.");
  return new PistonError("refused", problem, status === 400 ? SEE_LOG : "Check `piston-url`.");
}

/** Repeats an attempt, with growing pauses, while `mayRetry` says so. */
export async function retrying<Result>(
  attempt: () => Promise<Result>,
  mayRetry: (error: PistonError, attempts: number) => boolean,
  signal: AbortSignal | undefined,
): Promise<Result> {
  const { default: pRetry } = await import("p-retry");
  return pRetry(attempt, {
    retries: Infinity,
    minTimeout: 200,
    maxTimeout: 2000,
    signal,
    async shouldRetry({ error, attemptNumber }) {
      if (!(error instanceof PistonError) || error.kind === "refused" || !mayRetry(error, attemptNumber)) return false;
      await sleep(error.retryAfterMs, undefined, { signal });
      return true;
    },
  });
}

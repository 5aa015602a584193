import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";

const MAX_WAIT_SECONDS = 90;

interface ApiError {
  status?: number;
  message?: string;
  response?: { headers: Record<string, string | undefined> };
}

/** How long a rate limit asks us to wait. Undefined for any other error. */
function rateLimitSeconds({ status, message = "", response }: ApiError): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const {
    "retry-after": retryAfter,
    "x-ratelimit-remaining": remaining,
    "x-ratelimit-reset": reset,
  } = response?.headers ?? {};
  if (retryAfter !== undefined) return Number(retryAfter);
  if (remaining === "0") return Math.max(0, Number(reset) - Date.now() / 1000);
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}

export function isMissingPermission(error: unknown): boolean {
  return (error as ApiError).status === 403 && rateLimitSeconds(error as ApiError) === undefined;
}

export function mayPass(error: unknown): boolean {
  return ((error as ApiError).status ?? 0) >= 500 || rateLimitSeconds(error as ApiError) !== undefined;
}

/** Tries again after a server error, a lost connection, or a rate limit that ends soon. */
export function withRetries<Result>(action: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  return pRetry(action, {
    retries: 2,
    minTimeout: 500,
    signal,
    async shouldRetry({ error }) {
      const seconds = rateLimitSeconds(error);
      if (seconds === undefined) return ((error as ApiError).status ?? 500) >= 500;
      if (seconds <= MAX_WAIT_SECONDS) await sleep(seconds * 1000, undefined, { signal });
      return seconds <= MAX_WAIT_SECONDS;
    },
  });
}

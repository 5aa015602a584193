import { errored, inconclusive, skipped, type Verdict } from "../../report/verdict.js";
import { RunproofError, SandboxLimitError, SandboxUnavailableError } from "../../support/errors.js";
import type { GateContext } from "../gate.js";

/** The verdict where a sandbox gave none. Any other error is thrown on. */
export function faultVerdict(
  error: unknown,
  { signal, onUnavailable }: Pick<GateContext, "signal" | "onUnavailable">,
): Verdict {
  signal.throwIfAborted();
  if (!(error instanceof RunproofError)) throw error;
  if (error instanceof SandboxLimitError) return inconclusive("sandbox-limit", `${error.problem} ${error.remedy}`);
  if (!(error instanceof SandboxUnavailableError)) return errored("sandbox-error", error.message);
  return (onUnavailable === "skip" ? skipped : errored)("no-sandbox", error.message);
}

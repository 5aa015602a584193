import { createContext, Script } from "node:vm";
import { once } from "./memoize.js";

const stage = once(() => ({ script: new Script("work()"), context: createContext() }));

/** Runs synchronous work, even a regular expression, for a limited time. Undefined when that ran out. */
export function within<Result extends object>(timeoutMs: number, work: () => Result): Result | undefined {
  const { script, context } = stage();
  try {
    return script.runInContext(Object.assign(context, { work }), { timeout: timeoutMs }) as Result;
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}

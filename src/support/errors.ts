/** A fault of usage, configuration or the sandbox. Wrong code is a verdict and is never thrown. */
export class RunproofError extends Error {
  override name = "RunproofError";
  constructor(
    readonly problem: string,
    readonly remedy: string,
    options?: ErrorOptions,
  ) {
    super(`${problem}\n${remedy}`, options);
  }
}

/** A sandbox cannot be used here at all, as opposed to one that broke during a run. */
export class SandboxUnavailableError extends RunproofError {
  override name = "SandboxUnavailableError";
}

/** A limit of the sandbox's own, lower than the configured ones, kept the code from a verdict. */
export class SandboxLimitError extends RunproofError {
  override name = "SandboxLimitError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** For the user. Anything but a `RunproofError` is a bug, and says so. */
export function explain(error: unknown): string {
  if (error instanceof RunproofError) return error.message;
  return `Runproof crashed. This is a bug in Runproof, not in the code under test.\n${error instanceof Error ? (error.stack ?? error.message) : String(error)}`;
}

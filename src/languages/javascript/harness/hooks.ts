/** The global through which instrumented code reaches the harness. A worker or forked child has none. */
export const HOOKS_NAME = "__runproof";

export const CHECK_HOOK = `...globalThis.${HOOKS_NAME}?.checked()??[]`;

export interface Hooks {
  /** An assertion of a record's tests is about to be made. */
  checked(): [];
  /** A part's last line has run. */
  reached(): void;
  /** The value of a top-level call, which may be a promise that never settles. */
  track(value: unknown): void;
  /** Makes a part's top-level names, given as accessors, visible to later parts. */
  share(names: object): void;
  reporter: unknown;
}

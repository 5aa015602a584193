/** It only has to differ from other runs'. Loading `node:crypto` would slow down a run that needs nothing else of it. */
export function newRunId(): string {
  return Math.floor(Math.random() * 16 ** 12)
    .toString(16)
    .padStart(12, "0");
}

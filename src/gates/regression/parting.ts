/** Where two results part: how much they share at the start, and what each has in place of the other's. */
export function partingOf(old: string, own: string): { start: number; removed: string; added: string } {
  let [start, end] = [0, 0];
  const shared = Math.min(old.length, own.length);
  while (start < shared && old[start] === own[start]) start++;
  while (start + end < shared && old.at(-1 - end) === own.at(-1 - end)) end++;
  return { start, removed: old.slice(start, old.length - end), added: own.slice(start, own.length - end) };
}

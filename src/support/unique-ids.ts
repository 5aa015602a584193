/** A repeat gets `#2`, `#3` and so on. */
export function uniqueIds(ids: readonly string[]): string[] {
  const given = new Set(ids);
  const counts = new Map<string, number>();
  return ids.map((id) => {
    let count = (counts.get(id) ?? 0) + 1;
    while (count > 1 && given.has(`${id}#${count}`)) count += 1;
    counts.set(id, count);
    return count === 1 ? id : `${id}#${count}`;
  });
}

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

/** Gives `gate:subject:1`, `gate:subject:2` and so on, counting for each subject. */
export function checkIds(gate: string): (subject: string) => string {
  const counts = new Map<string, number>();
  return (subject) => {
    const count = (counts.get(subject) ?? 0) + 1;
    counts.set(subject, count);
    return `${gate}:${subject}:${count}`;
  };
}

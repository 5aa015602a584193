export interface Thresholds {
  warnBelow: number;
  failBelow: number;
}

/** One that is given moves the other's default, where they would cross. */
export function thresholdsOf({ warnBelow, failBelow }: Partial<Thresholds> = {}): Thresholds {
  return {
    warnBelow: warnBelow ?? Math.max(0.8, failBelow ?? 0),
    failBelow: failBelow ?? Math.min(0.5, warnBelow ?? 1),
  };
}

/** The weighted share of tasks that count. Undefined where no task has a weight. */
export function shareOf<Task extends { weight: number }>(
  tasks: readonly Task[],
  counts: (task: Task) => boolean,
): number | undefined {
  const largest = Math.max(0, ...tasks.map(({ weight }) => weight));
  if (largest === 0) return undefined;
  const weightOf = (some: readonly Task[]): number => some.reduce((total, { weight }) => total + weight / largest, 0);
  // Rounded, or 0.1 + 0.7 would fall short of 0.8.
  return Math.round((weightOf(tasks.filter(counts)) / weightOf(tasks)) * 1e12) / 1e12;
}

/** Rounded down, so that no score seems to reach a threshold that it missed. */
export function formatScore(score: number): string {
  return (Math.floor(score * 100 + 1e-9) / 100).toFixed(2);
}

/** The base may be much slower than the change, and a shared runner has slow minutes. */
const SLOWDOWN = 10;
const MARGIN_MS = 60_000;
const MIN_REPEATS_MS = 30_000;

interface Scope {
  files?: readonly string[];
}

/** How long a project's tests have taken, from which its later runs get their limits. */
export class Pace {
  private readonly durations = new Map<string, number>();

  /** The first run of a scope counts. */
  record(scope: Scope, durationMs: number): void {
    if (!this.durations.has(keyOf(scope))) this.durations.set(keyOf(scope), durationMs);
  }

  limitFor(scope: Scope, configuredMs: number): number {
    const known = this.durations.get(keyOf(scope)) ?? this.durations.get(keyOf({})) ?? Infinity;
    return Math.min(configuredMs, Math.ceil((known * SLOWDOWN) / 1000) * 1000 + MARGIN_MS);
  }

  /** After this long, a series of repeats begins no more. */
  budgetForRepeats(): number {
    return Math.max(MIN_REPEATS_MS, this.durations.get(keyOf({})) ?? 0);
  }
}

function keyOf({ files }: Scope): string {
  return JSON.stringify([files?.toSorted()]);
}

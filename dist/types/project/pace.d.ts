interface Scope {
    files?: readonly string[];
}
/** How long a project's tests have taken, from which its later runs get their limits. */
export declare class Pace {
    private readonly durations;
    /** The first run of a scope counts. */
    record(scope: Scope, durationMs: number): void;
    limitFor(scope: Scope, configuredMs: number): number;
    /** After this long, a series of repeats begins no more. */
    budgetForRepeats(): number;
}
export {};

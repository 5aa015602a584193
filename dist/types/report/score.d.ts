export interface Thresholds {
    warnBelow: number;
    failBelow: number;
}
/** One that is given moves the other's default, where they would cross. */
export declare function thresholdsOf({ warnBelow, failBelow }?: Partial<Thresholds>): Thresholds;
/** The weighted share of tasks that count. Undefined where no task has a weight. */
export declare function shareOf<Task extends {
    weight: number;
}>(tasks: readonly Task[], counts: (task: Task) => boolean): number | undefined;
/** Rounded down, so that no score seems to reach a threshold that it missed. */
export declare function formatScore(score: number): string;

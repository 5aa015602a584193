export interface CommandResult {
    name: string;
    command: string;
    stdout: string;
    stderr: string;
    /** 124 after a time-out; after a signal, 128 plus its number. */
    exitCode: number;
    durationMs: number;
}
export interface TaskDefinition {
    name: string;
    /** The task passes when its result has exit code 0. */
    action: () => CommandResult | Promise<CommandResult>;
    /** For the judge. */
    criteria: string;
    /** By default, 1. */
    weight?: number;
    /** Whether a miss fails the evaluation, whatever the score. */
    required?: boolean;
}

export interface Judgement {
    /** From 0 to 1. */
    score: number;
    reason: string;
    /** Empty when there is nothing to improve. */
    improvement: string;
}
/** Secrets are masked in all of it. */
export interface JudgeRequest {
    /** What the agent was asked to do. */
    instruction?: string;
    /** For the change as a whole. */
    criteria?: string;
    tasks: {
        name: string;
        criteria?: string;
        weight: number;
        exitCode: number;
    }[];
    /** Untrusted: the diff and the commands' output, cut to the budget. */
    logs: string;
    /** All of the above as a prompt for a chat model. */
    messages: {
        role: "system" | "user";
        content: string;
    }[];
    /** Aborts when the attempt's time is up. */
    signal: AbortSignal;
}
export type JudgeFunction = (request: JudgeRequest) => Judgement | Promise<Judgement>;
/** An OpenAI-compatible endpoint. What is left out comes from RUNPROOF_JUDGE_URL, _MODEL and _KEY. */
export interface JudgeEndpoint {
    url?: string;
    model?: string;
    key?: string;
    /** Seconds for each attempt. By default, 120. */
    timeout?: number;
}
/** `false` switches off the judge that the environment names. */
export type JudgeOption = JudgeEndpoint | JudgeFunction | false;

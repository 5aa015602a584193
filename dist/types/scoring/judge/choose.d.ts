import type { JudgeFunction, JudgeOption } from "./judge.js";
export interface ChatEndpoint {
    url: string;
    model: string;
    key: string;
}
export type Judge = {
    timeoutMs: number;
} & ({
    endpoint: ChatEndpoint;
} | {
    own: JudgeFunction;
});
/** A judge, or why there is none. */
export type JudgeChoice = Judge | {
    whyNot: string;
};
/** Nothing here comes from the repository, which could otherwise send the key to a server of its own. */
export declare function chooseJudge(option?: JudgeOption): JudgeChoice;

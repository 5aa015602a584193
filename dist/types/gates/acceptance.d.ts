import type { GateOutput } from "./gate.js";
/** Whether a reviewer has put the `accept-label` on the change as it is now. Undefined where the label is absent. */
export type Acceptance = {
    by: string;
} | {
    whyNot: string;
} | undefined;
export declare function withAcceptance(output: GateOutput, ask: () => Promise<Acceptance>): Promise<GateOutput>;

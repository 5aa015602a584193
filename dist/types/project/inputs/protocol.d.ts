import type { Member, Value } from "../../languages/inputs/value.js";
/** An `InputPlan`. */
export declare const INPUTS = "inputs";
/** Lines of `Outcome`. */
export declare const OUTCOMES = "outcomes";
/** One time that a test comes to a call or an operand. */
export interface Visit {
    site: number;
    /** From 0. */
    turn: number;
}
export declare const visitOf: ({ site, turn }: Visit) => string;
/** The site of what an input has become, where the code has altered it. */
export declare const ALTERED_INPUT = -1;
/** One argument of one call, varied. */
export interface Input extends Visit {
    /** Without one, the call is made as the test makes it. */
    key?: string;
    /** Without one, the argument is left out. */
    value?: Value;
    /** A time zone for the whole run. */
    zone?: string;
    /**
     * Whether the run ends with the next assertion. If that is one about errors, it ends as the code within it does.
     * Otherwise it goes on until the call's next turn.
     */
    stops: boolean;
    /** Whether it is skipped where the first inputs for its argument have all ended alike. */
    isTentative?: boolean;
}
export interface TestPlan {
    inputs: Input[];
    /** Of processor time, for one input. */
    limitMs: number;
    /** For all of them, beyond the spare time. */
    shareMs: number;
}
export interface InputPlan {
    /** By their keys. Each also runs as it is, and no other runs. Without them, all run as they are, and record their calls. */
    tests?: Record<string, TestPlan>;
    /** What the tests of one process may take beyond their shares. A share that is not used up is added to it. */
    spareMs?: number;
    /** Whether the inputs run before anything else, and results are given at length. */
    isFresh?: boolean;
    /** For random numbers and hashes. */
    seed: number;
    /** From when this file was written. */
    budgetMs: number;
}
export interface CallStep extends Visit {
    args: Member[];
    /** Of the keywords that were left out. */
    defaults?: Member[];
    /** The declared type of each argument's parameter, or "" for none. A default of `None` adds `| None`. */
    types?: Record<string, string>;
}
/** What gives a mock's calls: in Jest and Vitest, node:test, Sinon and Python. */
export declare const MOCK_RECORDS: readonly [".mock.calls", ".mock.calls.map((call) => call.arguments)", ".args", ".mock_calls"];
export interface ResultStep extends Visit {
    /** A literal, or else its `repr` or the data of its JSON. The end of a long one is replaced by its hash. */
    text: string;
    isLiteral: boolean;
    isCut?: boolean;
    /** Whether the text leaves out what the value holds, as for a function. */
    isOpaque?: boolean;
    /** Whether it is what a promise gave. */
    isAwaited?: boolean;
    /** For a mock, whose text is that of its calls. */
    through?: (typeof MOCK_RECORDS)[number];
}
/** While calls are recorded, `reached` has the probes that ran since the step before. */
export type Step = (CallStep | ResultStep) & {
    reached?: number[];
};
/**
 * `refused` is an error that the project raises on purpose, `failed` one in the test's own code, and `crashed` any other.
 * A `void` run tells nothing: it never came to its call, waited too long, or tried to reach beyond the temporary folder.
 */
export declare const ENDS: readonly ["returned", "refused", "failed", "crashed", "hung", "void"];
/** One run of one test. For an input, it tells only what happened from the varied call on. */
export interface Outcome {
    test: string;
    /** The index in its `TestPlan`. */
    input?: number;
    end: (typeof ENDS)[number];
    error?: string;
    steps: Step[];
    /** What calls returned, where that is a literal: for an input its own call, and otherwise all that may be varied. */
    returns?: ResultStep[];
    /** In the order in which each first ran. */
    reached: number[];
    /** A hash of the varied call's own arguments. */
    original?: string;
    /** The arguments of the test itself, while calls are recorded. */
    given?: Member[];
    /** For a test as it is: whether some of its inputs were left for lack of time. */
    isCutShort?: boolean;
    durationMs: number;
}

import type { Value } from "./value.js";
/** An argument in another form that callers may give, though no test does. */
export interface Guise {
    kind: string;
    value: Value;
    /**
     * For a form that the code may never have been meant for. A difference then counts only if it is a `crash`, or only
     * if the base took this form and the test's own `alike`.
     */
    counts?: "crash" | "alike";
}
/** What is known of the parameter that takes a value. */
export interface Parameter {
    /** Its declared type, or "" for none. Undefined where the parameter was not found. */
    declared?: string;
    /** Whether the tests give it values of several types. */
    takesAny: boolean;
}

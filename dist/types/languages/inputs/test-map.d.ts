import type { Span } from "../probes/code-map.js";
import type { Token } from "../token.js";
import type { Guise, Parameter } from "./guise.js";
import type { Member, Value } from "./value.js";
export interface Call extends Span {
    /** The last name of what it calls. */
    name: string;
    /** Within its brackets. */
    list: Span;
    /** Its arguments by their keys, up to one that is spread. */
    written: ReadonlyMap<string, Span>;
    /** Whether it is an assignment to a member, or an operator. Its `list` is then the value on its right. */
    isImplicit?: boolean;
}
/** A setter or an operator may be the project's code, and the value on its right is then an argument. */
export declare function implicitCall(name: string, { from, to }: Span, value: Span): Call;
export interface TestFunction extends Span {
    name: string;
    parameters: string[];
    /** What declares it, such as `it`, or `def` after its decorators. */
    declarer: string;
}
export interface TestStatement extends Span {
    /** The list of statements that it stands in. */
    block: Span;
}
/** An assertion, and those of its operands that may depend on the code. */
export interface Look extends Span {
    operands: Span[];
}
/** The last statement of what an assertion about errors runs. That assertion is left as it is. */
export interface Attempt extends Span {
    assertion: Span;
    shouldFail: boolean;
}
/** A test that holds the code to one result. */
export interface Example {
    /** The test that it comes from, with the arguments that this was given. */
    origin: TestFunction | undefined;
    given: readonly Member[];
    /** An assertion of that test's, whose style it takes. */
    like: string;
    statements: readonly string[];
    /** Without a result, it must only return. */
    actual: string;
    result?: {
        text: string;
        isLiteral: boolean;
        isAwaited?: boolean;
    };
}
export interface Notation {
    /** What code does with an error. */
    raises: string;
    /** Whether the language has `undefined`. */
    hasUndefined: boolean;
    /** What begins a comment. */
    comment: string;
    literal(value: Value): string;
    /** For a message, without what only makes it run. */
    readable(source: string): string;
    guisesOf(value: Value, parameter: Parameter): Guise[];
    assignment(name: string, source: string): string;
    append(list: string, source: string): string;
    copyOf(source: string): string;
    /** What stands in for a statement or an expression, and does nothing. */
    nothing: string;
    /** Runs code that fails. `actual` is then the error's message. */
    catching(source: string): Pick<Example, "statements" | "actual">;
    test(example: Example): string;
}
export interface TestMap {
    tests: TestFunction[];
    /** The names of the tests that are not among them. */
    unrepeatable: string[];
    calls: Call[];
    looks: Look[];
    attempts: Attempt[];
    statements: TestStatement[];
    tokens: readonly Token[];
    notation: Notation;
    /**
     * The text, with tests that can be repeated, calls that can be varied, and assertions that only report their operands.
     * It loads without the names that are `lacking`.
     */
    instrumented(idOf: (span: Span) => number, lacking: ReadonlySet<string>): string;
}
export declare function isWithin(inner: Span, outer: Span): boolean;
/** With spaces in place of some spans, so that no offset moves. */
export declare function blanked(text: string, spans: readonly Span[]): string;
/** The parts of an assertion around its operands. */
export declare function claimsOf({ from, to, operands }: Look): Span[];
/** In the text's order, without one that lies in another. */
export declare function outermost<Each extends Span>(spans: readonly Each[]): Each[];
export declare function mentions(source: string, name: string): boolean;

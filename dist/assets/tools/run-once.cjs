"use strict";
// One run of an instrumented test, as it is or with one input. See project/inputs/protocol.ts.
const crypto = require("node:crypto");
const values = require("./values.cjs");
const ALTERED_INPUT = -1;
const [MAX_STEPS, MAX_VARIED_STEPS] = [300, 20];
const { stringify } = JSON;
const digest = (text) => crypto.createHash("sha256").update(text).digest("hex").slice(0, 12);
class Run {
    settings;
    /** Ends a run that has shown all that its input can. */
    static STOP = new Error("The run is over.");
    static membersOf(args, hasSources = true) {
        return args.map((arg, index) => [String(index), values.encode(arg, [], hasSources)]);
    }
    steps = [];
    returns = [];
    reached = new Set();
    /** The operands that are promises. */
    pending = [];
    original;
    /** Gives or throws what the code did that an assertion about errors ran with the input. */
    conclusion;
    latest = new Set();
    turns = new Map();
    isSeeing;
    given;
    constructor(settings) {
        this.settings = settings;
        this.isSeeing = settings.varied === undefined;
    }
    hit(id) {
        if (!this.isSeeing)
            return;
        this.reached.add(id);
        this.latest.add(id);
    }
    see(site, value) {
        if (this.conclusion)
            throw Run.STOP;
        const turn = this.turnAt(site);
        const { isSeeing } = this;
        if (!this.isPromise(value)) {
            if (isSeeing)
                this.addResult(site, turn, value);
            return;
        }
        const seen = value.then((result) => {
            if (isSeeing)
                this.addResult(site, turn, result, true);
        });
        // It is awaited when the test has ended.
        seen.catch(() => undefined);
        this.pending.push(seen);
    }
    returned(site, value) {
        const { watched } = this.settings;
        if (!this.isSeeing || watched?.has(site) === false || this.returns.length >= MAX_STEPS)
            return;
        const turn = (this.turns.get(site) ?? 1) - 1;
        const keep = (result, isAwaited) => {
            const literal = values.literalIn(result);
            if (literal)
                this.returns.push({ site, turn, ...literal, ...this.cut(literal.text), isAwaited });
        };
        // Whether a promise is awaited, or may fail, is the test's affair.
        if (this.isPromise(value))
            value.then((result) => keep(result, true)).catch(() => undefined);
        else
            keep(value);
    }
    looked() {
        const { varied } = this.settings;
        if (varied && this.original && (varied.stops || this.steps.length >= MAX_VARIED_STEPS))
            throw Run.STOP;
    }
    /** For the function or the promise that an assertion about errors is given. */
    attempted(operand) {
        if (!this.settings.varied?.stops)
            return operand;
        const conclude = (conclusion) => {
            if (this.original)
                this.conclusion ??= conclusion;
            return conclusion();
        };
        const concludeWith = (result) => {
            const again = () => void conclude(() => result);
            // The call may come after an `await`.
            if (this.isPromise(result))
                result.then(again, again);
            return conclude(() => result);
        };
        if (typeof operand !== "function")
            return concludeWith(operand);
        return () => {
            try {
                return concludeWith(Reflect.apply(operand, undefined, []));
            }
            catch (error) {
                return conclude(() => {
                    throw error;
                });
            }
        };
    }
    call(site, args) {
        if (this.conclusion)
            throw Run.STOP;
        const { varied, recordsCalls } = this.settings;
        const turn = this.turnAt(site);
        if (recordsCalls)
            this.add({ site, turn, args: Run.membersOf(args) });
        if (varied?.site !== site || turn < varied.turn)
            return args;
        if (turn > varied.turn)
            throw Run.STOP;
        const own = varied.key === undefined ? args : this.vary(varied, args);
        // Not before, so that a run is void whose value cannot be made.
        this.original = digest(stringify(Run.membersOf(args, false)));
        this.isSeeing = true;
        return own;
    }
    finish() {
        const { given } = this;
        if (given && values.textOf(given.value).text !== given.text)
            this.addResult(ALTERED_INPUT, 0, given.value);
    }
    vary(varied, args) {
        const [index, others] = [Number(varied.key), []];
        if (varied.value === undefined)
            return args.slice(0, index);
        values.encode(args[index], others);
        const value = values.decode(varied.value, others, this.settings.scope);
        if (others.length === 0)
            this.given = { value, text: values.textOf(value).text };
        return [...args.slice(0, index), value, ...args.slice(index + 1)];
    }
    addResult(site, turn, value, isAwaited) {
        const whole = values.textOf(value);
        this.add({ site, turn, ...whole, ...this.cut(whole.text), isAwaited });
    }
    cut(text) {
        const { maxLength } = this.settings;
        return text.length > maxLength ? { text: text.slice(0, maxLength) + digest(text), isCut: true } : { text };
    }
    isPromise(value) {
        return value instanceof Promise || value instanceof this.settings.scope.Promise;
    }
    add(step) {
        if (this.steps.length >= MAX_STEPS)
            return;
        this.steps.push(this.settings.recordsCalls ? { ...step, reached: [...this.latest] } : step);
        this.latest = new Set();
    }
    turnAt(site) {
        const turn = this.turns.get(site) ?? 0;
        this.turns.set(site, turn + 1);
        return turn;
    }
}
module.exports = Run;

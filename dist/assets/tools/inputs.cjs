"use strict";
// What an instrumented test calls. It is repeated in the framework's own process. See project/inputs/protocol.ts.
const fs = require("node:fs");
const confinement = require("./confine.cjs");
const Container = require("./contained.cjs");
const Endings = require("./endings.cjs");
const recorder = require("./recorder.cjs");
const Run = require("./run-once.cjs");
const [SHORT_TEXT, LONG_TEXT] = [300, 4000];
const MAX_HANGS = 2;
/** For a test as it is. */
const TEST_LIMIT_MS = 2000;
// Tests replace these, and the clock.
const { openSync, writeSync, statSync } = fs;
const { stringify, parse } = JSON;
const uptime = process.uptime.bind(process);
const startedAt = Date.now() - uptime() * 1000;
const now = () => startedAt + uptime() * 1000;
const plan = parse(recorder.read("inputs") ?? "{}");
const log = openSync(recorder.fileOf("outcomes"), "a");
const deadline = statSync(recorder.fileOf("inputs")).mtimeMs + plan.budgetMs;
/** A framework may begin a test beside another, or give up on one that is still being repeated. */
let queue = Promise.resolve();
/** A framework reads a function's parameters, and for fixtures its text. */
function standingIn(original, run) {
    function standIn(...args) {
        return run(this, args);
    }
    return Object.defineProperties(standIn, {
        length: { value: original.length },
        toString: { value: () => original.toString() },
    });
}
class Inputs {
    scope;
    running;
    spareMs = plan.spareMs ?? 0;
    container;
    /** Those that have run for the next test. */
    hooks = [];
    /** By the block that declares them. */
    tearDowns = new Map();
    turns = new Map();
    constructor(scope) {
        this.scope = scope;
        this.container = new Container(scope);
    }
    hit(id) {
        this.running?.hit(id);
        this.container.checkTime();
    }
    call(site, args) {
        return this.running?.call(site, args) ?? args;
    }
    returned(site, value) {
        this.running?.returned(site, value);
        return value;
    }
    see(site, value) {
        this.running?.see(site, value);
    }
    looked() {
        this.running?.looked();
    }
    attempted(operand) {
        return this.running ? this.running.attempted(operand) : operand;
    }
    /** The hooks that run around each test also run between its inputs. The two of a `pair` have one name. */
    setUp(pair, hook) {
        const key = `${pair} ${this.turnAt(`before ${pair}`)}`;
        return standingIn(hook, (self, args) => {
            this.hooks.push({
                before: () => hook.apply(self, args),
                after: () => this.tearDowns.get(key)?.apply(self, args),
            });
            return hook.apply(self, args);
        });
    }
    tearDown(pair, hook) {
        this.tearDowns.set(`${pair} ${this.turnAt(`after ${pair}`)}`, hook);
        return hook;
    }
    test(site, body) {
        const declared = this.turnAt(site);
        let rows = 0;
        return standingIn(body, (self, args) => {
            const [key, hooks] = [`${site} ${declared} ${rows++}`, this.hooks.splice(0)];
            if (plan.tests && !plan.tests[key])
                return Promise.resolve();
            const work = () => this.repeat(key, args, () => body.apply(self, args), hooks);
            return (queue = queue.then(() => this.container.shielding(work)));
        });
    }
    async repeat(test, args, body, hooks) {
        if (now() > deadline)
            return;
        const say = (outcome) => writeSync(log, `${stringify({ test, ...outcome })}\n`);
        const own = plan.tests?.[test];
        const given = own ? undefined : Run.membersOf(args);
        const unvaried = plan.isFresh ? undefined : await this.run(body, TEST_LIMIT_MS, own?.inputs);
        const isWhole = !own || (await this.vary(own, body, hooks, say));
        if (unvaried)
            say({ ...unvaried, given, isCutShort: !isWhole });
    }
    /** And whether there was time for all of its inputs. */
    async vary(own, body, hooks, say) {
        const until = Math.min(deadline, now() + own.shareMs + this.spareMs);
        const setUp = async () => {
            for (const { after } of [...hooks].reverse())
                await after();
            for (const { before } of hooks)
                await before();
        };
        const endings = new Endings();
        let [hangs, isWhole] = [0, true];
        for (const [input, varied] of own.inputs.entries()) {
            if (endings.isIdle(varied))
                continue;
            isWhole = now() < until && hangs < MAX_HANGS;
            if (!isWhole)
                break;
            if (hooks.length > 0)
                await this.container.run(setUp, TEST_LIMIT_MS, plan.seed);
            const outcome = await this.run(body, own.limitMs, [varied], varied);
            say({ ...outcome, input });
            endings.add(varied, outcome);
            if (outcome.end === "hung" && !plan.isFresh)
                hangs += 1;
        }
        this.spareMs = Math.max(0, until - now());
        return isWhole;
    }
    async run(body, limitMs, inputs, varied) {
        const maxLength = plan.isFresh ? LONG_TEXT : SHORT_TEXT;
        const watched = inputs && new Set(inputs.map(({ site }) => site));
        const run = (this.running = new Run({ varied, watched, recordsCalls: !plan.tests, maxLength, scope: this.scope }));
        const [began, refusals] = [now(), { count: 0 }];
        confinement.onRefusal = varied && (() => (refusals.count += 1));
        const whole = async () => {
            try {
                await body();
            }
            catch (error) {
                if (error !== Run.STOP && !run.conclusion)
                    throw error;
            }
            await run.conclusion?.();
            await Promise.all(run.pending);
        };
        const { end, error } = await this.container.run(whole, limitMs, plan.seed, varied?.zone);
        confinement.onRefusal = this.running = undefined;
        run.finish();
        const { steps, returns, reached, original } = run;
        const isVoid = refusals.count > 0 || (varied !== undefined && original === undefined);
        const details = { steps, returns, reached: [...reached], original, durationMs: now() - began };
        return isVoid ? { end: "void", ...details } : { end, error: error?.slice(0, maxLength), ...details };
    }
    turnAt(site) {
        const turn = this.turns.get(site) ?? 0;
        this.turns.set(site, turn + 1);
        return turn;
    }
}
module.exports = Inputs;

"use strict";
// Runs a test's function so that nothing it does ends the process, and tells how it ended.
const timers = require("node:timers");
const vm = require("node:vm");
const ENGINE_ERRORS = ["TypeError", "RangeError", "SyntaxError", "ReferenceError", "URIError"];
const STRAY_ERRORS = ["uncaughtException", "unhandledRejection"];
/** How much longer than its processor time a run may wait. */
const PATIENCE = 5;
// Tests replace these.
const { setTimeout, clearTimeout } = timers;
const cpuUsage = process.cpuUsage.bind(process);
const uptime = process.uptime.bind(process);
const caller = new vm.Script("body()");
const slot = vm.createContext({ body: undefined });
const madeByCode = new WeakSet();
const LATE = new Error("Its time is up.");
/** The engine makes its errors without the global constructors. */
function markingErrors(scope) {
    const marked = (error) => (madeByCode.add(error), error);
    const handler = {
        construct: (target, args, newTarget) => marked(Reflect.construct(target, args, newTarget)),
        apply: (target, self, args) => marked(Reflect.apply(target, self, args)),
    };
    return Object.fromEntries(ENGINE_ERRORS.map((name) => [name, new Proxy(scope[name], handler)]));
}
function seededRandom(seed) {
    let state = 0x9e3779b9 + seed * 7919;
    return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
function endingOf(thrown) {
    const { name = "", message = "", stack = "", constructor } = Object(thrown);
    const error = `${String(name)}: ${String(message)}`;
    const isEngines = ENGINE_ERRORS.some((known) => known === constructor?.name) && !madeByCode.has(thrown);
    const frame = /^\s+at .*[\\/].*/m.exec(String(stack))?.[0] ?? "";
    if (/[._-](test|spec)\.\w+|\/(tests?|__tests__|spec)\//.test(frame))
        return { end: "failed", error };
    return { end: isEngines ? "crashed" : "refused", error };
}
/** Replaces some members of an object, until the function that it gives is called. */
function replacing(owner, members) {
    const originals = Object.keys(members).map((key) => [key, Reflect.get(owner, key)]);
    Object.assign(owner, members);
    return () => void Object.assign(owner, Object.fromEntries(originals));
}
/** Until the function that it gives is called. */
function enterZone(zone) {
    const usual = process.env.TZ;
    process.env.TZ = zone;
    return () => (usual === undefined ? delete process.env.TZ : (process.env.TZ = usual));
}
class Container {
    scope;
    markers;
    lateAt = Infinity;
    calls = 0;
    constructor(scope) {
        this.scope = scope;
        this.markers = markingErrors(scope);
    }
    /** For probes to call. After an `await`, nothing else can end a loop. */
    checkTime() {
        if (++this.calls % 1024 === 0 && uptime() > this.lateAt)
            throw LATE;
    }
    /** While `work` goes on, errors that nobody catches do not reach the test framework. */
    async shielding(work) {
        const emitter = process;
        const listeners = STRAY_ERRORS.map((event) => [event, emitter.listeners(event)]);
        for (const event of STRAY_ERRORS)
            emitter.removeAllListeners(event).on(event, () => undefined);
        await work();
        for (const [event, own] of listeners) {
            emitter.removeAllListeners(event);
            for (const listener of own)
                emitter.on(event, listener);
        }
    }
    async run(body, limitMs, seed, zone) {
        const { scope } = this;
        const undo = [replacing(scope, this.markers), replacing(scope.Math, { random: seededRandom(seed) })];
        if (zone !== undefined)
            undo.push(enterZone(zone));
        const before = cpuUsage();
        let timer;
        this.lateAt = uptime() + limitMs / 1000;
        slot.body = body;
        try {
            const result = caller.runInContext(slot, { timeout: Math.ceil(limitMs) });
            await Promise.race([result, new Promise((_, reject) => (timer = setTimeout(reject, limitMs * PATIENCE, LATE)))]);
            return { end: "returned" };
        }
        catch (error) {
            const isLate = error === LATE || Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
            // On a busy machine, a run can be late without having looped.
            return isLate ? { end: cpuUsage(before).user / 1000 > limitMs / 4 ? "hung" : "void" } : endingOf(error);
        }
        finally {
            clearTimeout(timer);
            this.lateAt = Infinity;
            for (const restore of undo)
                restore();
        }
    }
}
module.exports = Container;

"use strict";
// The warm runner: a framework's process repeats each test, once for each mutant that the test reaches.
const fs = require("node:fs");
const threads = require("node:worker_threads");
const recorder = require("./recorder.cjs");
const NO_MUTANT = 0;
/** A test that toggles some state passes every other time. */
const PASSES_TO_KILL = 2;
const SLOWDOWN = 10;
const MARGIN_MS = 300;
const HANG_MARGIN_MS = 1000;
// Tests replace these, and the clock.
const { openSync, writeSync, statSync } = fs;
const { stringify, parse } = JSON;
const uptime = process.uptime.bind(process);
const startedAt = performance.timeOrigin;
const now = () => startedAt + uptime() * 1000;
const plan = parse(recorder.read("plan") ?? "null");
const log = plan ? openSync(recorder.fileOf("trials"), "a") : -1;
const deadline = plan ? statSync(recorder.fileOf("plan")).mtimeMs + plan.budgetMs : 0;
/** Those that earlier processes have dealt with. */
function settledMutants() {
    const events = (recorder.read("trials") ?? "").split("\n").filter(Boolean);
    const ends = events.map((line) => parse(line)).filter(({ outcome }) => /killed|hung/.test(outcome));
    return new Set(ends.map(({ mutant }) => mutant));
}
// A test that waits forever, or loops where no switch sees it, would take the whole budget.
const WATCHDOG = `
const { state, log } = require("node:worker_threads").workerData;
for (;;) {
  const [turn, mutant, limitMs] = state;
  if (Atomics.wait(state, 0, turn, mutant ? limitMs : Infinity) !== "timed-out") continue;
  require("node:fs").appendFileSync(log, JSON.stringify({ mutant, outcome: "hung" }) + "\\n");
  process.kill(process.pid, "SIGKILL");
}`;
let watched;
function watchFor(mutant, limitMs) {
    if (!watched && mutant === NO_MUTANT)
        return;
    if (!watched) {
        watched = new Int32Array(new SharedArrayBuffer(12));
        const workerData = { state: watched, log: recorder.fileOf("trials") };
        new threads.Worker(WATCHDOG, { eval: true, workerData, execArgv: [], env: {} }).unref();
    }
    watched.set([mutant, limitMs], 1);
    Atomics.add(watched, 0, 1);
    Atomics.notify(watched, 0);
}
let settled;
/** One test's runs: without a mutant, then with each that it reaches, and without one again after each failure. */
class Trials {
    name;
    static areWanted = plan !== null;
    settled = (settled ??= settledMutants());
    waiting;
    suspect;
    limitMs = 0;
    running;
    /** Without a name it stands for a whole file, which runs in a process of its own. */
    constructor(name) {
        this.name = name;
    }
    hasMore() {
        return this.next() !== undefined;
    }
    /** How long the run that has begun may take. Zero for no limit. */
    get timeoutMs() {
        return this.running?.mutant ? Math.ceil(this.limitMs + HANG_MARGIN_MS) : 0;
    }
    /** Sets the switch for the next run, if there is one. */
    begin() {
        const mutant = this.next();
        if (mutant === undefined)
            return false;
        this.running = { mutant, since: now(), reached: this.waiting ? undefined : recorder.watchHits() };
        recorder.current.forget();
        if (mutant === NO_MUTANT)
            return true;
        this.say(mutant, "begun");
        recorder.switchOn(mutant, this.limitMs);
        if (this.name !== undefined)
            watchFor(mutant, this.timeoutMs);
        return true;
    }
    end(hasPassed) {
        if (!this.running)
            return;
        const { mutant, since, reached } = this.running;
        this.running = undefined;
        if (mutant !== NO_MUTANT) {
            recorder.switchOn(NO_MUTANT);
            watchFor(NO_MUTANT, 0);
            this.say(mutant, hasPassed ? "passed" : "failed");
            this.waiting = this.waiting?.filter((other) => other !== mutant);
            this.suspect = hasPassed ? undefined : { mutant, passes: 0 };
            return;
        }
        if (hasPassed && this.suspect) {
            if (++this.suspect.passes < (this.name === undefined ? 1 : PASSES_TO_KILL))
                return;
            this.say(this.suspect.mutant, "killed");
            this.settled.add(this.suspect.mutant);
        }
        this.suspect = undefined;
        if (!hasPassed)
            this.waiting = [];
        this.waiting ??= [...(reached?.() ?? [])].filter((id) => this.isFor(id));
        if (reached)
            this.limitMs = (now() - since) * SLOWDOWN + MARGIN_MS;
    }
    isFor(mutant) {
        const names = plan?.mutants[mutant];
        return names !== undefined && (names === null || this.name === undefined || names.includes(this.name.trim()));
    }
    next() {
        if (this.suspect !== undefined)
            return NO_MUTANT;
        if (now() > deadline)
            return undefined;
        const isOpen = (mutant) => !this.settled.has(mutant) && this.isFor(mutant);
        if (this.waiting)
            return this.waiting.find(isOpen);
        return Object.keys(plan?.mutants ?? {})
            .map(Number)
            .some(isOpen)
            ? NO_MUTANT
            : undefined;
    }
    say(mutant, outcome) {
        writeSync(log, `${stringify({ mutant, outcome })}\n`);
    }
}
module.exports = Trials;

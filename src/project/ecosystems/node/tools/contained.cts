// Runs a test's function so that nothing it does ends the process, and tells how it ended.
import timers = require("node:timers");
import vm = require("node:vm");
import type { Outcome } from "../../../inputs/protocol.js" with { "resolution-mode": "import" };

const ENGINE_ERRORS = ["TypeError", "RangeError", "SyntaxError", "ReferenceError", "URIError"] as const;
const STRAY_ERRORS = ["uncaughtException", "unhandledRejection"];
/** How much longer than its processor time a run may wait. */
const PATIENCE = 5;

// Tests replace these.
const { setTimeout, clearTimeout } = timers;
const cpuUsage = process.cpuUsage.bind(process);
const uptime = process.uptime.bind(process);

const caller = new vm.Script("body()");
const slot = vm.createContext({ body: undefined }) as { body?: () => unknown };
const madeByCode = new WeakSet<object>();
const LATE = new Error("Its time is up.");

type Ending = Pick<Outcome, "end" | "error">;
/** Anything can be thrown. */
type Thrown = Partial<Record<"name" | "message" | "stack", unknown>> & { constructor?: { name: string } };

/** The engine makes its errors without the global constructors. */
function markingErrors(scope: typeof globalThis): Record<string, unknown> {
  const marked = (error: object): object => (madeByCode.add(error), error);
  const handler: ProxyHandler<ErrorConstructor> = {
    construct: (target, args, newTarget) => marked(Reflect.construct(target, args, newTarget) as object),
    apply: (target, self, args) => marked(Reflect.apply(target, self, args) as object),
  };
  return Object.fromEntries(ENGINE_ERRORS.map((name) => [name, new Proxy(scope[name], handler)]));
}

function seededRandom(seed: number): () => number {
  let state = 0x9e3779b9 + seed * 7919;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function endingOf(thrown: unknown): Ending {
  const { name = "", message = "", stack = "", constructor } = Object(thrown) as Thrown;
  const error = `${String(name)}: ${String(message)}`;
  const isEngines = ENGINE_ERRORS.some((known) => known === constructor?.name) && !madeByCode.has(thrown as object);
  const frame = /^\s+at .*[\\/].*/m.exec(String(stack))?.[0] ?? "";
  if (/[._-](test|spec)\.\w+|\/(tests?|__tests__|spec)\//.test(frame)) return { end: "failed", error };
  return { end: isEngines ? "crashed" : "refused", error };
}

/** Replaces some members of an object, until the function that it gives is called. */
function replacing(owner: object, members: Record<string, unknown>): () => void {
  const originals = Object.keys(members).map((key) => [key, Reflect.get(owner, key) as unknown] as const);
  Object.assign(owner, members);
  return () => void Object.assign(owner, Object.fromEntries(originals));
}

/** Until the function that it gives is called. */
function enterZone(zone: string): () => void {
  const usual = process.env.TZ;
  process.env.TZ = zone;
  return () => (usual === undefined ? delete process.env.TZ : (process.env.TZ = usual));
}

class Container {
  private readonly markers: Record<string, unknown>;
  private lateAt = Infinity;
  private calls = 0;

  constructor(private readonly scope: typeof globalThis) {
    this.markers = markingErrors(scope);
  }

  /** For probes to call. After an `await`, nothing else can end a loop. */
  checkTime(): void {
    if (++this.calls % 1024 === 0 && uptime() > this.lateAt) throw LATE;
  }

  /** While `work` goes on, errors that nobody catches do not reach the test framework. */
  async shielding(work: () => Promise<void>): Promise<void> {
    const emitter = process as NodeJS.EventEmitter;
    const listeners = STRAY_ERRORS.map((event) => [event, emitter.listeners(event)] as const);
    for (const event of STRAY_ERRORS) emitter.removeAllListeners(event).on(event, () => undefined);
    await work();
    for (const [event, own] of listeners) {
      emitter.removeAllListeners(event);
      for (const listener of own) emitter.on(event, listener as () => void);
    }
  }

  async run(body: () => Promise<unknown>, limitMs: number, seed: number, zone?: string): Promise<Ending> {
    const { scope } = this;
    const undo = [replacing(scope, this.markers), replacing(scope.Math, { random: seededRandom(seed) })];
    if (zone !== undefined) undo.push(enterZone(zone));
    const before = cpuUsage();
    let timer: NodeJS.Timeout | undefined;
    this.lateAt = uptime() + limitMs / 1000;
    slot.body = body;
    try {
      const result: unknown = caller.runInContext(slot, { timeout: Math.ceil(limitMs) });
      await Promise.race([result, new Promise((_, reject) => (timer = setTimeout(reject, limitMs * PATIENCE, LATE)))]);
      return { end: "returned" };
    } catch (error) {
      const isLate = error === LATE || (Object(error) as { code?: unknown }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      // On a busy machine, a run can be late without having looped.
      return isLate ? { end: cpuUsage(before).user / 1000 > limitMs / 4 ? "hung" : "void" } : endingOf(error);
    } finally {
      clearTimeout(timer);
      this.lateAt = Infinity;
      for (const restore of undo) restore();
    }
  }
}

export = Container;

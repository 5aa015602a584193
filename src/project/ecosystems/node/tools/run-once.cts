// One run of an instrumented test, as it is or with one input. See project/inputs/protocol.ts.
import crypto = require("node:crypto");
import type { Member } from "../../../../languages/inputs/value.js" with { "resolution-mode": "import" };
import type { Input, ResultStep, Step } from "../../../inputs/protocol.js" with { "resolution-mode": "import" };
import values = require("./values.cjs");

const ALTERED_INPUT = -1;
const [MAX_STEPS, MAX_VARIED_STEPS] = [300, 20];
const { stringify } = JSON;

const digest = (text: string): string => crypto.createHash("sha256").update(text).digest("hex").slice(0, 12);

interface Settings {
  varied?: Input;
  recordsCalls: boolean;
  /** The calls whose results are kept. Without them, all. */
  watched?: ReadonlySet<number>;
  maxLength: number;
  scope: typeof globalThis;
}

class Run {
  /** Ends a run that has shown all that its input can. */
  static readonly STOP = new Error("The run is over.");

  static membersOf(args: readonly unknown[], hasSources = true): Member[] {
    return args.map((arg, index) => [String(index), values.encode(arg, [], hasSources)]);
  }

  readonly steps: Step[] = [];
  readonly returns: ResultStep[] = [];
  readonly reached = new Set<number>();
  /** The operands that are promises. */
  readonly pending: Promise<unknown>[] = [];
  original?: string;
  /** Gives or throws what the code did that an assertion about errors ran with the input. */
  conclusion?: () => unknown;
  private latest = new Set<number>();
  private readonly turns = new Map<number, number>();
  private isSeeing: boolean;
  private given?: { value: unknown; text: string };

  constructor(private readonly settings: Settings) {
    this.isSeeing = settings.varied === undefined;
  }

  hit(id: number): void {
    if (!this.isSeeing) return;
    this.reached.add(id);
    this.latest.add(id);
  }

  see(site: number, value: unknown): void {
    if (this.conclusion) throw Run.STOP;
    const turn = this.turnAt(site);
    const { isSeeing } = this;
    if (!this.isPromise(value)) {
      if (isSeeing) this.addResult(site, turn, value);
      return;
    }
    const seen = value.then((result: unknown) => {
      if (isSeeing) this.addResult(site, turn, result, true);
    });
    // It is awaited when the test has ended.
    seen.catch(() => undefined);
    this.pending.push(seen);
  }

  returned(site: number, value: unknown): void {
    const { watched } = this.settings;
    if (!this.isSeeing || watched?.has(site) === false || this.returns.length >= MAX_STEPS) return;
    const turn = (this.turns.get(site) ?? 1) - 1;
    const keep = (result: unknown, isAwaited?: true): void => {
      const literal = values.literalIn(result);
      if (literal) this.returns.push({ site, turn, ...literal, ...this.cut(literal.text), isAwaited });
    };
    // Whether a promise is awaited, or may fail, is the test's affair.
    if (this.isPromise(value)) value.then((result) => keep(result, true)).catch(() => undefined);
    else keep(value);
  }

  looked(): void {
    const { varied } = this.settings;
    if (varied && this.original && (varied.stops || this.steps.length >= MAX_VARIED_STEPS)) throw Run.STOP;
  }

  /** For the function or the promise that an assertion about errors is given. */
  attempted(operand: unknown): unknown {
    if (!this.settings.varied?.stops) return operand;
    const conclude = (conclusion: () => unknown): unknown => {
      if (this.original) this.conclusion ??= conclusion;
      return conclusion();
    };
    const concludeWith = (result: unknown): unknown => {
      const again = (): void => void conclude(() => result);
      // The call may come after an `await`.
      if (this.isPromise(result)) result.then(again, again);
      return conclude(() => result);
    };
    if (typeof operand !== "function") return concludeWith(operand);
    return (): unknown => {
      try {
        return concludeWith(Reflect.apply(operand, undefined, []));
      } catch (error) {
        return conclude(() => {
          throw error;
        });
      }
    };
  }

  call(site: number, args: unknown[]): unknown[] {
    if (this.conclusion) throw Run.STOP;
    const { varied, recordsCalls } = this.settings;
    const turn = this.turnAt(site);
    if (recordsCalls) this.add({ site, turn, args: Run.membersOf(args) });
    if (varied?.site !== site || turn < varied.turn) return args;
    if (turn > varied.turn) throw Run.STOP;
    const own = varied.key === undefined ? args : this.vary(varied, args);
    // Not before, so that a run is void whose value cannot be made.
    this.original = digest(stringify(Run.membersOf(args, false)));
    this.isSeeing = true;
    return own;
  }

  finish(): void {
    const { given } = this;
    if (given && values.textOf(given.value).text !== given.text) this.addResult(ALTERED_INPUT, 0, given.value);
  }

  private vary(varied: Input, args: readonly unknown[]): unknown[] {
    const [index, others] = [Number(varied.key), [] as unknown[]];
    if (varied.value === undefined) return args.slice(0, index);
    values.encode(args[index], others);
    const value = values.decode(varied.value, others, this.settings.scope);
    if (others.length === 0) this.given = { value, text: values.textOf(value).text };
    return [...args.slice(0, index), value, ...args.slice(index + 1)];
  }

  private addResult(site: number, turn: number, value: unknown, isAwaited?: true): void {
    const whole = values.textOf(value);
    this.add({ site, turn, ...whole, ...this.cut(whole.text), isAwaited });
  }

  private cut(text: string): Pick<ResultStep, "text" | "isCut"> {
    const { maxLength } = this.settings;
    return text.length > maxLength ? { text: text.slice(0, maxLength) + digest(text), isCut: true } : { text };
  }

  private isPromise(value: unknown): value is Promise<unknown> {
    return value instanceof Promise || value instanceof this.settings.scope.Promise;
  }

  private add(step: Step): void {
    if (this.steps.length >= MAX_STEPS) return;
    this.steps.push(this.settings.recordsCalls ? { ...step, reached: [...this.latest] } : step);
    this.latest = new Set();
  }

  private turnAt(site: number): number {
    const turn = this.turns.get(site) ?? 0;
    this.turns.set(site, turn + 1);
    return turn;
  }
}

export = Run;

import { type Invocation, start, type Started, supervise } from "./limited.js";

const DISMISSAL_MS = 10_000;

/** The next step's process, started while the last still runs. It does nothing before it has a line of input. */
export class Standby {
  private next: Promise<Started | undefined> | undefined;

  constructor(private readonly launch: () => Invocation) {}

  prepare(): void {
    // The step that would have taken it meets the error again.
    this.next ??= start(this.launch()).catch(() => undefined);
  }

  /** Undefined where none is waiting. */
  async take(): Promise<Started | undefined> {
    const { next } = this;
    this.next = undefined;
    const started = await next;
    return started?.child.exitCode === null && started.child.signalCode === null ? started : undefined;
  }

  /** It ends by itself, as its input does. */
  async dismiss(): Promise<void> {
    const started = await this.take();
    if (started) await supervise(started, { timeoutMs: DISMISSAL_MS });
  }
}

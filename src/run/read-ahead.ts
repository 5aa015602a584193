/** Work for the time in which the host waits for an install. It only fills caches, so a gate meets any error again. */
export class ReadAhead {
  private readonly waiting = new Map<string, () => Promise<unknown>>();
  private working: Promise<void> | undefined;

  add(gate: string, read: () => Promise<unknown>): void {
    this.waiting.set(gate, read);
  }

  /** A gate that has its turn reads for itself. */
  drop(gate: string): void {
    this.waiting.delete(gate);
  }

  readonly begin = (): void => {
    this.working ??= this.work();
  };

  async end(): Promise<void> {
    await this.working;
  }

  private async work(): Promise<void> {
    for (const read of this.waiting.values()) await read().catch(() => undefined);
  }
}

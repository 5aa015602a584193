import { isGiven, type Subject } from "../change/change.js";
import type { GateFindings } from "../report/derive.js";
import type { GateOutput } from "../gates/gate.js";

/** Hands on each response with its findings, in the order of the input, as soon as they are complete. */
export class SubjectStream {
  private readonly queue: Subject[];
  private next = 0;
  private readonly findings = new Map<string, GateFindings[]>();
  private awaited = new Set<string>();

  constructor(
    subjects: readonly Subject[],
    private readonly emit: (subject: Subject, findings: GateFindings[]) => void,
  ) {
    this.queue = subjects.filter(isGiven);
    for (const { id } of this.queue) this.findings.set(id, []);
  }

  add(gate: string, { checks, warnings }: GateOutput): void {
    const of = (subject: string): GateFindings | undefined => {
      const all = this.findings.get(subject);
      if (all && all.at(-1)?.gate !== gate) all.push({ gate, checks: [], warnings: [], durationMs: 0 });
      return all?.at(-1);
    };
    for (const check of checks) of(check.subject)?.checks.push(check);
    for (const warning of warnings) of(warning.subject)?.warnings.push(warning);
  }

  /** The last gate starts. `stopped` is what it says of the others. */
  awaitOnly(subjects: readonly Subject[], gate: string, stopped: GateOutput): void {
    this.awaited = new Set(subjects.map(({ id }) => id));
    this.add(gate, stopped);
  }

  finish(subject: string, gate: string, output: GateOutput): void {
    this.add(gate, output);
    this.awaited.delete(subject);
    this.emitReady();
  }

  flush(): void {
    this.awaited.clear();
    this.emitReady();
  }

  private emitReady(): void {
    for (
      let subject = this.queue[this.next];
      subject && !this.awaited.has(subject.id);
      subject = this.queue[++this.next]
    ) {
      this.emit(subject, this.findings.get(subject.id) ?? []);
      this.findings.delete(subject.id);
    }
  }
}

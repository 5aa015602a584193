import type { Subject } from "../change/change.js";
import { takesTheRest } from "../change/shard.js";
import { type Acceptance, withAcceptance } from "./acceptance.js";
import { type GateFindings, resultOf } from "../report/derive.js";
import { type EarlierResult, type GateContext, joinOutputs } from "../gates/gate.js";
import type { GateName } from "../report/gate-names.js";
import { GATES } from "./gates.js";
import { Stops } from "./stops.js";
import { SubjectStream } from "./subject-stream.js";

/** What a shard leaves to each gate's `join`. The merge cannot ask for a reviewer's acceptance, so that is saved too. */
export type SavedParts = Partial<Record<GateName, { acceptance?: Acceptance }>>;

export interface PipelineResult {
  findings: GateFindings[];
  lead?: string;
  parts: SavedParts;
}

/** Runs the configured gates in order. `onSubject` gets each response, in order, once its last gate is done with it. */
export async function runPipeline(
  context: Omit<GateContext, "earlier" | "onSubjectDone">,
  acceptance: () => Promise<Acceptance>,
  onSubject?: (subject: Subject, findings: GateFindings[]) => void,
): Promise<PipelineResult> {
  const { change, config } = context;
  const earlier = new Map<GateName, EarlierResult>();
  const stops = new Stops(change, config.failFast);
  const stream = onSubject && new SubjectStream(change.subjects, onSubject);
  const lastForResponses = config.gates.findLast((name) => GATES[name].checksResponses);
  const result: PipelineResult = { findings: [], parts: {} };
  for (const name of config.gates) {
    const [gate, started, remainder] = [GATES[name], performance.now(), stops.remainder()];
    const stopped = { checks: stops.checksFor(name), warnings: [] };
    const isLast = name === lastForResponses;
    if (isLast) stream?.awaitOnly(remainder.subjects, name, stopped);
    const { partial, ...given } = await gate.run({
      ...context,
      change: gate.splitsProjects || takesTheRest(change.shard) ? remainder : { ...remainder, codebases: [] },
      earlier,
      onSubjectDone: (subject, output) => isLast && stream?.finish(subject, name, output),
    });
    const output = gate.isAcceptable ? await withAcceptance(given, acceptance) : given;
    context.signal.throwIfAborted();
    const findings = {
      gate: name,
      ...joinOutputs([output, stopped]),
      durationMs: Math.round(performance.now() - started),
    };
    result.findings.push(findings);
    earlier.set(name, { ...resultOf(findings), flakyTests: output.flakyTests });
    stops.record(name, output);
    stream?.add(name, output);
    if (isLast) stream?.flush();
    result.lead ??= output.lead;
    if (partial)
      result.parts[name] = {
        ...partial,
        acceptance: gate.isAcceptable && gate.join?.canFail(partial) ? await acceptance() : undefined,
      };
  }
  stream?.flush();
  return result;
}

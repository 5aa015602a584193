import type { Change, Subject } from "../change/change.js";
import { takesTheRest } from "../change/shard.js";
import { withAcceptance } from "./acceptance.js";
import { type GateFindings, resultOf } from "../report/derive.js";
import { type EarlierResult, type Gate, type GateContext, type GateOutput, joinOutputs } from "../gates/gate.js";
import type { GateName } from "../report/gate-names.js";
import type { Acceptance } from "../report/report.js";
import { Finished } from "./cut-short.js";
import { GATES } from "./gates.js";
import type { ReadAhead } from "./read-ahead.js";
import { Stops } from "./stops.js";
import { SubjectStream } from "./subject-stream.js";

/** What a shard leaves to each gate's `join`. The merge cannot ask for a reviewer's acceptance, so that is saved too. */
export type SavedParts = Partial<Record<GateName, { acceptance?: Acceptance }>>;

export interface PipelineResult extends Pick<GateOutput, "sentences" | "filesRun"> {
  findings: GateFindings[];
  parts: SavedParts;
}

interface Hooks {
  acceptance: () => Promise<Acceptance>;
  readAhead: ReadAhead;
  /** Gets each response, in order, once its last gate is done with it. */
  onSubject?: (subject: Subject, findings: GateFindings[]) => void;
}

function shareOf(gate: Gate<object>, change: Change): Change {
  return gate.splitsProjects || takesTheRest(change.shard) ? change : { ...change, codebases: [] };
}

/** Runs the configured gates in order. Once the signal aborts, the rest is marked as cut short. */
export async function runPipeline(
  context: Omit<GateContext, "earlier" | "onSubjectDone">,
  { acceptance, readAhead, onSubject }: Hooks,
): Promise<PipelineResult> {
  const { change, config, signal } = context;
  const earlier = new Map<GateName, EarlierResult>();
  const stops = new Stops(change, config.failFast);
  const stream = onSubject && new SubjectStream(change.subjects, onSubject);
  const lastForResponses = config.gates.findLast((name) => GATES[name].checksResponses);
  const result: PipelineResult = { findings: [], parts: {} };
  const outputs: GateOutput[] = [];
  for (const name of config.gates) {
    const ahead = { ...context, change: shareOf(GATES[name], change), earlier, onSubjectDone: () => undefined };
    readAhead.add(name, async () => signal.aborted || GATES[name].readAhead?.(ahead));
  }
  for (const name of config.gates) {
    readAhead.drop(name);
    const [gate, started, remainder] = [GATES[name], performance.now(), stops.remainder()];
    const stopped = { checks: stops.checksFor(name), warnings: [] };
    const isLast = name === lastForResponses;
    if (isLast) stream?.awaitOnly(remainder.subjects, name, stopped);
    const own = shareOf(gate, remainder);
    const finished = new Finished(signal);
    const whole = await unlessAborted(signal, async () => {
      const { partial, ...given } = await gate.run({
        ...context,
        change: own,
        earlier,
        onSubjectDone: (subject, done) =>
          finished.add(subject, done) && isLast && stream?.finish(subject.id, name, done),
      });
      return { partial, output: gate.isAcceptable ? await withAcceptance(given, acceptance) : given };
    });
    // The stream has had what was finished.
    const news = whole?.output ?? finished.rest(name, own, gate.checksResponses ?? false);
    const { output, partial } = whole ?? { output: finished.with(news) };
    const findings = {
      gate: name,
      ...joinOutputs([output, stopped]),
      durationMs: Math.round(performance.now() - started),
    };
    result.findings.push(findings);
    earlier.set(name, { ...resultOf(findings), flakyTests: output.flakyTests, pinningTests: output.pinningTests });
    stops.record(name, output);
    stream?.add(name, news);
    if (isLast) stream?.flush();
    outputs.push(output);
    if (partial)
      result.parts[name] = {
        ...partial,
        acceptance: gate.isAcceptable && gate.join?.canFail(partial) ? await acceptance() : undefined,
      };
  }
  stream?.flush();
  if (!signal.aborted) await readAhead.end();
  const { sentences, filesRun } = joinOutputs(outputs);
  return { ...result, sentences, filesRun };
}

async function unlessAborted<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    signal.throwIfAborted();
    const result = await work();
    signal.throwIfAborted();
    return result;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}

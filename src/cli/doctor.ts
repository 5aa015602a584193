import { loadConfig } from "../config/load.js";
import { resolveConfig } from "../config/resolve.js";
import { pistonOf, type Settings } from "../config/settings.js";
import { diagnose, type Diagnosis } from "../sandbox/doctor.js";
import { limitsOf, RUNTIMES } from "../sandbox/sandbox.js";
import { newRunId } from "../support/run-id.js";

/** Exits with 2 unless every runtime has a sandbox that works. */
export async function doctor(settings: Settings, signal: AbortSignal): Promise<number> {
  const { file } = await loadConfig({ cwd: process.cwd(), path: settings.config, from: "head", isUntrusted: false });
  const { images, blocks } = resolveConfig(file, settings);
  const diagnoses = await diagnose(
    { images, piston: pistonOf(settings), jobs: RUNTIMES.length, runId: newRunId(), signal },
    limitsOf(blocks),
    settings.sandbox,
  );
  signal.throwIfAborted();
  const isChoice = ({ sandbox }: Diagnosis): boolean =>
    (settings.sandbox ?? "auto") !== "auto" || settings.pistonUrl === undefined || sandbox === "piston";
  const choices = RUNTIMES.map((runtime) => ({
    runtime,
    chosen: diagnoses.find((found) => found.works && found.runtime === runtime && isChoice(found)),
  }));
  const conclusion = choices.map(
    ({ runtime, chosen }) => `${runtime} blocks ${chosen ? `run in ${chosen.sandbox}` : "cannot run"}.`,
  );
  process.stdout.write(`${diagnoses.map(describe).join("\n")}\n\n${conclusion.join("\n")}\n`);
  return choices.every(({ chosen }) => chosen) ? 0 : 2;
}

function describe(diagnosis: Diagnosis): string {
  const name = `${diagnosis.sandbox} ${diagnosis.runtime ?? ""}`.padEnd(14);
  if (!diagnosis.works) return `✗ ${name} ${diagnosis.problem}\n  ${diagnosis.remedy}`;
  if (diagnosis.whyNotIsolated === undefined) return `✓ ${name} ${diagnosis.version}, isolated`;
  return `⚠ ${name} ${diagnosis.version}, not isolated (${diagnosis.whyNotIsolated})\n  The Action and the library use it only with \`sandbox: local\`.`;
}

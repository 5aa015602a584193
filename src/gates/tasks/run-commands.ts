import type { Codebase, Entry } from "../../change/change.js";
import type { CommandConfig, Config } from "../../config/config.js";
import type { Attempt } from "../../context/findings.js";
import { timed } from "../../context/timed.js";
import { folderPath } from "../../project/files.js";
import { type Host, hostsOf } from "../../project/hosting.js";
import type { Installation } from "../../project/installation.js";
import { commandScript } from "../../project/scripts.js";
import type { Place } from "../../report/report.js";
import { inconclusive, skipped, type Verdict } from "../../report/verdict.js";
import { memoize } from "../../support/memoize.js";
import { asStep, quote } from "../../support/shell.js";
import { keepEnd } from "../../support/words.js";
import { faultVerdict } from "../fault-verdict.js";
import type { GateContext } from "../gate.js";
import { OFFLINE } from "../project-tests/case-verdict.js";
import { judgeSetup } from "../project-tests/setup-verdict.js";

type SetupCheck = Omit<Place, "id" | "subject"> & Verdict;

const NOT_FOUND = 127;

/** In order, whatever each exits with. Each sees the files that those before it wrote, and no other gate's. */
export async function runCommands(
  commands: readonly CommandConfig[],
  codebase: Codebase,
  context: GateContext,
): Promise<{ attempts: Attempt[]; setups: SetupCheck[] }> {
  if (commands.length === 0) return { attempts: [], setups: [] };
  const { config } = context;
  const projects = await context.projects();
  const inFolder = memoize(async (folder: string) => {
    const own = commands.filter((command) => folderOf(command, config) === folder);
    const hosts = await hostsOf(
      own.map(({ command }) => command),
      folder,
      codebase,
      projects,
      config,
    );
    return new Map(own.map((command, index) => [command, hosts[index] as Host]));
  });
  const seen = new Set<Installation>();
  const setups: SetupCheck[] = [];

  const outcomeOf = async (command: CommandConfig): Promise<Attempt["outcome"]> => {
    const folder = folderOf(command, config);
    const { project, plan } = (await inFolder(folder)).get(command) as Host;
    const installation = await projects.install(plan, codebase.head, codebase);
    const isFirst = !seen.has(installation);
    seen.add(installation);
    if (installation.failure === undefined) {
      const files = isFirst ? await installation.startOver(codebase.head) : [];
      return runOne(command, folder, { project, plan }, installation, files);
    }
    if (isFirst) {
      const { name, verdict, at, output = "" } = await judgeSetup(project, plan, installation.failure, projects);
      setups.push({
        name,
        file: at && codebase.prefix + at.file,
        line: at?.line,
        output: keepEnd(output, 3000),
        ...verdict,
      });
    }
    return { unrun: skipped("stopped", "It did not run: the setup failed.") };
  };

  const attempts: Attempt[] = [];
  for (const [done, command] of commands.entries()) {
    context.onProgress({ gate: "tasks", done, total: commands.length });
    const outcome = await outcomeOf(command).catch((error: unknown) => ({ unrun: faultVerdict(error, context) }));
    attempts.push({ name: command.name, outcome });
  }
  return { attempts, setups };
}

function folderOf({ root }: CommandConfig, { projects }: Config): string {
  return folderPath(root ?? (projects?.length === 1 ? projects[0]?.root : undefined) ?? ".");
}

async function runOne(
  { name, command, timeout }: CommandConfig,
  folder: string,
  { plan }: Host,
  { workspace }: Installation,
  files: readonly Entry[],
): Promise<Attempt["outcome"]> {
  const { network } = plan;
  const timeoutMs = timeout === undefined ? plan.timeoutMs : timeout * 1000;
  const { result, limit } = await timed({ name, command, timeoutMs }, () =>
    workspace.runCommand({ files, script: commandScript(plan, folder, asStep(command)), network, timeoutMs }),
  );
  if (limit) return { result, whyMissed: `It ${limit}.` };
  const printed = result.stdout.slice(-10_000) + result.stderr.slice(-10_000);
  const program =
    result.exitCode === NOT_FOUND && /: ([\w.+-]+): (?:command )?not found\s*$/.exec(result.stderr.slice(-500))?.[1];
  // The change can print anything, so the name has to be the config's, and is looked up.
  if (program && command.split(/[\s;&|()]+/).includes(program)) {
    const lookup = await workspace.runCommand({
      script: commandScript(plan, folder, `command -v ${quote(program)}`),
      timeoutMs,
    });
    if (lookup.exitCode !== 0)
      return {
        unrun: inconclusive(
          "needs-program",
          `It needs \`${program}\`, which is not installed. Set \`setup\` or \`image\`.`,
        ),
      };
  }
  const hint = `It exited with code ${result.exitCode}. It had no network, which the project's \`network: true\` gives it.`;
  return { result, whyMissed: !network && OFFLINE.test(printed) ? hint : undefined };
}

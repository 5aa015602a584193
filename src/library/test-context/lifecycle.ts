import { type FileDiff, pathsOf, type Version } from "../../change/patch.js";
import { faultVerdict } from "../../gates/shared/fault-verdict.js";
import { ECOSYSTEMS } from "../../project/detect.js";
import { detailsOf, LABELS } from "../../report/render/parts.js";
import { scoreLine } from "../../report/render/scorecard.js";
import { type Check, summary } from "../../report/report.js";
import { failed, inconclusive, type Verdict, worst } from "../../report/verdict.js";
import { maskSecrets, secretValuesOf } from "../../secrets/mask.js";
import { messageOf, RunproofError } from "../../support/errors.js";
import { assess, type Assessment, type TaskAttempt } from "../../scoring/assess.js";
import type { CommandResult, TaskDefinition } from "../../scoring/command.js";
import type { Environment } from "./environment.js";
import { checkEvaluateOptions } from "./evaluate-options.js";
import type { EvaluateOptions, Evaluation } from "./evaluation.js";
import { type Attempt, outputOf } from "../../scoring/findings.js";
import { internals } from "./internals.js";
import { chooseJudge, type JudgeChoice } from "../../scoring/judge/choose.js";
import { thresholdsOf } from "../../report/score.js";
import { NOT_FOUND } from "../../support/shell.js";
import { SetupError } from "./setup-error.js";
import { TestContext } from "./test-context.js";

const SUBJECT = "evaluation";
const AGENT_TIMEOUT = 600;
const NEEDS_TASK =
  'A judge can lower a score, but only a command that ran can pass a change. Add one, such as tasks: [{ name: "tests", command: "npm test" }].';

export async function runLifecycle(options: EvaluateOptions): Promise<Evaluation> {
  const ofContext = checkEvaluateOptions(options);
  const judge = chooseJudge(options.judge);
  const context = options.context ?? new TestContext(ofContext);
  for (const task of options.tasks ?? []) {
    const { command, ...rest } = task as TaskDefinition & { command?: string };
    context.addTask(command === undefined ? rest : { ...rest, action: () => context.runCommand(task.name, command) });
  }
  try {
    // An agent that takes the context may still add tasks.
    const mayAddTasks = typeof options.agent === "function" && options.agent.length > 0;
    if (options.criteria !== undefined && context.tasks.length === 0 && !options.afterEach?.length && !mayAddTasks)
      throw new RunproofError("There are criteria, and no task.", NEEDS_TASK);
    return await new Lifecycle(context, options, judge).run();
  } finally {
    if (!options.context) await context.close();
  }
}

class Lifecycle {
  private readonly environment: Environment;
  private readonly signal: AbortSignal;
  private agent?: CommandResult;

  constructor(
    private readonly context: TestContext,
    private readonly options: EvaluateOptions,
    private readonly judge: JudgeChoice,
  ) {
    this.environment = this.internals.environment;
    this.signal = this.environment.options.signal ?? new AbortController().signal;
  }

  private get internals(): { environment: Environment; changes: FileDiff[] } {
    return internals.get(this.context) as Lifecycle["internals"];
  }

  private get secrets(): string[] {
    return [process.env, this.environment.options.env ?? {}].flatMap(secretValuesOf);
  }

  private get changedManifests(): Version[] {
    const files = this.internals.changes.flatMap(({ after }) => after ?? []);
    return files.filter(({ path }) => ECOSYSTEMS.some(({ inputs }) => inputs.test(path)));
  }

  async run(): Promise<Evaluation> {
    this.signal.throwIfAborted();
    this.environment.pin();
    const { checks, warnings, scorecard } = await this.assess();
    const status = worst(checks.filter(({ ranNoCode }) => !ranNoCode).map((check) => check.status));
    const misses = [...checks.filter((check) => check.status === "failed" || check.status === "error"), ...warnings];
    const lines = [
      `${LABELS[status]}: ${summary(checks) || "nothing to check"}.`,
      scoreLine(scorecard),
      scorecard.note,
      status === "skipped" && this.context.tasks.length === 0 && NEEDS_TASK,
      ...misses.map((miss) => `\n${miss.name}: ${detailsOf(miss)}`),
    ];
    const { diff, commands, logs } = this.context;
    const shown = maskSecrets(
      { message: lines.filter(Boolean).join("\n"), checks, warnings },
      [diff ?? ""],
      this.secrets,
    );
    return { status, passed: status === "passed", ...scorecard, ...shown, diff, commands, logs, agent: this.agent };
  }

  private async assess(): Promise<Assessment> {
    const { context, options, judge, signal } = this;
    const stop = await this.runAgent();
    if (stop) return stoppedBy(stop);
    const changes = this.internals.changes;
    const afterEach: Attempt[] = [];
    for (const { name, command } of options.afterEach ?? [])
      afterEach.push({ name, outcome: await this.outcomeOf(name, () => context.runCommand(name, command)) });
    const tasks: TaskAttempt[] = [];
    for (const { name, action, criteria, weight = 1, required = false } of context.tasks)
      tasks.push({ name, criteria, weight, required, outcome: await this.outcomeOf(name, action) });
    const results = tasks.flatMap(({ outcome }) => ("result" in outcome ? outcome.result : []));
    const { instruction, criteria, expectedFiles = [] } = options;
    return assess({
      ...{ subject: SUBJECT, afterEach, tasks, instruction, criteria, expectedFiles, judge, signal },
      commands: [...new Set([...context.commands, ...results])],
      changes: () => Promise.resolve(changes),
      changedPaths: () => Promise.resolve(pathsOf(changes)),
      thresholds: thresholdsOf(options.score),
      secrets: this.secrets,
    });
  }

  /** Runs it, stores the diff and sets the sandbox up. Gives a check where that ends the evaluation. */
  private async runAgent(): Promise<Check | undefined> {
    const { agent, instruction = "", agentTimeout = AGENT_TIMEOUT } = this.options;
    const checkOf = (verdict: Verdict, output?: string): Check => ({
      id: `tasks:${SUBJECT}:agent`,
      name: "agent",
      subject: SUBJECT,
      output,
      ...verdict,
    });
    let stop: Check | undefined;
    try {
      if (typeof agent === "function") await agent(this.context, instruction);
      else {
        const call = { name: "agent", command: agent, timeoutMs: agentTimeout * 1000, isAgent: true };
        const { result, limit } = await this.environment.run({ ...call, env: { RUNPROOF_INSTRUCTION: instruction } });
        this.agent = result;
        const verdict =
          result.exitCode === NOT_FOUND && /not found\s*$/.test(result.stderr.slice(-100))
            ? inconclusive("needs-program", "The agent's command needs a program that is not installed.")
            : failed("agent-failed", `The agent ${limit ?? `exited with code ${result.exitCode}`}.`);
        if (result.exitCode !== 0) stop = checkOf(verdict, outputOf(result));
      }
    } catch (error) {
      stop = checkOf(this.faultOf(error) ?? failed("agent-failed", `The agent threw: ${messageOf(error)}`));
    }
    try {
      await this.context.storeDiffAsync();
      if (!stop) await this.environment.setUp(this.changedManifests);
    } catch (error) {
      const fault = this.faultOf(error);
      if (fault === undefined) throw error;
      stop ??= { ...checkOf(fault), name: "setup" };
    }
    return stop;
  }

  private async outcomeOf(name: string, action: TaskDefinition["action"]): Promise<Attempt["outcome"]> {
    const blank = { name, command: "(a function)", stdout: "", stderr: "", durationMs: 0 };
    let given: Partial<CommandResult> | undefined;
    try {
      given = await action();
    } catch (error) {
      const unrun = this.faultOf(error);
      return unrun
        ? { unrun }
        : { result: { ...blank, stderr: messageOf(error), exitCode: 1 }, whyMissed: "The task threw." };
    }
    // The caller may be untyped.
    const { exitCode, ...rest } = Object(given) as Partial<CommandResult>;
    if (exitCode === undefined || !Number.isInteger(exitCode))
      throw new RunproofError(
        `The action of the task "${name}" gave no exit code.`,
        "Return the result of ctx.exec().",
      );
    const text = (stream: string | Buffer | undefined): string => String(stream ?? "");
    const recorded = this.context.commands.find((result) => result === given);
    return {
      result: recorded ?? { ...blank, ...rest, stdout: text(rest.stdout), stderr: text(rest.stderr), exitCode },
    };
  }

  /** Undefined where the error is the user's code's, and not ours. */
  private faultOf(error: unknown): Verdict | undefined {
    this.signal.throwIfAborted();
    if (error instanceof SetupError) return error.verdict(this.changedManifests.length > 0);
    return error instanceof RunproofError
      ? faultVerdict(error, { signal: this.signal, onUnavailable: "error" })
      : undefined;
  }
}

function stoppedBy(check: Check): Assessment {
  const score = check.status === "failed" ? 0 : undefined;
  return { checks: [check], warnings: [], scorecard: { subject: SUBJECT, score, tasks: [] } };
}

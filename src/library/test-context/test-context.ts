import { type FileDiff, patchOf } from "../../change/patch.js";
import { RunproofError } from "../../support/errors.js";
import { refuseUnknownKeys } from "../../support/keys.js";
import type { CommandResult, TaskDefinition } from "../../scoring/command.js";
import { Environment } from "./environment.js";
import { formatLogs } from "../../scoring/logs.js";
import { checkOptions, type TestContextOptions } from "./options.js";
import { internals } from "./internals.js";

const TASK_KEYS = ["name", "action", "criteria", "weight", "required"];

const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";

/** Records a diff, commands and tasks, for assertions and for a judge. */
export class TestContext {
  readonly #environment: Environment;
  readonly #commands: CommandResult[] = [];
  readonly #tasks: TaskDefinition[] = [];
  #diff: string | null = null;

  constructor(options: TestContextOptions = {}) {
    this.#environment = new Environment(checkOptions(options));
    internals.set(this, { environment: this.#environment, changes: [] });
  }

  /** Absolute. */
  get cwd(): string {
    return this.#environment.options.cwd;
  }

  /** Null until it is stored, and empty when nothing has changed. */
  get diff(): string | null {
    return this.#diff;
  }

  get commands(): CommandResult[] {
    return [...this.#commands];
  }

  get tasks(): readonly TaskDefinition[] {
    return [...this.#tasks];
  }

  /** The diff and every command's output. Nothing is cut or masked. */
  get logs(): string {
    return formatLogs(this.#diff, this.#commands);
  }

  /** Stores what is staged, unstaged or untracked, and what was committed since `base`. Not with a sandbox. */
  storeDiff(): void {
    if (this.#environment.options.sandbox)
      throw new RunproofError("storeDiff() cannot wait for a sandbox.", "Use `await storeDiffAsync()`.");
    this.#store(this.#environment.changesOnHost());
  }

  async storeDiffAsync(): Promise<void> {
    this.#store(await this.#environment.changes());
  }

  /** Runs a shell command and records its result. A command that fails or times out does not reject. */
  async runCommand(name: string, command: string): Promise<CommandResult> {
    if (!isText(name) || !isText(command))
      throw new RunproofError(
        "A command and its name must be non-empty strings.",
        "Call runCommand(name, command) or exec(command).",
      );
    const { result } = await this.#environment.run({
      name,
      command,
      timeoutMs: this.#environment.options.timeout * 1000,
    });
    this.#commands.push(result);
    return result;
  }

  /** `runCommand`, with the command as its name. */
  exec(command: string): Promise<CommandResult> {
    return this.runCommand(command, command);
  }

  /** Registers a task, which `evaluate` runs. */
  addTask(task: TaskDefinition): void {
    refuseUnknownKeys(task, TASK_KEYS, "a key of a task");
    const { name, action, criteria, weight = 1, required = false } = task;
    if (!isText(name)) throw new RunproofError("A task's name must be a non-empty string.", "Give it one.");
    const refuse = (problem: string, remedy: string): RunproofError =>
      new RunproofError(`Task "${name}": ${problem}.`, remedy);
    if (typeof action !== "function")
      throw refuse("action must be a function", "Give one such as () => ctx.exec(command).");
    if (!isText(criteria)) throw refuse("criteria must be a non-empty string", "Say what a good result is.");
    if (!Number.isFinite(weight) || weight < 0)
      throw refuse("weight must be a non-negative number", "Leave it out for 1.");
    if (typeof required !== "boolean") throw refuse("required must be true or false", "Leave it out for false.");
    if (this.#tasks.some((other) => other.name === name)) throw refuse("the name is taken", "Give each task its own.");
    this.#tasks.push(task);
  }

  /** Removes the sandbox, if there is one. What is recorded stays. */
  close(): Promise<void> {
    return this.#environment.close();
  }

  #store(changes: FileDiff[]): void {
    internals.set(this, { environment: this.#environment, changes });
    this.#diff = changes.map(patchOf).join("");
  }
}

import type { CommandResult, TaskDefinition } from "../../scoring/command.js";
import { type TestContextOptions } from "./options.js";
/** Records a diff, commands and tasks, for assertions and for a judge. */
export declare class TestContext {
    #private;
    constructor(options?: TestContextOptions);
    /** Absolute. */
    get cwd(): string;
    /** Null until it is stored, and empty when nothing has changed. */
    get diff(): string | null;
    get commands(): CommandResult[];
    get tasks(): readonly TaskDefinition[];
    /** The diff and every command's output. Nothing is cut or masked. */
    get logs(): string;
    /** Stores what is staged, unstaged or untracked, and what was committed since `base`. Not with a sandbox. */
    storeDiff(): void;
    storeDiffAsync(): Promise<void>;
    /** Runs a shell command and records its result. A command that fails or times out does not reject. */
    runCommand(name: string, command: string): Promise<CommandResult>;
    /** `runCommand`, with the command as its name. */
    exec(command: string): Promise<CommandResult>;
    /** Registers a task, which `evaluate` runs. */
    addTask(task: TaskDefinition): void;
    /** Removes the sandbox, if there is one. What is recorded stays. */
    close(): Promise<void>;
}

import type { Check, Finding, Scorecard } from "../../report/report.js";
import type { Status } from "../../report/verdict.js";
import type { CommandResult, TaskDefinition } from "../../scoring/command.js";
import type { JudgeOption } from "../../scoring/judge/judge.js";
import type { TestContextOptions } from "./options.js";
import type { TestContext } from "./test-context.js";
/** A task that is one shell command. */
export interface CommandTask extends Omit<TaskDefinition, "action"> {
    command: string;
}
export interface EvaluateOptions extends TestContextOptions {
    /** A function, or a shell command, which finds the instruction in RUNPROOF_INSTRUCTION. */
    agent: string | ((context: TestContext, instruction: string) => unknown);
    /** For the agent and the judge. */
    instruction?: string;
    /** Seconds for an agent that is a command. By default, 600. */
    agentTimeout?: number;
    /** In place of a new context, and of its options. It is left open. */
    context?: TestContext;
    /** They run after the agent, in order. One that fails is a warning. */
    afterEach?: readonly {
        name: string;
        command: string;
    }[];
    /** After any that the context has, and before any that the agent adds. */
    tasks?: readonly (TaskDefinition | CommandTask)[];
    /** Paths or globs, from the top of the repository, that the diff must touch. */
    expectedFiles?: readonly string[];
    /** For the judge, about the change as a whole. */
    criteria?: string;
    /** By default, 0.8 and 0.5. */
    score?: {
        warnBelow?: number;
        failBelow?: number;
    };
    judge?: JudgeOption;
}
export interface Evaluation extends Scorecard {
    status: Status;
    /** True only for the status `passed`. */
    passed: boolean;
    /** The score and each miss, for an assertion's message. */
    message: string;
    checks: Check[];
    warnings: Finding[];
    diff: string | null;
    commands: CommandResult[];
    logs: string;
    /** Where the agent is a command. The judge does not see it. */
    agent?: CommandResult;
}

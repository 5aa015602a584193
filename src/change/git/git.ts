import { type CommandResult, runTool } from "../../support/command.js";
import { RunproofError } from "../../support/errors.js";
import { firstLine } from "../../support/words.js";

/** Runs git in one repository. Callers keep to plumbing, which writes nothing there. */
export class Git {
  constructor(
    readonly cwd: string,
    private readonly settings: Record<string, string> = {},
    private readonly env: Record<string, string> = {},
  ) {}

  /** Settings go through the environment, where other users of the machine cannot read them. */
  attempt(...args: string[]): Promise<CommandResult> {
    const settings = Object.entries({ "core.fsmonitor": "false", ...this.settings });
    const env: Record<string, string> = { GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...this.env };
    const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    settings.forEach(([key, value], index) => {
      env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
      env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
    });
    return runTool("git", args, {
      cwd: this.cwd,
      env: { ...env, GIT_CONFIG_COUNT: String(inherited + settings.length) },
    });
  }

  /** Undefined when git says no. */
  async tryText(...args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.attempt(...args);
    return exitCode === 0 ? stdout.toString().replace(/\r?\n$/, "") : undefined;
  }

  async bytes(...args: string[]): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.attempt(...args);
    if (exitCode === 0) return stdout;
    throw new RunproofError(
      `git ${args[0] ?? ""} failed: ${firstLine(stderr)}`,
      `Check the repository in ${this.cwd}.`,
    );
  }

  async text(...args: string[]): Promise<string> {
    return (await this.bytes(...args)).toString().replace(/\r?\n$/, "");
  }

  /** For output that `-z` separates, which leaves file names unquoted. */
  async fields(...args: string[]): Promise<string[]> {
    return (await this.bytes(...args)).toString().split("\0").slice(0, -1);
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.tryText("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  }
}

import { runTool, runToolSync, type ToolOptions, type ToolResult } from "../../support/command.js";
import { RunproofError } from "../../support/errors.js";
import { firstLine } from "../../support/words.js";

/** For so few, waiting for git costs less than setting up not to. */
const FEW_BLOBS = 20;

/** Runs git in one repository. Callers keep to plumbing, which writes nothing there. */
export class Git {
  constructor(
    readonly cwd: string,
    private readonly settings: Record<string, string> = {},
    private readonly env: Record<string, string> = {},
  ) {}

  attempt(...args: string[]): Promise<ToolResult> {
    return runTool("git", args, this.optionsFor());
  }

  /** For callers that cannot wait. */
  attemptSync(args: string[], input?: string): ToolResult {
    return runToolSync("git", args, this.optionsFor(input));
  }

  tryTextSync(...args: string[]): string | undefined {
    return textOf(this.attemptSync(args));
  }

  bytesSync(args: string[], input?: string): Buffer {
    return this.outputOf(args[0] ?? "", this.attemptSync(args, input));
  }

  /** The content of each blob, from one process. */
  async blobs(ids: readonly string[]): Promise<Buffer[]> {
    if (ids.length <= FEW_BLOBS) return this.blobsSync(ids);
    const result = await runTool("git", ["cat-file", "--batch"], this.optionsFor(`${ids.join("\n")}\n`));
    return splitBlobs(this.outputOf("cat-file", result), ids);
  }

  blobsSync(ids: readonly string[]): Buffer[] {
    return ids.length === 0 ? [] : splitBlobs(this.bytesSync(["cat-file", "--batch"], `${ids.join("\n")}\n`), ids);
  }

  /** Settings go through the environment, where other users of the machine cannot read them. */
  private optionsFor(input?: string): ToolOptions {
    const settings = Object.entries({ "core.fsmonitor": "false", ...this.settings });
    const env: Record<string, string> = { GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...this.env };
    const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    settings.forEach(([key, value], index) => {
      env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
      env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
    });
    return { cwd: this.cwd, input, env: { ...env, GIT_CONFIG_COUNT: String(inherited + settings.length) } };
  }

  /** Undefined when git says no. */
  async tryText(...args: string[]): Promise<string | undefined> {
    return textOf(await this.attempt(...args));
  }

  async bytes(...args: string[]): Promise<Buffer> {
    return this.outputOf(args[0] ?? "", await this.attempt(...args));
  }

  private outputOf(command: string, { exitCode, stdout, stderr }: ToolResult): Buffer {
    if (exitCode === 0) return stdout;
    throw new RunproofError(`git ${command} failed: ${firstLine(stderr)}`, `Check the repository in ${this.cwd}.`);
  }

  async text(...args: string[]): Promise<string> {
    return (await this.bytes(...args)).toString().replace(/\r?\n$/, "");
  }

  /** For output that `-z` separates, which leaves file names unquoted. */
  async fields(...args: string[]): Promise<string[]> {
    return fieldsOf(await this.bytes(...args));
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.tryText("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  }
}

function textOf({ exitCode, stdout }: ToolResult): string | undefined {
  return exitCode === 0 ? stdout.toString().replace(/\r?\n$/, "") : undefined;
}

export function fieldsOf(output: Buffer | string): string[] {
  return output.toString().split("\0").slice(0, -1);
}

function splitBlobs(output: Buffer, ids: readonly string[]): Buffer[] {
  let offset = 0;
  return ids.map((id) => {
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
    if (Number.isNaN(size)) {
      throw new RunproofError(`The file with the id ${id} is not in this clone.`, "Clone without a `filter`.");
    }
    offset = start + size + 1;
    return output.subarray(start, start + size);
  });
}

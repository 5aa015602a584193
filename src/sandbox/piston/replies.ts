export interface PistonRuntime {
  language: string;
  version: string;
  aliases: string[];
  /** Such as `node` or `deno`, where a language has several. */
  runtime?: string;
}

export interface Stage {
  stdout: string;
  stderr: string;
  code: number | null;
  signal: string | null;
  /** Such as TO or OL. Older servers send none. */
  status: string | null;
  message: string | null;
}

type Fields = Record<string, unknown>;

const textOr = <Fallback>(value: unknown, fallback: Fallback): string | Fallback =>
  typeof value === "string" ? value : fallback;

export function readRuntimes(json: unknown): PistonRuntime[] | undefined {
  if (!Array.isArray(json)) return undefined;
  return json.flatMap((item) => {
    const { language, version, aliases, runtime } = Object(item) as Fields;
    if (typeof language !== "string" || typeof version !== "string") return [];
    return {
      language,
      version,
      aliases: Array.isArray(aliases) ? aliases.map(String) : [],
      ...(typeof runtime === "string" && { runtime }),
    };
  });
}

/** The stage that decided: the compile if it failed, else the run. */
export function readStage(json: unknown): Stage | undefined {
  const { compile, run } = Object(json) as Fields;
  const compiled = stageOf(compile);
  return compiled && compiled.code !== 0 ? compiled : stageOf(run);
}

function stageOf(json: unknown): Stage | undefined {
  const { stdout, stderr, code, signal, status, message } = Object(json) as Fields;
  if (typeof code !== "number" && code !== null) return undefined;
  return {
    stdout: textOr(stdout, ""),
    stderr: textOr(stderr, ""),
    code,
    signal: textOr(signal, null),
    status: textOr(status, null),
    message: textOr(message, null),
  };
}

/** A shell's exit code for a program that does not exist. */
export const NOT_FOUND = 127;

/** One word for a POSIX shell, whatever it holds. */
export function quote(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandLine(words: readonly string[]): string {
  return words.map(quote).join(" ");
}

/** Joins the lines that are there. */
export function script(...lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}

export function exportsOf(env: Record<string, string>): string {
  return script(...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`));
}

/** `word` is shell text. */
export function prepend(name: string, word: string): string {
  return `export ${name}=${word}"\${${name}:+:$${name}}"`;
}

/** Runs a user's command as a workflow step would: in bash if there is one, until the first failure. */
export function asStep(command: string): string {
  return `(set -- ${quote(command)}; command -v bash >/dev/null && exec bash -eo pipefail -c "$1"; exec sh -ec "$1")`;
}

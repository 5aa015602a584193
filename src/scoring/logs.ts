import type { CommandResult } from "./command.js";

const heading = (title: string): string => `── ${title} ──`;

/** The diff, if there is one, and then each command with its output. */
export function formatLogs(diff: string | null, commands: readonly CommandResult[]): string {
  const sections = commands.map(({ name, command, stdout, stderr, exitCode, durationMs }) =>
    [
      heading(`${name} (exit ${exitCode}, ${durationMs}ms)`),
      `$ ${command}`,
      stdout,
      ...(stderr ? ["STDERR:", stderr] : []),
    ].join("\n"),
  );
  return [...(diff ? [`${heading("Git Diff")}\n${diff}`] : []), ...sections].join("\n\n");
}

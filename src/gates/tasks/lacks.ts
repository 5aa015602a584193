// What a command that failed may have lacked in the sandbox.
import type { CommandResult } from "../../scoring/command.js";
import { NOT_FOUND } from "../../support/shell.js";
import { OFFLINE } from "../shared/offline.js";

const NO_PROGRAM = /: ([\w.+-]+): (?:(?:command )?not found|No such file or directory)\s*$/;
const NO_MODULE = /\/(python[\d.]*): No module named (\w+)\s*$/;

/** A tool that the command itself names. The change can print anything, so `probe` succeeds where the tool is there. */
export function lackOf(
  command: string,
  { stderr, exitCode }: CommandResult,
): { name: string; probe: string } | undefined {
  const [words, end] = [command.split(/[\s;&|()]+/), stderr.slice(-500)];
  const program = exitCode === NOT_FOUND ? NO_PROGRAM.exec(end)?.[1] : undefined;
  // `bash build.sh` says the same of a script that the change should have written.
  if (program && words.includes(program) && !/\.[a-z]+$/.test(program))
    return { name: program, probe: `command -v ${program}` };
  const [, python = "", module = ""] = NO_MODULE.exec(end) ?? [];
  const isTool = words[words.indexOf("-m") + 1] === module && PYTHON_TOOLS.test(module);
  return isTool ? { name: module, probe: `${python} -c 'import ${module}'` } : undefined;
}

/** Any other module may be one that the change should have written. */
const PYTHON_TOOLS =
  /^(bandit|black|build|coverage|flake8|isort|mkdocs|mypy|nox|pylint|pyright|pytest|ruff|sphinx|tox|twine)$/;

export function hintFor({ stdout, stderr }: CommandResult, hadNetwork: boolean): string | undefined {
  const printed = stdout.slice(-10_000) + stderr.slice(-10_000);
  if (!hadNetwork && OFFLINE.test(printed))
    return "The task had no network, which the project's `network: true` gives it.";
  const lacksTool = /: (command )?not found$|\bError 127$|: No module named \w/m.test(printed);
  return lacksTool ? "If the sandbox lacks a tool, set `setup` or `image`." : undefined;
}

import type { TestEvent } from "../../../results/protocol.js";
import events from "./events.cjs";

interface TaskError {
  stacks?: { file: string; line: number }[];
}

interface Task {
  type: string;
  name: string;
  mode?: string;
  filepath?: string;
  fails?: boolean;
  location?: { line: number };
  tasks?: Task[];
  suite?: Task;
  file?: Task;
  result?: { state: string; retryCount?: number; duration?: number; errors?: TaskError[]; error?: TaskError };
}

const write = events.claim();

/** `stacks` has been through the source maps. */
function describe(error: TaskError): Pick<TestEvent, "message" | "stack"> {
  const { message, stack } = events.describe(error);
  return { message, stack: error.stacks?.map(({ file, line }) => `at ${file}:${line}`).join("\n") || stack };
}

/** Early versions keep only one. */
function errorOf({ result }: Task): TaskError | undefined {
  return result?.errors?.[0] ?? result?.error;
}

function placeOf({ file, suite, name, location }: Task): Pick<TestEvent, "file" | "suite" | "name" | "line"> {
  const names = (parent?: Task): string[] =>
    parent && parent.filepath === undefined ? [...names(parent.suite), parent.name] : [];
  return { file: file?.filepath, suite: names(suite), name, line: location?.line };
}

function outcomeOf(task: Task): Omit<TestEvent, "suite" | "name"> {
  const { mode, fails, result } = task;
  const error = errorOf(task);
  const state = result?.state ?? mode;
  const status = state === "fail" ? "failed" : state === "pass" && !fails ? "passed" : "skipped";
  const flaky = (result?.retryCount ?? 0) > 0;
  return { status, flaky, durationMs: result?.duration, ...(status === "failed" && error && describe(error)) };
}

function record(task: Task, file: string | undefined, suite: string[]): void {
  const { name, location, tasks, result } = task;
  const error = errorOf(task);
  if (tasks) {
    if (error) write({ event: "fault", file, ...describe(error) });
    for (const child of tasks) record(child, file, task.filepath === undefined ? [...suite, name] : suite);
    return;
  }
  if (result?.state === "run") write({ event: "cut", file, message: `"${name}" never finished.` });
  write({ event: "test", file, suite, name, line: location?.line, ...outcomeOf(task) });
}

export default class VitestReporter {
  private hasEnded = false;

  /** From version 3, as are the next two. */
  onTestCaseReady({ task }: { task: Task }): void {
    write({ event: "begin", time: events.now(), ...placeOf(task) });
  }

  onTestCaseResult({ task }: { task: Task }): void {
    write({ event: "early", ...placeOf(task), ...outcomeOf(task) });
  }

  onTestRunEnd(modules: { task: Task }[], errors: TaskError[]): void {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    );
  }

  /** Up to version 3. */
  onFinished(files: Task[] = [], errors: TaskError[] = []): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    for (const file of [...files].sort((first, second) => first.name.localeCompare(second.name)))
      record(file, file.filepath, []);
    for (const error of errors) write({ event: "fault", ...describe(error) });
    write({ event: "end" });
  }
}

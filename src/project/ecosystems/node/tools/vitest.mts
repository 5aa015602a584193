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
  result?: { state: string; retryCount?: number; errors?: TaskError[] };
}

const write = events.claim();

/** `stacks` has been through the source maps. */
function describe(error: TaskError): Pick<TestEvent, "message" | "stack"> {
  const { message, stack } = events.describe(error);
  return { message, stack: error.stacks?.map(({ file, line }) => `at ${file}:${line}`).join("\n") || stack };
}

function record(task: Task, file: string | undefined, suite: string[]): void {
  const { name, mode, fails, location, tasks, result } = task;
  const [error] = result?.errors ?? [];
  if (tasks) {
    if (error) write({ event: "fault", file, ...describe(error) });
    for (const child of tasks) record(child, file, task.filepath === undefined ? [...suite, name] : suite);
    return;
  }
  const state = result?.state ?? mode;
  const status = state === "fail" ? "failed" : state === "pass" && !fails ? "passed" : "skipped";
  if (result?.state === "run") write({ event: "cut", file, message: `"${name}" never finished.` });
  const flaky = (result?.retryCount ?? 0) > 0;
  const details = status === "failed" && error ? describe(error) : {};
  write({ event: "test", file, suite, name, status, flaky, line: location?.line, ...details });
}

export default class VitestReporter {
  private hasEnded = false;

  /** From version 3. */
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

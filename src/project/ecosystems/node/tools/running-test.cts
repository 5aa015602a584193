// Vitest and Jest run tests in workers that load nothing of ours. Their state there says which test is running.
import type { Owner } from "../../../probes/protocol.js" with { "resolution-mode": "import" };
import recorder = require("./recorder.cjs");
import Trials = require("./trials.cjs");

interface VitestTask {
  type?: string;
  name: string;
  filepath?: string;
  concurrent?: boolean;
  suite?: VitestTask;
  retry?: unknown;
  repeats?: unknown;
  fails?: boolean;
  result?: { state: string; errors?: unknown };
}

interface JestTest {
  name: string;
  parent?: JestTest;
  concurrent?: boolean;
  errors: unknown[];
}

interface Framework {
  /** The same object for as long as the owner is the same. */
  running(): object | undefined;
  owner(): Owner;
  tryMutants(): void;
}

type Scope = Record<string | symbol, unknown>;

/** Calls `observer` with each new value of a property, and the one before. */
function watch<State, Key extends keyof State>(
  state: State,
  key: Key,
  observer: (value: State[Key], previous: State[Key]) => void,
): void {
  let value = state[key];
  const set = (next: State[Key]): void => {
    const previous = value;
    value = next;
    observer(next, previous);
  };
  Object.defineProperty(state, key, { get: () => value, set, configurable: true });
}

function vitestIn(scope: Scope): Framework | undefined {
  type Worker = { filepath?: string; current?: VitestTask };
  const worker = (): Worker => scope.__vitest_worker__ as Worker;
  if (!scope.__vitest_worker__) return undefined;
  // Before version 2, a suite without a name stands for the file.
  const isFile = ({ filepath, suite, name }: VitestTask): boolean => filepath !== undefined || (!suite && name === "");
  const names = (task?: VitestTask): string[] => (task && !isFile(task) ? [...names(task.suite), task.name] : []);
  const isOneTest = (task?: VitestTask): task is VitestTask => task?.type === "test" && !task.concurrent;
  return {
    running: () => worker().current,
    owner() {
      const { filepath: file, current } = worker();
      return isOneTest(current) ? { file, suite: names(current.suite), name: current.name } : { file };
    },
    tryMutants: () =>
      watch(worker(), "current", (test) => {
        if (!isOneTest(test) || test.fails) return;
        const trials = new Trials(test.name);
        // Vitest compares a counter with it before each repeat.
        const valueOf = (): number => {
          trials.end(test.result?.state === "pass");
          if (!trials.begin()) return -1;
          Object.assign(test.result ?? {}, { state: "run", errors: undefined });
          return Infinity;
        };
        Object.assign(test, { retry: 0, repeats: { valueOf } });
      }),
  };
}

function jestIn(scope: Scope): Framework | undefined {
  const symbol = Object.getOwnPropertySymbols(scope).find(({ description }) => description === "JEST_STATE_SYMBOL");
  const state = (symbol && scope[symbol]) as { currentlyRunningTest: JestTest | null } | undefined;
  const matchers = scope[Symbol.for("$$jest-matchers-object")] as { state: { testPath?: string } } | undefined;
  if (!state) return undefined;
  const names = (block?: JestTest): string[] => (block?.parent ? [...names(block.parent), block.name] : []);
  return {
    running: () => state.currentlyRunningTest ?? state,
    owner() {
      const [file, test] = [matchers?.state.testPath, state.currentlyRunningTest];
      return test && !test.concurrent ? { file, suite: names(test.parent), name: test.name } : { file };
    },
    tryMutants() {
      // Jest repeats a test for as long as it has an error.
      scope[Symbol.for("RETRY_TIMES")] = Number.MAX_SAFE_INTEGER;
      scope[Symbol.for("RETRY_IMMEDIATELY")] = true;
      const all = new Map<JestTest, Trials>();
      watch(state, "currentlyRunningTest", (beginning, ended) => {
        const test = beginning ?? ended;
        if (!test) return;
        const trials = all.get(test) ?? new Trials(test.name);
        all.set(test, trials);
        if (beginning && !test.concurrent) trials.begin();
        if (beginning) return;
        trials.end(test.errors.length === 0);
        test.errors = trials.hasMore() ? ["It has more mutants to try."] : [];
      });
    },
  };
}

/** Gives the reach of whichever test is running in a global scope. */
export = function followRunningTest(scope: Scope): () => InstanceType<typeof recorder.Reach> {
  const framework = vitestIn(scope) ?? jestIn(scope);
  if (!framework) return () => recorder.current;
  if (Trials.areWanted) framework.tryMutants();
  let running: object | null | undefined = null;
  return () => {
    const now = framework.running();
    if (now !== running) recorder.current = new recorder.Reach(framework.owner());
    running = now;
    return recorder.current;
  };
};

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, symlinkSync, utimesSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { TestContext } from "../../src/index.js";
import { fingerprint, folderWith, writeFiles } from "../support/files.js";
import { processesNamed } from "../support/processes.js";
import { manifest } from "../support/projects.js";
import { repositoryWith } from "../support/repository.js";
import { bubblewrap, docker } from "../support/sandboxes.js";

function contextIn(files = {}, options = {}) {
  const repository = repositoryWith(files);
  const context = new TestContext({ cwd: repository.path, ...options });
  onTestFinished(() => context.close());
  return { ...repository, context };
}

const diffOf = (context) => (context.storeDiff(), context.diff);
const filesIn = (diff) => diff.match(/(?<=^diff --git .* "?b\/).*?(?="?$)/gm) ?? [];

test("starts empty", () => {
  expect(contextIn().context).toMatchObject({ diff: null, commands: [], tasks: [], logs: "" });
});

test.each(["diff", "commands", "tasks", "logs"])("%s is read-only", (name) => {
  expect(() => (contextIn().context[name] = "x")).toThrow(TypeError);
});

test.each([
  [{ sandbx: true }, 'Did you mean "sandbox"'],
  [{ sandbox: "piston" }, "cannot run commands"],
  [{ image: "node:24" }, "Set `sandbox`"],
  [{ cwd: "/no/such/folder" }, "is not a folder"],
  [{ timeout: 0 }, "seconds above 0"],
  [{ env: { "A;B": "c" } }, "plain name"],
])("refuses %j", (options, message) => {
  expect(() => new TestContext(options)).toThrow(message);
});

describe("storeDiff", () => {
  test("gives an empty string when nothing changed, and each call replaces the last", () => {
    const { context, path } = contextIn({ "a.txt": "one\n" });
    expect(diffOf(context)).toBe("");
    writeFiles(path, { "a.txt": "two\n" });
    expect(context.diff).toBe("");
    expect(context.storeDiff()).toBeUndefined();
    expect(context.diff).toBe("diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n@@ -1,1 +1,1 @@\n-one\n+two\n");
    writeFiles(path, { "a.txt": "one\n" });
    expect(diffOf(context)).toBe("");
  });

  test("holds what is staged, unstaged and untracked, not what is ignored, and leaves .git as it was", async () => {
    const { context, path, git } = contextIn({ ".gitignore": ".env", staged: "a", unstaged: "a", touched: "a" });
    writeFiles(path, { staged: "b", unstaged: "b", "new/untracked": "b", ".env": "b" });
    git("add", "staged");
    utimesSync(join(path, "touched"), 1, 1);
    const before = fingerprint(path);
    const diff = diffOf(context);
    expect(filesIn(diff)).toEqual(["new/untracked", "staged", "unstaged"]);
    await expect(context.storeDiffAsync()).resolves.toBeUndefined();
    expect(context.diff).toBe(diff);
    expect(fingerprint(path)).toEqual(before);
  });

  test("holds what was committed since a base, and not what the base has gained", () => {
    const { context, path, git, commit } = contextIn({}, { base: "main" });
    commit({ ours: "a" });
    git("checkout", "--quiet", "main");
    commit({ theirs: "a" });
    git("checkout", "--quiet", "change");
    expect(filesIn(diffOf(context))).toEqual(["ours"]);
    expect(diffOf(new TestContext({ cwd: path }))).toBe("");
    expect(() => diffOf(new TestContext({ cwd: path, base: "--nope" }))).toThrow("is not a commit");
  });

  test("shows renames, modes, links and binaries, and lines that .gitattributes would hide", () => {
    const { context, path, git } = contextIn({ old: "same\n", tool: "", gone: "bye\n", "crlf.txt": "a\nb\n" });
    git("mv", "old", "new");
    chmodSync(join(path, "tool"), 0o755);
    symlinkSync(join(folderWith({ key: "private" }), "key"), join(path, "link"));
    writeFiles(path, {
      gone: null,
      ".gitattributes": "* -diff",
      "ü\n.js": "evil",
      bin: "\0",
      "crlf.txt": "a\r\nc\r\n",
    });
    const diff = diffOf(context);
    for (const part of ["rename from old", "new mode 100755", "new file mode 120000", "-bye", "+evil", " a\n-b\n+c\n"])
      expect(diff).toContain(part);
    expect(diff).toContain("Binary files /dev/null and b/bin differ");
    expect(diff).not.toContain("private");
  });

  test("works before the first commit and from a subfolder, and says when there is no repository", () => {
    const cwd = folderWith({ top: "a", "sub/file": "a" });
    expect(() => diffOf(new TestContext({ cwd }))).toThrow("needs a git repository");
    execFileSync("git", ["init", "--quiet"], { cwd });
    execFileSync("git", ["add", "top"], { cwd });
    expect(filesIn(diffOf(new TestContext({ cwd: join(cwd, "sub") })))).toEqual(["sub/file", "top"]);
  });

  test("takes no touched file for changed, whatever git's filters do to it", () => {
    const { context, path, git, commit } = contextIn({ ".gitattributes": "*.dat filter=upper" });
    git("config", "filter.upper.clean", "tr a-z A-Z");
    commit({ "a.dat": "lower" });
    utimesSync(join(path, "a.dat"), 1, 1);
    expect(diffOf(context)).toBe("");
  });

  test("gives a patch that git applies", () => {
    const text = fc.array(fc.constantFrom("a\n", "b\n", "\n", "-- c\n", "\\", "é"), { maxLength: 12 });
    const files = fc.dictionary(
      fc.constantFrom("a", "b c", 'd"', "e/ü"),
      text.map((parts) => parts.join("")),
    );
    const property = fc.property(files, files, (base, head) => {
      const { context, path, git } = contextIn(base);
      writeFiles(path, { ...Object.fromEntries(Object.keys(base).map((name) => [name, null])), ...head });
      execFileSync("git", ["apply", "--cached", "--allow-empty"], { cwd: path, input: diffOf(context), stdio: "pipe" });
      expect(git("diff") + git("ls-files", "--others")).toBe("");
    });
    fc.assert(property, { seed: 6, numRuns: 25 });
  });

  test("shows a file with too many edits as replaced", () => {
    const lines = (word) => Array.from({ length: 2500 }, (_, index) => `${word} ${index}\n`).join("");
    const { context, path } = contextIn({ big: lines("old") });
    writeFiles(path, { big: lines("new") });
    expect(diffOf(context)).toContain("@@ -1,2500 +1,2500 @@");
  });
});

describe("addTask", () => {
  const task = { name: "Build", action: vi.fn(), criteria: "It builds." };

  test("registers tasks in order, runs none, and hands out copies", () => {
    const { context } = contextIn();
    const tasks = [task, { ...task, name: "Free", weight: 0 }, { ...task, name: "Heavy", weight: 2.5 }];
    for (const each of tasks) context.addTask(each);
    context.tasks.pop();
    expect(context.tasks).toEqual(tasks);
    expect(task.action).not.toHaveBeenCalled();
  });

  test.each([
    ...["", " ", undefined, 1].map((name) => [{ name, action: 1 }, "name must be a non-empty string"]),
    ...["make", undefined].map((action) => [{ action, criteria: "" }, 'Task "Build": action must be a function']),
    ...["", "\n", undefined].map((criteria) => [{ criteria, weight: -1 }, '"Build": criteria must be a non-empty']),
    ...[-1, NaN, Infinity, "2", null].map((weight) => [{ weight }, '"Build": weight must be a non-negative number']),
    [{ required: "yes" }, "required must be true or false"],
    [{ requried: true }, 'Did you mean "required"'],
    [{ name: "First" }, "the name is taken"],
  ])("refuses %o", (change, message) => {
    const context = new TestContext();
    context.addTask({ ...task, name: "First" });
    expect(() => context.addTask({ ...task, ...change })).toThrow(message);
    expect(context.tasks).toHaveLength(1);
  });
});

test("logs join the diff and every command", async () => {
  const { context, path } = contextIn();
  context.storeDiff();
  const quiet = await context.runCommand("Quiet", "printf out");
  const first = `── Quiet (exit 0, ${quiet.durationMs}ms) ──\n$ printf out\nout`;
  expect(context.logs).toBe(first);
  const loud = await context.runCommand("Loud", "printf err >&2; exit 3");
  writeFiles(path, { a: "a\n" });
  context.storeDiff();
  expect(context.logs).toBe(
    `── Git Diff ──\n${context.diff}\n\n${first}\n\n── Loud (exit 3, ${loud.durationMs}ms) ──\n$ ${loud.command}\n\nSTDERR:\nerr`,
  );
});

test("a command has 120 seconds", async () => {
  const { context, path } = contextIn();
  const { setTimeout: realTimeout } = globalThis;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const until = async (name) => {
    // It waits first: the command can start before its timer is set.
    do await new Promise((resolve) => realTimeout(resolve, 10));
    while (!existsSync(join(path, name)));
  };
  const running = context.exec("touch started; until [ -e go ]; do sleep 0.02; done; touch alive; sleep 1000");
  await until("started");
  vi.advanceTimersByTime(119_999);
  writeFiles(path, { go: "" });
  await until("alive");
  vi.advanceTimersByTime(1);
  expect(await running).toMatchObject({ exitCode: 124, stderr: "The command timed out after 120 s.\n" });
});

for (const { title, skip, options } of [{ title: "the host", options: {} }, docker, bubblewrap]) {
  describe.skipIf(skip)(`commands in ${title}`, () => {
    test("are recorded in order, with both streams, whatever they exit with", async () => {
      const { context } = contextIn({ "a.txt": "here" }, options);
      const command = "cat a.txt | tr h H; printf warn >&2; sleep 0.1";
      const first = await context.runCommand("Read", command);
      const { durationMs } = first;
      expect(first).toEqual({ name: "Read", command, stdout: "Here", stderr: "warn", exitCode: 0, durationMs });
      expect(durationMs).toBeGreaterThanOrEqual(100);
      const second = await context.exec("echo no && exit 125");
      expect(second).toMatchObject({
        name: "echo no && exit 125",
        command: second.name,
        stdout: "no\n",
        exitCode: 125,
      });
      context.commands.pop();
      expect(context.commands).toEqual([first, second]);
      expect(await context.exec("kill -TERM $$")).toMatchObject({ exitCode: 143 });
      await expect(context.exec(" ")).rejects.toThrow("non-empty");
    });

    test("keep megabytes of output, and a flood is stopped", async () => {
      const { context } = contextIn({}, options);
      const { stdout, stderr } = await context.exec("yes | head -c 3000000; yes | head -c 2000000 >&2");
      expect([stdout.length, stderr.length]).toEqual([3_000_000, 2_000_000]);
      const flood = await context.exec("yes");
      expect([flood.exitCode, flood.stderr]).toEqual([137, expect.stringContaining("more than 64 MiB")]);
    });

    test("leave no process behind, after a time-out or in the background", async () => {
      const { context } = contextIn({}, { ...options, timeout: 5 });
      const sleeper = `sleep 1000.${title.length}${process.pid}`;
      expect(await context.exec(`${sleeper} & echo done`)).toMatchObject({ exitCode: 0, stdout: "done\n" });
      expect(await context.exec(`trap '' TERM; echo so far; ${sleeper} & wait`)).toMatchObject({
        exitCode: 124,
        stdout: "so far\n",
      });
      await expect.poll(() => processesNamed(sleeper)).toEqual([]);
    });

    test("get the given variables, and none of ours", async () => {
      vi.stubEnv("SERVICE_KEY", "ours");
      const { context } = contextIn({}, { ...options, env: { MODE: "a 'b' $c" } });
      expect((await context.exec('echo "$MODE/$SERVICE_KEY"')).stdout).toBe("a 'b' $c/\n");
    });

    test("end and reject when the signal aborts", async () => {
      const controller = new AbortController();
      const { context } = contextIn({}, { ...options, signal: controller.signal });
      await context.exec("true");
      const running = context.exec("sleep 1000");
      setTimeout(() => controller.abort(new Error("enough")), 200);
      await expect(running).rejects.toThrow("enough");
    });
  });
}

for (const { title, skip, options } of [docker, bubblewrap]) {
  describe.skipIf(skip)(`with the sandbox ${title}`, () => {
    test("only storeDiffAsync works, and it shows what the host and the commands changed", async () => {
      const base = {
        ".gitignore": "dist",
        edited: "a\n",
        removed: "a\n",
        "dir/moved": "a\n",
        same: "\0é",
        both: "a\n",
      };
      const { context, path } = contextIn(base, options);
      expect(() => context.storeDiff()).toThrow("storeDiffAsync");
      writeFiles(path, { both: "b\n", undone: "a\n" });
      await context.storeDiffAsync();
      expect(filesIn(context.diff)).toEqual(["both", "undone"]);

      const before = fingerprint(path);
      const edits = "echo b >edited; echo c >>both; rm removed undone; mv dir new; touch same; ln -s /etc/passwd link";
      await context.exec(`${edits}; mkdir dist; touch dist/out ':(top)a b'`);
      await context.storeDiffAsync();
      expect(filesIn(context.diff)).toEqual([
        ":(top)a b",
        "both",
        "dir/moved",
        "edited",
        "link",
        "new/moved",
        "removed",
      ]);
      expect(context.diff).toContain("-a\n+b\n+c\n");
      expect(context.diff).toContain("+/etc/passwd\n");
      expect(fingerprint(path)).toEqual(before);
    });

    test("the copy follows the host's files, and holds no .git or ignored file", async () => {
      const { path } = repositoryWith({ ".gitignore": ".env", "app/a": "1", "app/b/c": "1" });
      writeFiles(path, { ".env": "" });
      const context = new TestContext({ cwd: join(path, "app"), ...options });
      expect((await context.exec("cat a; echo kept >own; ls -A ..")).stdout).toBe("1.gitignore\napp\n");
      execFileSync("rm", ["-r", join(path, "app/b")]);
      writeFiles(path, { "app/a": "2", "app/b": "3" });
      expect((await context.exec("cat a b own")).stdout).toBe("23kept\n");
      await context.close();
      await expect(context.exec("true")).rejects.toThrow("closed");
    });

    test("commands come after the setup, whose files are no change, and have no network", async () => {
      const listener = createServer((socket) => socket.end());
      await once(listener.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void listener.close());
      const setting = { ...options, setup: "echo ready >installed.txt", setupNetwork: "none" };
      const { context } = contextIn({ "package.json": manifest("true") }, setting);
      const result = await context.exec(
        `cat installed.txt; node -e 'net.connect(${listener.address().port}, "127.0.0.1")'`,
      );
      expect(result).toMatchObject({ stdout: "ready\n", stderr: expect.stringContaining("ECONNREFUSED") });
      await context.storeDiffAsync();
      expect(context.diff).toBe("");
      await expect(contextIn({}, { ...setting, setup: "echo why; false" }).context.exec("true")).rejects.toThrow(
        "setup failed:\nwhy",
      );
    });
  });
}

import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Copy } from "../../src/project/copy.js";
import { RECORD_SETUP } from "../../src/project/copy-scripts.js";
import { openDockerWorkspace } from "../../src/sandbox/docker/workspace.js";
import { openLocalWorkspace } from "../../src/sandbox/local/workspace.js";
import { newRunId } from "../../src/support/run-id.js";
import { bubblewrap, docker } from "../support/sandboxes.js";

const LIST = `cd build && find . -mindepth 1 -type d -printf '%P/\\0' -o -type l -printf '%P link %l\\0' -o -perm -100 -printf '%P executable ' -exec cat {} \\; -printf '\\0' -o -printf '%P file ' -exec cat {} \\; -printf '\\0'`;

function treeOf(files) {
  const entries = Object.entries(files).map(([path, [kind, text]]) => ({
    path,
    kind,
    content: () => Promise.resolve(Buffer.from(text)),
  }));
  return { entries: () => Promise.resolve(entries) };
}

function listingOf(files) {
  const folders = (path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const lines = Object.entries(files).flatMap(([path, [kind, text]]) => [`${path} ${kind} ${text}`, ...folders(path)]);
  return [...new Set(lines)].sort();
}

async function copyIn(sandbox) {
  const settings = { runId: newRunId(), signal: new AbortController().signal, jobs: 1, images: {}, limits: {} };
  const workspace = await (sandbox === docker ? openDockerWorkspace : openLocalWorkspace)("node:24", settings);
  onTestFinished(() => workspace.close());
  const copy = new Copy(workspace);
  const run = (tree, script) => copy.run(tree, { script, timeoutMs: 60_000 });
  const list = async (tree, then = "") => {
    const { results } = await run(tree, `(${LIST}) >results/list; cd build; ${then}`);
    return results.get("list").split("\0").slice(0, -1).sort();
  };
  return { workspace, copy, run, list };
}

const PATHS = ["a", "b", "d", "d/a", "d/e/a", "-r f", "[id]/ü\\.js", "two\nlines", "node_modules/own.js"];
const MISCHIEF = [
  "",
  "echo more >>a",
  "rm -f b",
  "chmod +x b",
  "mv a moved",
  "mv b a",
  "cp -p a old-copy",
  "mkdir -p new/deep && touch new/deep/x && chmod 500 new/deep",
  "rm -rf d && ln -s /tmp d",
  "rm -rf a && mkdir a && touch a/x",
  "[ ! -f node_modules/own.js ] || echo more >>node_modules/own.js",
];
const anyFiles = fc
  .dictionary(
    fc.constantFrom(...PATHS),
    fc.tuple(fc.constantFrom("file", "file", "executable", "link"), fc.constantFrom("one", "two")),
    { minKeys: 1 },
  )
  .filter((files) => !("d" in files && ("d/a" in files || "d/e/a" in files)))
  // What a step writes in `node_modules` stays.
  .map((files) => ({ ...files, "node_modules/own.js": ["file", files["node_modules/own.js"]?.[1] ?? "one"] }));

for (const [sandbox, steps] of [
  [bubblewrap, 40],
  [docker, 6],
]) {
  test.skipIf(sandbox.skip)(`in ${sandbox.title}, a step sees its tree, whatever the last one did`, async () => {
    const { list } = await copyIn(sandbox);
    const history = fc.sample(fc.tuple(anyFiles, fc.constantFrom(...MISCHIEF)), { seed: 14, numRuns: steps });
    let before;
    for (const [files, mischief] of history) {
      expect(await list(treeOf(files), mischief), JSON.stringify(before)).toEqual(listingOf(files));
      before = [files, mischief];
    }
  });
}

describe.skipIf(bubblewrap.skip)("a switch of trees", () => {
  const files = { a: ["file", "one"], b: ["file", "one"], c: ["file", "one"] };
  const sentBy = (spy) =>
    spy.mock.calls.map(([step]) => step.files.flatMap(({ path }) => /(?:build|incoming)\/(.*)/.exec(path)?.[1] ?? []));

  test("takes one step, and sends only what differs", async () => {
    const { workspace, list } = await copyIn(bubblewrap);
    await list(treeOf(files));
    const spy = vi.spyOn(workspace, "run");
    await list(treeOf({ ...files, b: ["file", "two"] }), "echo more >>c");
    await list(treeOf(files));
    expect(sentBy(spy)).toEqual([["b"], ["b"], ["b", "c"]]);
  });

  test("leaves no bytecode, and nothing of a package that the setup compiled and the tree lacks", async () => {
    const { copy, run, list } = await copyIn(bubblewrap);
    const module = { "a.py": ["file", "v = 1"] };
    const setup = `cd build; python3 -c 'import a, d.b' || exit\n${RECORD_SETUP}`;
    const result = await run(treeOf({ ...module, "d/b.py": ["file", "v = 1"] }), setup);
    expect([result.exitCode, copy.afterSetup(result)]).toEqual([0, []]);
    expect(await list(treeOf(module))).toEqual(listingOf(module));
  });

  test("leaves npm's downloads, and clears the rest of the home", async () => {
    const { run } = await copyIn(bubblewrap);
    await run(treeOf(files), "mkdir -p home/.npm/_cacache; touch home/.npm/_cacache/a home/.npm/b");
    expect((await run(treeOf(files), "find home -type f")).output).toBe("home/.npm/_cacache/a\n");
  });

  test("leaves a home, where there was no setup", async () => {
    const { run } = await copyIn(bubblewrap);
    await run(treeOf(files), ":");
    expect((await run(treeOf(files), 'cd "$HOME"')).exitCode).toBe(0);
  });

  test("brings back the setup's files and modes, and drops a tool's notes", async () => {
    const { copy, run } = await copyIn(bubblewrap);
    const tree = treeOf(files);
    const setup = `cd build; mkdir -p out node_modules/.cache; echo fresh | tee db >out/x; chmod +x a\n${RECORD_SETUP}`;
    copy.afterSetup(await run(tree, setup));
    await run(tree, "cd build; echo used >db; rm -r out; touch node_modules/.cache/built");
    const { output } = await run(treeOf(files), "cd build; cat db out/x; ls node_modules/.cache; find a b -perm -100");
    expect(output).toBe("fresh\nfresh\na\n");
  });

  test("keeps what the setup made, in the temporary folder too, and undoes its edits", async () => {
    const { copy, run, list } = await copyIn(bubblewrap);
    const tree = treeOf(files);
    const setup = `cd build; printf made >made; printf more >>a; touch /tmp/made\n${RECORD_SETUP}`;
    expect(copy.afterSetup(await run(tree, setup))).toEqual(["a"]);
    expect(await list(tree, "touch /tmp/later")).toEqual(listingOf({ ...files, made: ["file", "made"] }));
    expect((await run(treeOf(files), "ls /tmp/made /tmp/later 2>/dev/null")).output).toBe("/tmp/made\n");
  });
});

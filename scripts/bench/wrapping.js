// The baseline for accuracy: find fences with a pattern, wrap each block in `try`, and look for a word in the output.
// Its faults are kept on purpose: only Python's first line is indented, and finding no block is a pass.
import pMap from "p-map";
import ts from "typescript";
import { run } from "./timing.js";

const WORD = "RAN_TO_ITS_END";
const CONFINED = "--rm -i --network none --cap-drop ALL --read-only --user 65534 --pids-limit 128 --memory 512m";
const IMAGES = { node: "node:24-slim", python3: "python:3.13-slim" };
const IN_FOLDER = 'cd /tmp && cat >"$0" && timeout -s KILL 15 "$1" "$0" </dev/null';

function blocksOf({ content, tests }) {
  const blocks = [...content.matchAll(/```(typescript|javascript|python)\n([^]*?)\n```/g)];
  return blocks.map(([, tag, code], index) => ({
    tag,
    code: [code.trim(), index === blocks.length - 1 && tests].filter(Boolean).join("\n"),
  }));
}

function wrap({ tag, code }) {
  if (tag === "python")
    return ["main.py", "python3", `try:\n  ${code}\n  print("${WORD}")\nexcept Exception:\n  raise SystemExit(1)`];
  const source = `try {\n${code}\nconsole.log("${WORD}");\n} catch { process.exit(1); }`;
  return [
    "main.js",
    "node",
    tag === "typescript" ? ts.transpile(source, { target: "es2022", module: "preserve" }) : source,
  ];
}

export function judgeByWrapping(records, { image, jobs }) {
  const passes = async (block) => {
    const [file, interpreter, input] = wrap(block);
    const container = [
      "docker",
      "run",
      ...CONFINED.split(" "),
      "--tmpfs",
      "/tmp:mode=1777",
      image ?? IMAGES[interpreter],
    ];
    const { code, stdout, stderr } = await run([...container, "sh", "-c", IN_FOLDER, file, interpreter], { input });
    return stdout.includes(WORD) || (code === 0 && stderr === "");
  };
  const judge = async (record) => {
    for (const block of blocksOf(record)) if (!(await passes(block))) return "failed";
    return "passed";
  };
  return pMap(records, judge, { concurrency: jobs });
}

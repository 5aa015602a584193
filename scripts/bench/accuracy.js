import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { check } from "../../dist/index.js";
import { printRow, printTable } from "./table.js";
import { judgeByWrapping } from "./wrapping.js";

export async function measureAccuracy(file, { sandboxes, image, pistonUrl, jobs, baseline }) {
  const lines = readFileSync(file, "utf8").split("\n");
  const records = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
  const unlabelled = records.findIndex(({ expected }) => expected === undefined);
  if (unlabelled !== -1) throw new Error(`Record ${unlabelled + 1} of ${file} has no "expected".`);
  // A publisher's verdict is about the tests alone.
  const gates = records.every(({ tests }) => tests) ? ["test-runner"] : ["response", "test-runner"];
  const responses = records.map((record, index) => ({ ...record, id: index }));

  printTable(`${basename(file)}, with ${gates.join(" and ")}`, [
    ...["Method", "Agree", "Passed wrongly", "Failed wrongly"],
    ...["Clean and passed", "Faulty and failed", "Inconclusive"],
  ]);
  const disagreements = [];
  for (const sandbox of sandboxes) {
    const report = await check({
      responses,
      gates,
      image,
      jobs,
      config: {},
      ...(await isolated(sandbox, { image, pistonUrl })),
    });
    const statuses = report.subjects.map(({ status }) => status);
    printRow([sandbox, ...figuresOf(records, statuses)]);
    const checks = report.gates.flatMap((gate) => gate.checks);
    for (const [index, status] of statuses.entries()) {
      const { id = index + 1, expected } = records[index];
      if ([expected].flat().includes(status)) continue;
      const why = checks.find((found) => found.subject === String(index) && found.status === status)?.message;
      disagreements.push(`- ${id} in ${sandbox}: ${status}, not ${expected}. ${JSON.stringify(why ?? "")}`);
    }
  }
  if (baseline && sandboxes.includes("docker"))
    printRow(["baseline: wrap in `try`", ...figuresOf(records, await judgeByWrapping(records, { image, jobs }))]);
  if (disagreements.length > 0) console.log(`\n${disagreements.join("\n")}`);
}

/** A corpus is untrusted, so it runs only where harmless code has shown the sandbox to isolate. */
async function isolated(sandbox, { image, pistonUrl }) {
  const options = { sandbox, pistonUrl: sandbox === "piston" ? pistonUrl : undefined };
  const responses = ["js", "py"].map((language) => ({ content: "x = 1", language }));
  const report = await check({ ...options, image, responses, gates: ["test-runner"], config: {} });
  if (report.status === "passed" && report.sandboxes.every((used) => used.isolated)) return options;
  throw new Error(`${sandbox} cannot isolate the corpus: ${report.notices[0] ?? report.gates[0].checks[0].message}`);
}

function figuresOf(records, statuses) {
  const rows = records.map(({ expected }, index) => ({ allowed: [expected].flat(), status: statuses[index] }));
  const share = (among, counts) => `${rows.filter(among).filter(counts).length} of ${rows.filter(among).length}`;
  const is = (wanted) => (row) => row.status === wanted;
  const forbids = (status) => (row) => !row.allowed.includes(status);
  const demands = (status) => (row) => row.allowed.join() === status;
  return [
    share(Boolean, ({ allowed, status }) => allowed.includes(status)),
    share(forbids("passed"), is("passed")),
    share(forbids("failed"), is("failed")),
    share(demands("passed"), is("passed")),
    share(demands("failed"), is("failed")),
    rows.filter(is("inconclusive")).length,
  ];
}

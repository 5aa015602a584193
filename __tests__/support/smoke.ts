import { beforeAll, expect, test } from "vitest";
import { checkProject } from "./projects.js";
import { warningsOf } from "./sandboxes.js";

export const lines = (...all) => `${all.join("\n")}\n`;

/** Runs the `smoke` gate alone. `findings` has a line for each failure and warning. */
export async function checkSmoke(options) {
  const report = await checkProject({ gates: ["smoke"], setup: "true", ...options });
  const failures = report.checks.filter(({ status }) => status === "failed" || status === "error");
  const all = [...failures, ...warningsOf(report).map((found) => ({ ...found, status: "warning" }))];
  const findings = all.map(({ status, reason, file, line }) => `${status} ${reason} ${file}:${line}`).sort();
  return { ...report, findings, messages: all.map(({ message }) => message).join("\n") };
}

/**
 * One test for each row of [title, { base, head, finds, loads }]. The rows make up one change, each in a folder of its
 * own, so that each fault sits beside other faults and honest work. `loads` has the outcome of loading a file.
 */
export function testRows(rows, { base: common = {}, ...options } = {}) {
  const folderOf = (index) => `part${index}/`;
  const filesOn = (side) =>
    Object.fromEntries(
      rows.flatMap(([, row], index) =>
        Object.entries(row[side] ?? {}).map(([path, text]) => [folderOf(index) + path, text]),
      ),
    );
  let report;
  beforeAll(async () => {
    report = await checkSmoke({ base: { ...common, ...filesOn("base") }, head: filesOn("head"), ...options });
  });
  test.each(rows.map(([title, row], index) => [title, row, folderOf(index)]))(
    "%s",
    (_title, { finds = [], loads = {} }, folder) => {
      const own = report.findings.filter((finding) => finding.includes(` ${folder}`));
      expect(own.map((finding) => finding.replace(folder, ""))).toEqual([finds].flat().sort());
      for (const [path, outcome] of Object.entries(loads)) {
        const load = report.checks.find(({ file, name }) => file === folder + path && name === "load");
        expect(load?.reason ?? load?.status, load?.message).toBe(outcome);
      }
    },
  );
}

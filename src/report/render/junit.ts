import XmlBuilder from "fast-xml-builder";
import { type Check, countByStatus, type GateResult, type Report } from "../report.js";
import { detailsOf, oneLine, withoutCommands } from "./parts.js";

const ELEMENTS = { error: "error", failed: "failure", inconclusive: "skipped", skipped: "skipped" } as const;

/** JUnit has no `inconclusive`. It becomes `skipped`, and never a pass. */
export function renderJunit(report: Report): string {
  // A run that never started has no gate, and must not look like an empty success.
  const gates = report.fault === undefined ? report.gates : [gateOfFault(report.fault)];
  const testsuite = gates.map(({ gate, checks, durationMs }) => ({
    "@name": gate,
    ...totals(checks),
    "@time": (durationMs / 1000).toFixed(3),
    testcase: checks.map(testCase),
  }));
  const builder = new XmlBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: { "@name": "runproof", ...totals(gates.flatMap(({ checks }) => checks)), testsuite },
  });
}

function totals(checks: readonly Check[]): object {
  const { failed, error, inconclusive, skipped } = countByStatus(checks);
  return { "@tests": checks.length, "@failures": failed, "@errors": error, "@skipped": inconclusive + skipped };
}

function testCase(check: Check): object {
  const { name, subject, file, line } = check;
  const place = {
    "@name": oneLine(name),
    "@classname": oneLine(subject),
    "@file": file && oneLine(file),
    "@line": line,
  };
  if (check.status === "passed") return place;
  const message = check.status === "inconclusive" ? `Inconclusive: ${check.message}` : check.message;
  const text = withoutCommands(detailsOf(check));
  return { ...place, [ELEMENTS[check.status]]: { "@type": check.reason, "@message": oneLine(message), "#text": text } };
}

function gateOfFault(message: string): Pick<GateResult, "gate" | "checks" | "durationMs"> {
  const place = { id: "runproof", name: "run", subject: "runproof" };
  return { gate: "runproof", checks: [{ ...place, status: "error", reason: "bad-report", message }], durationMs: 0 };
}

import type { Report } from "../report/report.js";

/** Joins the reports of shards into the one that a single run would give. It rejects where one is missing or not valid. */
export async function mergeReports(
  reports: readonly unknown[],
  options: { minPassRate?: number } = {},
): Promise<Report> {
  const [{ validateReport }, { joinReports }] = await Promise.all([
    import("../run/saved/saved.js"),
    import("../run/saved/merge.js"),
  ]);
  return joinReports(
    await Promise.all(reports.map((report, index) => validateReport(report, `Report ${index + 1}`))),
    options.minPassRate,
  );
}

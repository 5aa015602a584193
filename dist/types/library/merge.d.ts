import type { Report } from "../report/report.js";
/** Joins the reports of shards into the one that a single run would give. It rejects where one is missing or not valid. */
export declare function mergeReports(reports: readonly unknown[], options?: {
    minPassRate?: number;
}): Promise<Report>;

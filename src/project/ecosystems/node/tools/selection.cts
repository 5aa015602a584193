// Which tests a run is about, where that is not all. See project/results/protocol.ts.
import path = require("node:path");

const { RUNPROOF_ONLY, RUNPROOF_NAMES } = process.env;
const files = RUNPROOF_ONLY?.split("/");
const names = RUNPROOF_NAMES === undefined ? undefined : (JSON.parse(RUNPROOF_NAMES) as string[]);
const escaped = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

export = {
  files,
  names,
  includes: (file: string): boolean => files?.includes(path.parse(file).name) ?? true,
  includesName: (name: string): boolean => names?.includes(name.trim()) ?? true,
  /** For a framework that matches a test's name after those of its suites. */
  namePattern: names && `(^| )(${names.map(escaped).join("|")})\\s*$`,
};

// Which test files a run is about, where that is not all. See project/results/protocol.ts.
import path = require("node:path");

const names = process.env.RUNPROOF_ONLY?.split("/");

export = {
  names,
  includes: (file: string): boolean => names?.includes(path.parse(file).name) ?? true,
};

"use strict";
// Which test files a run is about, where that is not all. See project/results/protocol.ts.
const path = require("node:path");
const names = process.env.RUNPROOF_ONLY?.split("/");
module.exports = {
    names,
    includes: (file) => names?.includes(path.parse(file).name) ?? true,
};

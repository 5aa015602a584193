"use strict";
const fs = require("node:fs");
const nodeModule = require("node:module");
const path = require("node:path");
const ROOT = path.dirname(__dirname);
module.exports = function hideProbes() {
    const originalOf = (given) => {
        const inBuild = typeof given === "string" ? path.relative(path.join(ROOT, "build"), given) : "..";
        const original = path.join(ROOT, "results/unprobed", inBuild);
        const isProbed = !inBuild.startsWith("..") && fs.statSync(original, { throwIfNoEntry: false })?.isFile();
        return isProbed ? original : given;
    };
    for (const [owner, name] of [
        [fs, "readFileSync"],
        [fs, "readFile"],
        [fs.promises, "readFile"],
    ]) {
        const read = Reflect.get(owner, name);
        Reflect.set(owner, name, (file, ...rest) => read(originalOf(file), ...rest));
    }
    nodeModule.syncBuiltinESMExports();
};

"use strict";
// The parts of a test script that say nothing of single tests, and that take as long in each run of a few.
const fs = require("node:fs");
const path = require("node:path");
const recorder = require("./recorder.cjs");
const selection = require("./selection.cjs");
const LINTERS = "eslint|prettier|standard|xo|biome|oxlint|jshint|stylelint";
const LINTER = RegExp(`/node_modules/(?:@biomejs/)?(${LINTERS})/`);
const TYPE_CHECKER = /\/bin\/((?:vue-)?tsc)(?:\.js)?$/;
const MANAGER = /\/(npm-cli\.js|pnpm(\.[cm]?js)?|yarn(\.js)?)$/;
function isNeedlessCommand([program = "", ...args]) {
    // A tree with probes or mutants is not checked anyway.
    if (/^(vue-)?tsc$/.test(program))
        return recorder.isRecording && args.includes("--noEmit");
    if (program === "prettier")
        return args.some((arg) => /^(--check|-c|--list-different|-l)$/.test(arg));
    return LINTERS.split("|").includes(program);
}
/** A package manager takes longer to start than such a script then does. */
function isNeedlessScript(args) {
    const [[name = "", ...more], manifest] = [args[0] === "run" ? args.slice(1) : args, path.resolve("package.json")];
    if (more.length > 0 || !fs.existsSync(manifest))
        return false;
    const { scripts = {} } = module.require(manifest);
    const commands = [`pre${name}`, name, `post${name}`].flatMap((each) => scripts[each]?.split("&&") ?? []);
    const isNeedless = (command) => !/[;|&>\n`]|\$\(/.test(command) && isNeedlessCommand(command.trim().split(/\s+/));
    return name in scripts && commands.every(isNeedless);
}
module.exports = {
    isLinter: (script) => LINTER.test(script),
    /** Whether this process, which runs `script`, may end at once. */
    isNeedless(script) {
        if (selection.files === undefined)
            return false;
        const args = process.argv.slice(2);
        const callers = process.env.npm_lifecycle_script?.split(/[\s;&|]+/);
        if (MANAGER.test(script))
            return callers !== undefined && isNeedlessScript(args);
        const linter = LINTER.exec(script)?.[1];
        // A test may run a linter too.
        const program = linter === undefined ? TYPE_CHECKER.exec(script)?.[1] : callers?.find((word) => word === linter);
        return program !== undefined && isNeedlessCommand([program, ...args]);
    },
};

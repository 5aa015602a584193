"use strict";
// In a run of a few tests, an `npm run` within a script takes longer to start than they do. The outer one has set all up.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const selection = require("./selection.cjs");
module.exports = function runInnerScript(script) {
    const { env, argv } = process;
    const [verb, name = "", ...more] = argv.slice(2);
    const manifest = path.resolve("package.json");
    const isInner = script.endsWith("/npm-cli.js") && env.npm_package_json === manifest && env.npm_execpath === script;
    if (selection.files === undefined || !isInner || verb !== "run" || more.length > 0)
        return;
    const settings = path.join(env.npm_config_local_prefix ?? "", ".npmrc");
    if (fs.existsSync(settings) && fs.readFileSync(settings, "utf8").includes("script-shell"))
        return;
    const { scripts = {} } = module.require(manifest);
    const command = scripts[name];
    if (command === undefined || `pre${name}` in scripts || `post${name}` in scripts)
        return;
    const own = { ...env, npm_lifecycle_event: name, npm_lifecycle_script: command };
    const shell = env.npm_config_script_shell ?? "sh";
    process.exit(childProcess.spawnSync(shell, ["-c", command], { env: own, stdio: "inherit" }).status ?? 1);
};

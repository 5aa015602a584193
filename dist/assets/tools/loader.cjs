"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Preloaded to run a build folder's tests, and blocks that import a project. It needs no package.
const Module = require("node:module");
const url = require("node:url");
const threads = require("node:worker_threads");
const onEarlyExit = require("./early-exit.cjs");
const lookupsFor = require("./lookups.cjs");
const transpile = require("./transpile.cjs");
const internals = Module;
function serveRequire() {
    const { _extensions: extensions, _resolveFilename: resolve } = internals;
    const loadJavaScript = extensions[".js"];
    for (const extension of [".js", ".ts", ".tsx", ".cts", ".mts", ".jsx"]) {
        extensions[extension] = (module, file) => {
            if (!transpile.isOurs(file))
                return loadJavaScript?.(module, file);
            const { format, source } = transpile.load(file);
            module._compile(source, file, format);
        };
    }
    internals._resolveFilename = (specifier, importer, ...rest) => {
        try {
            return resolve.call(Module, specifier, importer, ...rest);
        }
        catch (error) {
            for (const { specifier: other, from } of lookupsFor(specifier, importer?.filename ?? "")) {
                try {
                    return from === undefined ? resolve.call(Module, other, importer) : Module.createRequire(from).resolve(other);
                }
                catch {
                    // The first error is the one that names what the code asked for.
                }
            }
            throw error;
        }
    };
}
if (threads.isMainThread && !process.execArgv.includes("--test")) {
    serveRequire();
    Module.register("./loader-hooks.mjs", url.pathToFileURL(__filename));
    // Under the gate, the preload watches for this.
    if (process.env.NODE_TEST_CONTEXT && process.env.RUNPROOF_GATE === undefined)
        onEarlyExit((error) => console.error(error));
}

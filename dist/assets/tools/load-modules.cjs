"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Loads the modules that its standard input asks for, and writes how each went to file descriptor 3.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const Module = require("node:module");
const net = require("node:net");
const path = require("node:path");
const url = require("node:url");
const util = require("node:util");
const compiledLoader = require("./load-compiled.cjs");
const top = path.join(process.env.RUNPROOF_ROOT ?? "", "build");
const { details } = JSON.parse(fs.readFileSync(process.argv[2] ?? "", "utf8"));
const requests = JSON.parse(fs.readFileSync(0, "utf8"));
const loadCompiled = compiledLoader(top, details.modules);
// The modules may replace these.
const [{ writeSync }, exit, wait] = [fs, process.exit.bind(process), setImmediate];
const stringify = JSON.stringify.bind(JSON);
let reachedOut = false;
function say(outcome) {
    writeSync(3, `${stringify({ ...outcome, reachedOut })}\n`);
}
function stop(end, error) {
    say({ end, error: error === undefined ? undefined : describe(error) });
    return exit(0);
}
function describe(error) {
    const { name, message, stack, code, requireStack } = Object(error);
    const text = typeof message === "string" ? message : util.inspect(error);
    const frames = String(stack).match(/(file:\/\/)?\/[^\n()]*?:\d+(?=(:\d+)?\)?$)/gm) ?? [];
    const isMissing = typeof code === "string" && /MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT/.test(code);
    return {
        name: typeof name === "string" ? name : "Error",
        message: text.replace(/\nRequire stack:[^]*/, "").slice(0, 2000),
        code: typeof code === "string" ? code : undefined,
        stack: frames
            .filter((frame) => !frame.includes(__dirname) && fs.existsSync(frame.replace(/^file:\/\/|:\d+$/g, "").replaceAll("%20", " ")))
            .map((frame) => `at ${frame}`)
            .join("\n"),
        missing: isMissing ? /'([^']+)'/.exec(text)?.[1] : undefined,
        importer: /imported from (.+)/.exec(text)?.[1] ?? (Array.isArray(requireStack) ? String(requireStack[0]) : undefined),
    };
}
/** Runs `check` before each call of some of an object's functions. */
function watch(owner, names, check) {
    const functions = owner;
    for (const name of names)
        functions[name] = new Proxy(functions[name] ?? (() => undefined), {
            apply(target, self, args) {
                check(args);
                return Reflect.apply(target, self, args);
            },
        });
}
/** A script does its work as it loads. It must not reach a service, or harm the packages that later steps need. */
function guard() {
    const reachOut = () => void (reachedOut = true);
    watch(globalThis, ["fetch"], reachOut);
    net.Socket.prototype.connect = function refuse() {
        reachOut();
        Object.assign(this, { connecting: true });
        wait(() => this.destroy(Object.assign(new Error("connect ENETUNREACH"), { code: "ENETUNREACH" })));
        return this;
    };
    watch(childProcess, ["exec", "execSync", "execFile", "execFileSync", "spawn", "spawnSync", "fork"], () => stop("acts"));
    const keepPackages = ([target]) => {
        if (/node_modules(?!\/\.)/.test(String(target)))
            stop("acts");
    };
    watch(fs, ["rm", "rmSync", "rmdir", "rmdirSync", "unlink", "unlinkSync"], keepPackages);
    watch(fs.promises, ["rm", "rmdir", "unlink"], keepPackages);
    Module.syncBuiltinESMExports();
    process.exit = () => stop("exited", new Error("It calls process.exit()."));
    process.on("uncaughtException", (error) => stop("threw", error));
}
async function load(file) {
    const filename = path.join(top, file);
    // It is imported, so a file that asks whether it is the main program finds that it is not.
    process.argv.splice(1, Infinity, __filename);
    if (details.entries.includes(file))
        loadCompiled(file);
    else
        await import(url.pathToFileURL(filename).href);
}
async function answer({ file, after, specifier, names = [] }) {
    if (specifier !== undefined) {
        const exported = Object(Module.createRequire(path.join(top, file))(specifier));
        return { end: "loaded", lacks: names.filter((name) => name !== "default" && !(name in exported)) };
    }
    if (after !== undefined)
        await load(after);
    await load(file);
    // A rejection that nothing handles is reported after this turn of the event loop.
    await new Promise((resolve) => wait(resolve));
    return { end: "loaded" };
}
async function main() {
    Error.stackTraceLimit = 50;
    guard();
    for (const request of requests)
        say(await answer(request));
    exit(0);
}
main().catch((error) => stop("threw", error ?? "undefined"));

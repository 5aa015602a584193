"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Loaded into every Node process of a test command, however its scripts are chained. Where the process is a test
// framework's, it adds our reporter.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const threads = require("node:worker_threads");
const addedFlags = require("./added-flags.cjs");
const followAva = require("./ava.cjs");
const onEarlyExit = require("./early-exit.cjs");
const events = require("./events.cjs");
const needless = require("./needless.cjs");
const recordTapFile = require("./node-tap.cjs");
const followTests = require("./node-test-progress.cjs");
const tryMutantsOnFile = require("./node-test-trials.cjs");
const recorder = require("./recorder.cjs");
const run = require("./run.cjs");
const selection = require("./selection.cjs");
const SerialRun = require("./serial-run.cjs");
const awaitTape = require("./tape.cjs");
const Trials = require("./trials.cjs");
const hideProbes = require("./unprobed.cjs");
const uvu = require("./uvu.cjs");
const { env, argv, execArgv } = process;
const tool = (name) => path.join(__dirname, name);
const NODE_REPORTER = `--test-reporter=${tool("node-test.mjs")}`;
const RUNS_NO_TESTS = /^(--(version|help|clearCache|listTests|showConfig|init|list-\w+)|-[hV])$/;
const AVA = /\/ava\/(entrypoints\/)?cli\.m?js$/;
const TAP = /\/(tap\/(bin\/run\.js|dist\/esm\/run\.mjs)|@tapjs\/run\/dist\/esm\/index\.js)$/;
const UVU = /\/uvu\/bin\.js$/;
/** Early versions take `--coverage.enabled=false` for a text, which switches it on. */
const NO_VITEST_COVERAGE = "--no-coverage.enabled";
const selected = selection.files?.map((name) => `${name}.`) ?? [];
const FRAMEWORKS = [
    {
        script: /\/vitest\/(vitest\.mjs|dist\/cli\.m?js)$/,
        flags: (script) => [
            ...unlessGiven("--reporter", "default"),
            `--reporter=${tool("node_modules/vitest.mjs")}`,
            ...(vitestCanBail(script) ? withoutBail() : []),
            ...named(),
            ...forTrials(/^--(no-)?(coverage|file-?parallelism)/i, "--no-file-parallelism", NO_VITEST_COVERAGE),
            ...forInputs(/^--(no-)?coverage(\.enabled)?(=|$)/, NO_VITEST_COVERAGE),
            ...selected,
        ],
    },
    {
        script: /\/jest(-cli)?\/bin\/jest\.js$|\/react-scripts\/scripts\/test\.js$/,
        flags: () => [
            ...unlessGiven("--reporters", "default"),
            `--reporters=${tool("jest.cjs")}`,
            "--testLocationInResults",
            ...withoutBail(),
            ...named(),
            ...forTrials(/^(--(maxWorkers|runInBand|forceExit)|-[wi])(=|$)/, "--runInBand", "--forceExit", "--coverage=false"),
            ...forInputs(/^--(coverage|forceExit)(=|$)/, "--forceExit", "--coverage=false"),
            ...selected.map((part) => part.replace(/[^\w/-]/g, "\\$&")),
        ],
    },
    { script: /\/mocha\/bin\/_?mocha(\.c?js)?$/, flags: () => [`--reporter=${tool("mocha.cjs")}`] },
];
function unlessGiven(flag, value) {
    return argv.some((arg) => arg.split("=")[0] === flag) ? [] : [`${flag}=${value}`];
}
/** Before 0.31 it refuses the flag. */
function vitestCanBail(script) {
    const { version } = module.require(script.replace(/(dist\/)?[^/]*$/, "package.json"));
    return !/^0\.([12]?\d|30)\./.test(version);
}
/** An old failure must not keep the later tests from running. */
function withoutBail() {
    addedFlags.drop(/^(--bail|-b)(=|$)/);
    return ["--bail=0"];
}
/** There is one switch for mutants, so one file runs at a time. */
function forTrials(opposite, ...flags) {
    if (Trials.areWanted)
        addedFlags.drop(opposite);
    return Trials.areWanted ? flags : [];
}
function forInputs(opposite, ...flags) {
    if (recorder.hasInputs)
        addedFlags.drop(opposite);
    return recorder.hasInputs ? flags : [];
}
function named() {
    const pattern = argv.includes("-t") ? undefined : selection.namePattern;
    return pattern === undefined ? [] : unlessGiven("--testNamePattern", pattern);
}
function mainScript() {
    // Before version 15, nyc starts each program through a script of its own.
    const isWrapped = argv[1]?.includes("/.node-spawn-wrap-");
    try {
        return fs.realpathSync((isWrapped ? argv.slice(2).find((arg) => !arg.startsWith("-")) : argv[1]) ?? "");
    }
    catch {
        return "";
    }
}
function forgetPreload() {
    // node-tap quotes the flag too.
    const given = env.NODE_OPTIONS?.replaceAll('"--require"', "--require") ?? "";
    env.NODE_OPTIONS = given.replace(`--require "${__filename}"`, "").trim();
}
/** Node reads its reporters before any preload, so it has to start again. */
function restartWithReporter() {
    const flags = [...execArgv, ...(env.NODE_OPTIONS ?? "").split(" ")];
    const has = (name) => flags.some((flag) => flag.split("=")[0] === name);
    const toStdout = "--test-reporter-destination=stdout";
    const own = [
        ...(has("--test-reporter") ? [] : ["--test-reporter=spec"]),
        ...(has("--test-reporter-destination") ? [] : [toStdout]),
        ...(has("--test-name-pattern") || !selection.namePattern ? [] : [`--test-name-pattern=${selection.namePattern}`]),
    ];
    // A forced exit waits for each destination, so ours has one to itself.
    const args = [...execArgv, ...own, NODE_REPORTER, "--test-reporter-destination=stderr", ...argv.slice(1)];
    const { status } = childProcess.spawnSync(process.execPath, args, { stdio: "inherit" });
    process.exit(status ?? 1);
}
/** For a framework that cannot repeat a test for each mutant. They all get a fresh process. */
function beginWithoutTrials(folder) {
    if (Trials.areWanted)
        process.exit(0);
    run.begin(folder);
    forgetPreload();
}
/** uvu and tape are libraries that any script may load, so the run begins when one of them is. */
function awaitLibraries(folder, script) {
    let serial;
    const begin = () => {
        if (serial)
            return serial;
        beginWithoutTrials(folder);
        const write = events.claim();
        write({ event: "start" });
        return (serial = new SerialRun(write));
    };
    uvu.onLoad(() => uvu.followSuites(begin()));
    awaitTape(begin);
    if (UVU.test(script))
        uvu.loadFilesApart(begin(), script);
}
/** The text of a script of the project's own. */
function sourceOf(script) {
    return /^(?!.*\/node_modules\/).*\.[cm]?[jt]s$/.test(script) ? fs.readFileSync(script, "utf8") : "";
}
function attach(folder) {
    const script = mainScript();
    if (needless.isNeedless(script))
        process.exit(0);
    if (recorder.isRecording && needless.isLinter(script))
        hideProbes();
    const framework = FRAMEWORKS.find((candidate) => candidate.script.test(script));
    const runsNoTests = argv.some((arg) => RUNS_NO_TESTS.test(arg));
    if (runsNoTests && (framework ?? [AVA, TAP, UVU].some((command) => command.test(script))))
        return;
    if (framework) {
        if (/^(bench|list|init)$/.test(argv[2] ?? ""))
            return;
        events.writerTo(run.begin(folder))({ event: "start" });
        forgetPreload();
        addedFlags.add(framework.flags(script));
    }
    else if (AVA.test(script)) {
        beginWithoutTrials(folder);
        followAva(script);
    }
    else if (TAP.test(script)) {
        run.begin(folder);
        delete env.RUNPROOF_EVENTS;
        env.RUNPROOF_TAP = folder;
        addedFlags.add(["--no-bail"]);
    }
    else if (execArgv.includes("--test")) {
        events.writerTo(run.begin(folder))({ event: "start" });
        restartWithReporter();
    }
    else if (sourceOf(script).includes("node:test")) {
        run.begin(folder);
        restartWithReporter();
    }
    else if (/(\brequire\(|\bfrom )["']tap["']/.test(sourceOf(script))) {
        watchTapFile(run.begin(folder));
    }
    else
        awaitLibraries(folder, script);
}
function watchTapFile(eventsPath) {
    delete env.RUNPROOF_TAP;
    delete env.RUNPROOF_EVENTS;
    forgetPreload();
    recordTapFile(mainScript(), eventsPath);
}
function watchTestFile() {
    if (env.NODE_TEST_CONTEXT && !selection.includes(argv[1] ?? ""))
        process.exit(0);
    // Where the file runs without `--test`, the reporter is in this process and still needs the variable.
    const write = env.NODE_TEST_CONTEXT ? events.claim() : events.writerTo(env.RUNPROOF_EVENTS);
    forgetPreload();
    if (Trials.areWanted)
        tryMutantsOnFile();
    const file = argv[1] ?? "";
    followTests(file, write);
    onEarlyExit((error) => write({ event: "cut", file, message: error.message, stack: error.stack }));
}
if (recorder.isRecording && !("getBuiltinModule" in process)) {
    Object.assign(process, { getBuiltinModule: require });
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ""} --require "${tool("builtin-modules.cjs")}"`;
}
if (recorder.hasInputs) {
    module.require("./confine.cjs");
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ""} --require "${tool("confine.cjs")}"`;
}
if (threads.isMainThread) {
    const runsTestFile = env.NODE_TEST_CONTEXT ?? (execArgv.includes(NODE_REPORTER) && !execArgv.includes("--test"));
    if (env.RUNPROOF_RESULTS)
        attach(env.RUNPROOF_RESULTS);
    else if (env.RUNPROOF_TAP && env.TAP_CHILD_ID)
        watchTapFile(run.pathIn(env.RUNPROOF_TAP));
    else if (env.RUNPROOF_EVENTS && runsTestFile)
        watchTestFile();
}

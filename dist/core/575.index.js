export const id = 575;
export const ids = [575,424];
export const modules = {

/***/ 2328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ languageScript)
/* harmony export */ });
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7373);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2141);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(531);



/** Runs a file of tests in a workspace. `file` is its path within the build folder. */
function languageScript({ testCommand, env }, file) {
    const paths = {
        "{file}": `build/${file}`,
        "{build_dir}": "build",
        "{tools}": "tools",
    };
    const word = (text) => text
        .split(/(\{(?:file|build_dir|tools)\})/)
        .filter(Boolean)
        .map((part) => (Object.hasOwn(paths, part) ? `${_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .D}/${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(paths[part] ?? "")}` : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(part)))
        .join("") || "''";
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(...Object.entries(env).map(([name, value]) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .isPathList */ .YE)(name, value) ? (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .prepend */ .Hs)(name, word(value)) : `export ${name}=${word(value)}`), testCommand.map(word).join(" "));
}


/***/ }),

/***/ 531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ROOT),
/* harmony export */   c: () => (/* binding */ DEFAULT_TIMEOUT)
/* harmony export */ });
/* harmony import */ var _sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3443);

/** The workspace's root, as a word of a script. */
const ROOT = `"$${_sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT_VARIABLE */ .U4}"`;
const DEFAULT_TIMEOUT = 900;


/***/ }),

/***/ 1575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTestFile: () => (/* binding */ runTestFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _change_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6088);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2635);
/* harmony import */ var _sandbox_docker_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(424);
/* harmony import */ var _sandbox_workspace_limited_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);
/* harmony import */ var _support_assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9735);
/* harmony import */ var _support_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8053);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5921);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8620);
/* harmony import */ var _support_scratch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6678);
/* harmony import */ var _language_script_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2328);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2141);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(531);
/* harmony import */ var _results_limits_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(555);
/* harmony import */ var _tool_files_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1452);
// How TestRunner runs one file of tests.















const NOT_FOUND = 127;
async function runTestFile(folder, file, language, config) {
    const timeoutMs = (config.timeout ?? _plan_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFAULT_TIMEOUT */ .c) * 1000;
    const run = config.sandbox && config.sandbox !== "local" ? runInDocker : runHere;
    const { exitCode, output, stoppedBy } = await run(folder, file, language, { ...config, timeoutMs });
    const note = stoppedBy ? `\nThe tests ${(0,_results_limits_js__WEBPACK_IMPORTED_MODULE_12__/* .limitReached */ .C)(stoppedBy, timeoutMs)}.` : "";
    return { success: exitCode === 0, output: output + note, returnCode: exitCode ?? -1 };
}
function notFound({ testCommand: [program] }) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .RunproofError */ .i9(`The command ${String(program)} was not found.`, "Install it, or change the language's test command.");
}
async function runHere(folder, file, language, { timeoutMs, signal }) {
    const values = { file, build_dir: folder, tools: (0,_support_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q$)("tools") };
    const env = (0,_support_command_js__WEBPACK_IMPORTED_MODULE_5__/* .hostEnvironment */ .mI)();
    for (const [name, value] of Object.entries(language.env))
        env[name] = [(0,_languages_js__WEBPACK_IMPORTED_MODULE_10__/* .fill */ .GS)(value, values), (0,_languages_js__WEBPACK_IMPORTED_MODULE_10__/* .isPathList */ .YE)(name, value) && process.env[name]].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    const command = language.testCommand.map((word) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_10__/* .fill */ .GS)(word, values));
    return (0,_sandbox_workspace_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runLimited */ .O)({ command, env }, { timeoutMs, signal }).catch((error) => {
        throw (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$N)(error) === "ENOENT" ? notFound(language) : error;
    });
}
async function runInDocker(folder, file, language, conditions) {
    const { timeoutMs, sandboxImage, image = sandboxImage, signal = new AbortController().signal } = conditions;
    const { images } = (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_14__/* .resolveConfig */ .p)({}, { image });
    const entries = await (0,_change_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .diskTree */ .cF)(folder, () => (0,_change_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .GG)(folder, (path) => path === ".git")).entries();
    const workspace = await (0,_sandbox_docker_workspace_js__WEBPACK_IMPORTED_MODULE_2__.openDockerWorkspace)(images[(0,_languages_js__WEBPACK_IMPORTED_MODULE_10__/* .runtimeOf */ .GV)(language)], {
        images,
        jobs: 1,
        runId: (0,_support_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .newRunId */ .F$)(),
        signal,
    });
    try {
        const script = (0,_language_script_js__WEBPACK_IMPORTED_MODULE_9__/* .languageScript */ .U)(language, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .displayPath */ .G)(folder, file));
        const files = [
            ...(0,_tool_files_js__WEBPACK_IMPORTED_MODULE_13__/* .toolFiles */ .w)(script.includes("loader.cjs")),
            ...entries.map((entry) => ({ ...entry, path: `build/${entry.path}` })),
        ];
        const ending = await workspace.run({ files, script, timeoutMs });
        if (ending.exitCode === NOT_FOUND && ending.output.includes(`${String(language.testCommand[0])}: not found`))
            throw notFound(language);
        return ending;
    }
    finally {
        await workspace.close();
    }
}


/***/ }),

/***/ 1452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ toolFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var _sandbox_workspace_archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(348);
/* harmony import */ var _support_assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9735);




/** For a script that sets NODE_OPTIONS, and so drops our preload. */
const NODE_SHIM = `#!/bin/sh
case $NODE_OPTIONS in
*tools/preload.cjs*) ;;
*) [ -z "$RUNPROOF_RESULTS" ] || export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS" ;;
esac
exec "$RUNPROOF_NODE" "$@"
`;
function asset(path) {
    return { path, kind: "file", content: () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,_support_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)(path)) };
}
/** Our reporters and helpers. They go in with every step, so that no earlier step can have changed them. */
function toolFiles(withCompiler) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_support_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)("tools"), { recursive: true, encoding: "utf8" }).filter((name) => /\.(py|[cm]js)$/.test(name));
    return [
        ...names.map((name) => asset(`tools/${name.replaceAll("\\", "/")}`)),
        { ...(0,_sandbox_workspace_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textEntry */ .C5)("tools/bin/node", NODE_SHIM), kind: "executable" },
        ...(withCompiler ? [asset("typescript/typescript.cjs")] : []),
    ];
}


/***/ }),

/***/ 424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openDockerWorkspace: () => (/* binding */ openDockerWorkspace)
/* harmony export */ });
/* harmony import */ var _support_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8053);
/* harmony import */ var _workspace_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5270);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3443);
/* harmony import */ var _container_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7882);
/* harmony import */ var _docker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2873);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8351);






const ROOT = "/app";
/** A volume, and a container for each step. */
async function openDockerWorkspace(image, settings) {
    const { runId, signal, setupNetwork = "bridge" } = settings;
    await (0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .requireLinuxDaemon */ .Uc)(signal);
    await (0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .requireImage */ .rt)(image, signal);
    const [files, temporary] = [(0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .newName */ .o)(runId), (0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .newName */ .o)(runId)];
    const mount = (volume, path, ...options) => [
        "--mount",
        [`type=volume,src=${volume},dst=${path},volume-label=${_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .RUN_LABEL */ .jQ}=${runId}`, ...options].join(),
    ];
    const flags = [
        // A new volume is root's, until it takes the mode of a folder that everyone may write to.
        mount(files, "/var/tmp"),
        mount(files, ROOT, "volume-nocopy"),
        mount(temporary, "/tmp"),
        ["--init", "--shm-size", "512m"],
    ].flat();
    const programs = (0,_docker_js__WEBPACK_IMPORTED_MODULE_4__/* .containerPool */ .w)({ ...settings, images: { node: image, python: image } }, { mount: mount(files, ROOT, "volume-nocopy", "readonly"), python: `${ROOT}/venv/bin/python` });
    const steps = new _workspace_step_js__WEBPACK_IMPORTED_MODULE_1__/* .Steps */ .g(ROOT, (command, step) => {
        const name = (0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .newName */ .o)(runId);
        const network = step.network ? setupNetwork : "none";
        return {
            command: (0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .containerCommand */ .j)({ name, runId, image, network, ..._workspace_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE_LIMITS */ .Ty, flags, command }),
            env: (0,_support_command_js__WEBPACK_IMPORTED_MODULE_0__/* .toolEnvironment */ .uQ)(),
            hasOwnCgroup: true,
            remove: () => (0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .removeContainers */ .Dn)([name]),
        };
    }, signal);
    return {
        name: "docker",
        root: ROOT,
        programs,
        run: steps.run,
        runCommand: steps.runCommand,
        async close() {
            await Promise.all([steps.idle, programs.close()]);
            await (0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .removeVolumes */ .Oc)([files, temporary]);
        },
    };
}


/***/ }),

/***/ 348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ textEntry),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   YH: () => (/* binding */ archiveOf)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6118);


/** Read together, which takes one git process. */
const FILES_AT_ONCE = 500;
function textEntry(path, text) {
    return { path, kind: "file", content: () => Promise.resolve(Buffer.from(text)) };
}
function archiveOf(entries) {
    const archive = (0,tar_stream__WEBPACK_IMPORTED_MODULE_1__.pack)();
    const fill = async () => {
        for (let start = 0; start < entries.length; start += FILES_AT_ONCE) {
            const batch = entries.slice(start, start + FILES_AT_ONCE);
            const contents = await Promise.all(batch.map((entry) => entry.content()));
            for (const [index, { path: name, kind }] of batch.entries()) {
                const content = Buffer.from(contents[index] ?? []);
                await new Promise((resolve, reject) => {
                    const done = (error) => (error ? reject(error) : resolve());
                    if (kind === "link")
                        archive.entry({ name, type: "symlink", linkname: content.toString() }, done);
                    else
                        archive.entry({ name, mode: kind === "executable" ? 0o755 : 0o644 }, content, done);
                });
            }
        }
        archive.finalize();
    };
    fill().catch((error) => archive.destroy(error));
    return node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(archive, { objectMode: false });
}
/** The regular files of an untrusted archive. Nothing of it touches the disk. */
async function textsIn(archive) {
    const texts = new Map();
    const reader = (0,tar_stream__WEBPACK_IMPORTED_MODULE_1__.extract)();
    reader.end(archive);
    for await (const entry of reader) {
        const chunks = [];
        for await (const chunk of entry)
            chunks.push(chunk);
        if (entry.header.type === "file")
            texts.set(entry.header.name.replace(/^\.\//, ""), Buffer.concat(chunks).toString());
    }
    return texts;
}


/***/ }),

/***/ 5270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Steps)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7373);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(109);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(348);
/* harmony import */ var _limited_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3443);






// Files come in as an archive on standard input, and results leave as one on standard output. So a step needs no
// mount of the host's, and an image needs only `sh` and `tar`.
const START = `
cd "$1" && rm -rf results && mkdir -p build home results && tar -xmf - || exit 125
${_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_VARIABLE */ .U4}=$1 HOME=$1/home sh step.sh </dev/null`;
const MEMORY_EVENTS = "cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control";
const OUT_OF_MEMORY = /\boom_kill [1-9]/;
const WITH_RESULTS = `${START} >&2
code=$?
mkdir -p results && echo $code >results/.exit
${MEMORY_EVENTS} >results/.memory 2>/dev/null
tar -cf - -C results .`;
/** Without it, an exit code is the sandbox's own. */
const END_MARK = "runproof-step-ended";
const WITH_STREAMS = `${START}
code=$?
echo ${END_MARK} $(${MEMORY_EVENTS} 2>/dev/null) >&2
exit $code`;
/** Runs the steps of one workspace. */
class Steps {
    root;
    launch;
    signal;
    /** Settles when the latest step has ended. */
    idle = Promise.resolve();
    constructor(root, launch, signal) {
        this.root = root;
        this.launch = launch;
        this.signal = signal;
    }
    run = async (step) => {
        const invocation = this.launch(["sh", "-c", WITH_RESULTS, "step", this.root], step);
        const chunks = [];
        const { output, ...ending } = await this.watch((0,_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runLimited */ .O)(invocation, { ...this.conditionsOf(step), onStdout: (chunk) => chunks.push(chunk) }));
        if (ending.stoppedBy !== null)
            return { ...ending, output, results: new Map() };
        const results = await (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textsIn */ .Ej)(Buffer.concat(chunks)).catch(() => new Map());
        const exitCode = Number.parseInt(results.get(".exit") ?? "");
        if (Number.isNaN(exitCode))
            throw brokeDown((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(output) || `it ended with code ${String(ending.exitCode)}`);
        const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && OUT_OF_MEMORY.test(results.get(".memory") ?? "");
        return { exitCode, output, stoppedBy: ranOut ? "memory" : null, results };
    };
    runCommand = async (step) => {
        const invocation = this.launch(["sh", "-c", WITH_STREAMS, "step", this.root], step);
        const ending = await this.watch((0,_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runApart */ .e)(invocation, this.conditionsOf(step)));
        const { exitCode, stderr, stoppedBy } = ending;
        if (stoppedBy !== null)
            return ending;
        const mark = stderr.lastIndexOf(END_MARK);
        if (mark === -1)
            throw brokeDown((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(stderr) || `it ended with code ${exitCode}`);
        const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && OUT_OF_MEMORY.test(stderr.slice(mark));
        return { ...ending, stderr: stderr.slice(0, mark), stoppedBy: ranOut ? "memory" : null };
    };
    conditionsOf(step) {
        const { files = [], script: text, network, timeoutMs } = step;
        const input = (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveOf */ .YH)([...files, (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textEntry */ .C5)("step.sh", (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .script */ .K$)(network && (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .exportsOf */ .v1)(proxies()), text))]);
        return { timeoutMs, signal: this.signal, input };
    }
    watch(running) {
        this.idle = running.catch(() => undefined);
        return running.catch((error) => {
            throw error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9 || this.signal.aborted ? error : brokeDown((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
        });
    }
}
function brokeDown(cause) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9(`The sandbox broke down: ${cause}`, "Run `runproof doctor`. An image needs `sh` and `tar`.");
}
/** A proxy with a password in its address stays outside. */
function proxies() {
    const given = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
    return Object.fromEntries(given.flatMap(([name, value]) => (value && !value.includes("@") ? [[name, value]] : [])));
}


/***/ }),

/***/ 7373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ prepend),
/* harmony export */   K$: () => (/* binding */ script),
/* harmony export */   N9: () => (/* binding */ asStep),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   v1: () => (/* binding */ exportsOf)
/* harmony export */ });
/** One word for a POSIX shell, whatever it holds. */
function quote(word) {
    return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function commandLine(words) {
    return words.map(quote).join(" ");
}
/** Joins the lines that are there. */
function script(...lines) {
    return lines.filter(Boolean).join("\n");
}
function exportsOf(env) {
    return script(...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`));
}
/** `word` is shell text. */
function prepend(name, word) {
    return `export ${name}=${word}"\${${name}:+:$${name}}"`;
}
/** Runs a user's command as a workflow step would: in bash if there is one, until the first failure. */
function asStep(command) {
    return `(set -- ${quote(command)}; command -v bash >/dev/null && exec bash -eo pipefail -c "$1"; exec sh -ec "$1")`;
}


/***/ })

};

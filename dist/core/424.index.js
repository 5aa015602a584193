export const id = 424;
export const ids = [424];
export const modules = {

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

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

/***/ 555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ limitReached)
/* harmony export */ });
/* harmony import */ var _sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3443);

function limitReached(cause, timeoutMs) {
    return {
        time: `timed out after ${timeoutMs / 1000} s`,
        memory: `used more than ${_sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKSPACE_LIMITS */ .Ty.memoryMb} MB of memory`,
        output: `printed more than ${_sandbox_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_OUTPUT_BYTES */ .$q / 1024 / 1024} MiB of output`,
    }[cause];
}


/***/ }),

/***/ 1575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTestFile: () => (/* binding */ runTestFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _change_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6088);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2635);
/* harmony import */ var _sandbox_docker_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(424);
/* harmony import */ var _sandbox_workspace_limited_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);
/* harmony import */ var _support_assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9735);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5921);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8620);
/* harmony import */ var _support_scratch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6678);
/* harmony import */ var _language_script_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2328);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2141);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(531);
/* harmony import */ var _results_limits_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(555);
/* harmony import */ var _tool_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1452);
// How TestRunner runs one file of tests.














/** What it takes to find and start a program. */
const INHERITED = ["PATH", "HOME", "LANG", "TMPDIR", "PYENV_ROOT", "PYENV_VERSION", "SystemRoot", "PATHEXT"];
const NOT_FOUND = 127;
async function runTestFile(folder, file, language, config) {
    const timeoutMs = (config.timeout ?? _plan_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_TIMEOUT */ .c) * 1000;
    const run = config.sandbox && config.sandbox !== "local" ? runInDocker : runHere;
    const { exitCode, output, stoppedBy } = await run(folder, file, language, { ...config, timeoutMs });
    const note = stoppedBy ? `\nThe tests ${(0,_results_limits_js__WEBPACK_IMPORTED_MODULE_11__/* .limitReached */ .C)(stoppedBy, timeoutMs)}.` : "";
    return { success: exitCode === 0, output: output + note, returnCode: exitCode ?? -1 };
}
function notFound({ testCommand: [program] }) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RunproofError */ .i9(`The command ${String(program)} was not found.`, "Install it, or change the language's test command.");
}
async function runHere(folder, file, language, { timeoutMs, signal }) {
    const values = { file, build_dir: folder, tools: (0,_support_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q$)("tools") };
    const env = {};
    for (const name of INHERITED)
        if (process.env[name])
            env[name] = process.env[name];
    for (const [name, value] of Object.entries(language.env))
        env[name] = [(0,_languages_js__WEBPACK_IMPORTED_MODULE_9__/* .fill */ .GS)(value, values), (0,_languages_js__WEBPACK_IMPORTED_MODULE_9__/* .isPathList */ .YE)(name, value) && process.env[name]].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);
    const command = language.testCommand.map((word) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_9__/* .fill */ .GS)(word, values));
    return (0,_sandbox_workspace_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runLimited */ .O)({ command, env }, { timeoutMs, signal }).catch((error) => {
        throw (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === "ENOENT" ? notFound(language) : error;
    });
}
async function runInDocker(folder, file, language, conditions) {
    const { timeoutMs, sandboxImage, image = sandboxImage, signal = new AbortController().signal } = conditions;
    const { images } = (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_13__/* .resolveConfig */ .p)({}, { image });
    const entries = await (0,_change_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .diskTree */ .c)(folder, () => (0,_change_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .G)(folder, (path) => path === ".git")).entries();
    const workspace = await (0,_sandbox_docker_workspace_js__WEBPACK_IMPORTED_MODULE_2__.openDockerWorkspace)(images[(0,_languages_js__WEBPACK_IMPORTED_MODULE_9__/* .runtimeOf */ .GV)(language)], {
        images,
        jobs: 1,
        runId: (0,_support_scratch_js__WEBPACK_IMPORTED_MODULE_7__/* .newRunId */ .F$)(),
        signal,
    });
    try {
        const script = (0,_language_script_js__WEBPACK_IMPORTED_MODULE_8__/* .languageScript */ .U)(language, (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .G)(folder, file));
        const files = [
            ...(0,_tool_files_js__WEBPACK_IMPORTED_MODULE_12__/* .toolFiles */ .w)(script.includes("loader.cjs")),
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
    let running = Promise.resolve();
    return {
        name: "docker",
        root: ROOT,
        programs,
        run(step) {
            const name = (0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .newName */ .o)(runId);
            const network = step.network ? setupNetwork : "none";
            const container = { name, runId, image, network, ..._workspace_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE_LIMITS */ .Ty, flags, command: (0,_workspace_step_js__WEBPACK_IMPORTED_MODULE_1__/* .stepCommand */ .S)(ROOT) };
            const invocation = { command: (0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .containerCommand */ .j)(container), env: (0,_support_command_js__WEBPACK_IMPORTED_MODULE_0__/* .toolEnvironment */ .u)(), hasOwnCgroup: true };
            const result = (0,_workspace_step_js__WEBPACK_IMPORTED_MODULE_1__/* .runStep */ .e)({ ...invocation, remove: () => (0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .removeContainers */ .Dn)([name]) }, step, signal);
            running = result.catch(() => undefined);
            return result;
        },
        async close() {
            await Promise.all([running, programs.close()]);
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

/***/ 3071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ runLimited)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/sandbox/supervisor/proc.js

/** Empty when the file is not there: a process can end at any moment, and kernels differ. */
function readKernelFile(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, "latin1");
    }
    catch {
        return "";
    }
}
function numberAfter(label, text) {
    return Number(new RegExp(`\\b${label}\\s+(\\d+)`).exec(text)?.[1] ?? 0);
}
/** How often the container's cgroup, v2 or v1, has enforced a limit. */
function cgroupEvents() {
    const read = (v2, v1) => readKernelFile(`/sys/fs/cgroup/${v2}`) || readKernelFile(`/sys/fs/cgroup/${v1}`);
    return {
        memory: numberAfter("oom_kill", read("memory.events", "memory/memory.oom_control")),
        processes: numberAfter("max", read("pids.events", "pids/pids.events")),
    };
}

;// CONCATENATED MODULE: ./build/sandbox/supervisor/family.js



/** As process 1 we have a namespace to ourselves: every other process, and every writable folder, is the program's. */
const ownsNamespace = process.pid === 1;
const MS_PER_CLOCK_TICK = 10;
/** `mark` is an entry of the program's environment, which finds a child that has left its session. */
function familyOf(leader, mark) {
    return process.platform === "linux" ? familyFromProc(leader, mark) : familyFromPs(leader);
}
function familyFromProc(leader, mark) {
    const belongs = new Map([
        [process.pid, false],
        [leader, true],
    ]);
    return () => (0,external_node_fs_.readdirSync)("/proc").flatMap((name) => {
        const pid = Number(name);
        if (!Number.isInteger(pid) || belongs.get(pid) === false)
            return [];
        const stat = readKernelFile(`/proc/${pid}/stat`);
        if (stat === "")
            return [];
        const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        const field = (number) => Number(fields[number - 3]); // numbered as in proc(5)
        const isMember = ownsNamespace ||
            belongs.has(pid) ||
            belongs.get(field(4)) === true ||
            field(6) === leader ||
            readKernelFile(`/proc/${pid}/environ`).includes(mark);
        belongs.set(pid, isMember);
        if (!isMember)
            return [];
        return {
            pid,
            state: fields[0] ?? "",
            cpuMs: (field(14) + field(15) + field(16) + field(17)) * MS_PER_CLOCK_TICK,
            threads: field(20),
            residentKb: numberAfter("VmRSS:", readKernelFile(`/proc/${pid}/status`)),
        };
    });
}
/** For systems without /proc. It sees the process group only, and nothing where there is no `ps`. */
function familyFromPs(leader) {
    return () => {
        const { stdout, error } = (0,external_node_child_process_.spawnSync)("ps", ["-A", "-o", "pid=,pgid=,stat=,time=,rss="], { encoding: "utf8" });
        if (error)
            return [];
        return stdout.split("\n").flatMap((row) => {
            const [pid, group, state = "", time = "", resident] = row.trim().split(/\s+/);
            if (Number(group) !== leader)
                return [];
            const seconds = time.split(":").reduce((total, part) => total * 60 + Number(part), 0);
            return {
                pid: Number(pid),
                state: state.charAt(0),
                cpuMs: seconds * 1000,
                threads: 1,
                residentKb: Number(resident),
            };
        });
    };
}
function killFamily(family, leader) {
    const targets = ownsNamespace ? [-1] : [-leader, ...family().map(({ pid }) => pid)];
    for (const target of targets) {
        try {
            process.kill(target, "SIGKILL");
        }
        catch {
            // It has already ended.
        }
    }
}

// EXTERNAL MODULE: ./build/sandbox/workspace/workspace.js
var workspace = __webpack_require__(3443);
;// CONCATENATED MODULE: ./build/sandbox/workspace/limited.js






const KEPT_BYTES = 1024 * 1024;
const GRACE_MS = 1000;
/** Runs a process within limits on time and output, then ends all that it started. Rejects if it cannot start. */
async function runLimited({ command: [program = "", ...args], env, remove }, { timeoutMs, signal, input, onStdout }) {
    signal?.throwIfAborted();
    const mark = (0,external_node_crypto_.randomUUID)();
    const child = (0,external_node_child_process_.spawn)(program, args, { env: { ...env, SANDBOX_RUN: mark }, detached: true, windowsHide: true });
    await (0,external_node_events_.once)(child, "spawn");
    const closed = (0,external_node_events_.once)(child, "close");
    const state = { stoppedBy: null, bytes: 0 };
    const stop = (cause) => {
        state.stoppedBy ??= cause;
        child.kill("SIGKILL");
    };
    let kept = [];
    const keep = (chunk) => {
        if (kept.push(chunk) > 256)
            kept = [Buffer.concat(kept).subarray(-KEPT_BYTES)];
    };
    const counted = (take) => (chunk) => {
        state.bytes += chunk.length;
        if (state.bytes > workspace/* MAX_OUTPUT_BYTES */.$q)
            stop("output");
        else
            take(chunk);
    };
    child.stdout.on("data", counted(onStdout ?? keep));
    child.stderr.on("data", counted(keep));
    child.stdin.on("error", () => undefined); // a broken pipe shows up as the end of the process
    input?.on("error", (error) => {
        state.inputError = error;
        stop(null);
    });
    if (input)
        input.pipe(child.stdin);
    else
        child.stdin.end();
    const abort = () => stop(null);
    const timer = setTimeout(() => stop("time"), timeoutMs);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted)
        abort();
    await (0,external_node_events_.once)(child, "exit");
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    endFamily(child.pid, `SANDBOX_RUN=${mark}`);
    if (child.signalCode !== null)
        await remove?.();
    await Promise.race([closed, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
    for (const stream of [input, ...child.stdio])
        stream?.destroy();
    signal?.throwIfAborted();
    if (state.inputError)
        throw state.inputError;
    const { stoppedBy } = state;
    const output = Buffer.concat(kept).subarray(-KEPT_BYTES).toString();
    return { exitCode: stoppedBy === null ? child.exitCode : null, output, stoppedBy };
}
function endFamily(leader, mark) {
    // As process 1 of a container, we would take every other process for its family.
    try {
        if (ownsNamespace)
            process.kill(-leader, "SIGKILL");
        else
            killFamily(familyOf(leader, mark), leader);
    }
    catch {
        // It has already ended.
    }
}


/***/ }),

/***/ 5270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ stepCommand),
/* harmony export */   e: () => (/* binding */ runStep)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7373);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(109);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(348);
/* harmony import */ var _limited_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3071);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3443);






// Files come in as an archive on standard input, and results leave as one on standard output. So a step needs no
// mount of the host's, and an image needs only `sh` and `tar`.
const WRAPPER = `
cd "$1" && rm -rf results && mkdir -p build home results && tar -xmf - || exit 125
${_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .ROOT_VARIABLE */ .U4}=$1 HOME=$1/home sh step.sh </dev/null >&2
code=$?
mkdir -p results && echo $code >results/.exit
cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control >results/.memory 2>/dev/null
tar -cf - -C results .`;
/** The command that runs a step, inside a sandbox. */
function stepCommand(root) {
    return ["sh", "-c", WRAPPER, "step", root];
}
/** A proxy with a password in its address stays outside. */
function proxies() {
    const given = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
    return Object.fromEntries(given.flatMap(([name, value]) => (value && !value.includes("@") ? [[name, value]] : [])));
}
async function runStep(invocation, { files = [], script: text, network, timeoutMs }, signal) {
    const input = (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveOf */ .YH)([...files, (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textEntry */ .C5)("step.sh", (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .script */ .K$)(network && (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .exportsOf */ .v1)(proxies()), text))]);
    const chunks = [];
    const broken = (cause) => new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9(`The sandbox broke down: ${cause}`, "Run `runproof doctor`. An image needs `sh` and `tar`.");
    const ending = await (0,_limited_js__WEBPACK_IMPORTED_MODULE_3__/* .runLimited */ .O)(invocation, {
        timeoutMs,
        signal,
        input,
        onStdout: (chunk) => chunks.push(chunk),
    }).catch((error) => {
        throw error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunproofError */ .i9 || signal.aborted ? error : broken((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    });
    if (ending.stoppedBy !== null)
        return { ...ending, results: new Map() };
    const results = await (0,_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .textsIn */ .Ej)(Buffer.concat(chunks)).catch(() => new Map());
    const exitCode = Number.parseInt(results.get(".exit") ?? "");
    if (Number.isNaN(exitCode))
        throw broken((0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(ending.output) || `it ended with code ${String(ending.exitCode)}`);
    const ranOut = exitCode !== 0 && invocation.hasOwnCgroup && /^oom_kill [1-9]/m.test(results.get(".memory") ?? "");
    return { exitCode, output: ending.output, stoppedBy: ranOut ? "memory" : null, results };
}


/***/ }),

/***/ 3443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ MAX_OUTPUT_BYTES),
/* harmony export */   Ty: () => (/* binding */ WORKSPACE_LIMITS),
/* harmony export */   U4: () => (/* binding */ ROOT_VARIABLE)
/* harmony export */ });
/** In every step's environment: the workspace's `root`. */
const ROOT_VARIABLE = "RUNPROOF_ROOT";
/** Only a container keeps these. */
const WORKSPACE_LIMITS = { memoryMb: 4096, processes: 4096 };
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;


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

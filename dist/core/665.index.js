export const id = 665;
export const ids = [665];
export const modules = {

/***/ 4132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ registryDown),
/* harmony export */   p: () => (/* binding */ judgeSetup)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _change_line_diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6500);
/* harmony import */ var _project_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(531);
/* harmony import */ var _project_results_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(555);
/* harmony import */ var _project_setup_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9352);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7342);







const NAME = "setup";
const DECLARES_DEPENDENCIES = /^(package\.json|pyproject\.toml|setup\.(py|cfg)|.*\.txt)$/;
const REMEDY = "Set `setup` or `image`, or install in an earlier step and set `setup: reuse`.";
function registryDown({ output }) {
    const message = "A package registry did not answer the setup.\nRun it again. Where only the job can reach it, set `setup: reuse`.";
    return { name: NAME, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .errored */ .sb)("registry-down", message), output: (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(output).trim() };
}
/** Whose fault a failed setup is. */
async function judgeSetup({ codebase, planOn }, plan, failure, projects) {
    const output = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(failure.output).trim();
    if ((0,_project_setup_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .isRegistryDown */ .Am)(output))
        return registryDown(failure);
    const { stoppedBy, exitCode } = failure;
    const how = stoppedBy
        ? (0,_project_results_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limitReached */ .C)(stoppedBy, Math.max(plan.timeoutMs, _project_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT */ .c * 1000))
        : `exited with code ${String(exitCode)}`;
    const missing = (0,_project_setup_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .missingDependency */ .OT)(output);
    const at = missing === undefined ? undefined : await whereAdded(missing, codebase);
    const problem = missing === undefined
        ? `The setup ${how}.`
        : `The registry has no \`${missing}\` of the version that is asked for.`;
    const theirs = { name: NAME, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .failed */ .gz)("setup-failed", problem), at, output };
    const { base } = codebase;
    const basePlan = base && (await planOn(base));
    if (!base || !basePlan) {
        if (at ?? (0,_project_setup_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .isManifestWrong */ .P3)(output))
            return theirs;
        return { name: NAME, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)("needs-setup", `${problem} ${REMEDY}`), output };
    }
    const before = (await projects.install(basePlan, base, codebase)).failure;
    if (before && (0,_project_setup_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .isRegistryDown */ .Am)(before.output))
        return registryDown(before);
    if (before === undefined || (at && (0,_project_setup_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .missingDependency */ .OT)(before.output) === undefined))
        return theirs;
    return {
        name: NAME,
        verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)("fails-on-base", `${problem} It fails on the base too. ${REMEDY}`),
        output,
    };
}
/** The line that the change adds to a manifest for a dependency. */
async function whereAdded(name, { files, head, base }) {
    const plain = (text) => text.toLowerCase().replace(/[_.]/g, "-");
    const names = (line) => plain(line)
        .split(/[^\w@/-]+/)
        .includes(plain(name));
    for (const { path, basePath } of files.filter((file) => DECLARES_DEPENDENCIES.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.path)))) {
        const [before = "", after = ""] = await Promise.all([(0,_change_line_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .y)(base, basePath), (0,_change_line_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .y)(head, path)]);
        const line = after.split("\n").findIndex((text) => names(text) && !before.includes(text.trim())) + 1;
        if (line > 0)
            return { file: path, line };
    }
    return undefined;
}


/***/ }),

/***/ 4665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkProject: () => (/* binding */ checkProject)
});

// EXTERNAL MODULE: ./build/change/line-diff.js + 1 modules
var line_diff = __webpack_require__(6500);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/project/files.js
var files = __webpack_require__(4989);
// EXTERNAL MODULE: ./build/project/plan.js
var project_plan = __webpack_require__(531);
;// CONCATENATED MODULE: ./build/project/compiler.js





const ERROR = /^(?:(\S.*?)\((\d+),\d+\): )?error TS(\d+): (.*(?:\n +.*)*)/gm;
/** Runs the compiler that the project has installed, with its own settings. */
async function compileProject(installation, tree, plan, tsconfig) {
    // Only a build follows references. It writes files, which the tests must not find.
    const builds = /^[^/]*"references"\s*:\s*\[\s*[{/]/m.test((await (0,line_diff/* readText */.y)(tree, tsconfig)) ?? "");
    const candidates = (0,files/* upFrom */.c9)(external_node_path_.posix.dirname(tsconfig)).map((folder) => (0,shell/* quote */.hD)(`./${external_node_path_.posix.join(folder, "node_modules/.bin/tsc")}`));
    const project = (0,shell/* quote */.hD)(`./${tsconfig}`);
    const body = (0,shell/* script */.K$)(plan.build !== undefined && `(${plan.build}\n) >/dev/null 2>&1`, `cd ${project_plan/* ROOT */.D}/build`, `for tsc in ${candidates.join(" ")}; do [ -x "$tsc" ] && break; done`, 
    // With `noCheck`, it would pass anything. Older versions have no such option.
    `"$tsc" --noCheck false --version >/dev/null 2>&1 && checks='--noCheck false'`, `"$tsc" ${builds ? `--build ${project} --force` : `--project ${project} --noEmit`} $checks --pretty false --listFiles >${project_plan/* ROOT */.D}/results/tsc`);
    const { results, ...ending } = await installation.run(tree, plan, body, { spoils: builds });
    const text = (results.get("tsc") ?? "").replaceAll(`${installation.workspace.root}/build/`, "");
    const errors = [...text.matchAll(ERROR)].map(([, file, line, code, message = ""]) => ({
        file,
        line: Number(line) || undefined,
        code: Number(code),
        message,
    }));
    return { ...ending, errors, included: new Set(text.split("\n")) };
}

// EXTERNAL MODULE: ./build/project/setup-failure.js
var setup_failure = __webpack_require__(9352);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/support/lines.js
var lines = __webpack_require__(1763);
// EXTERNAL MODULE: ./build/support/lists.js
var lists = __webpack_require__(1801);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/gates/fault-verdict.js
var fault_verdict = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/gates/place.js
var place = __webpack_require__(5012);
// EXTERNAL MODULE: ./build/gates/project-tests/setup-verdict.js
var setup_verdict = __webpack_require__(4132);
// EXTERNAL MODULE: ./build/gates/typescript/governed.js
var governed = __webpack_require__(8781);
;// CONCATENATED MODULE: ./build/gates/typescript/check-project.js











const MAX_LISTED = 5;
const MISSING_TYPES = new Set([2307, 2688, 2792, 6053, 6305]);
/** A framework's own checker or a bundler resolves these. */
const NOT_FOR_TSC = /module '[^']*\.(vue|svelte|astro|s?css|svg|png|jpe?g)(\?\w+)?'/;
/** Checks a change with the project's own compiler, for the errors that the base does not have. */
async function checkProject(governed, context) {
    const { codebase: { head, prefix }, tsconfig, } = governed;
    const verdicts = await judge(governed, await context.projects()).catch((error) => [
        { path: tsconfig, verdict: (0,fault_verdict/* faultVerdict */.Y)(error, context) },
    ]);
    const checks = verdicts.map(async ({ path, verdict, line }) => {
        const text = line === undefined ? undefined : await (0,line_diff/* readText */.y)(head, path);
        const excerpt = text === undefined ? undefined : (0,place/* excerptOf */.zU)({ code: (0,lines/* withLineFeeds */.g)(text), codeLine: 1 }, line ?? 1);
        const file = prefix + path;
        return {
            id: `typescript:${file}:${tsconfig}`,
            name: "project's compiler",
            subject: file,
            file,
            line,
            excerpt,
            ...verdict,
        };
    });
    return { checks: await Promise.all(checks), warnings: [] };
}
/** `setup` is how that ended, where it failed. */
async function compile(project, tree, tsconfig, projects) {
    const plan = (await tree.read(tsconfig)) && (await project.planOn(tree));
    if (!plan)
        return undefined;
    const installation = await projects.install(plan, tree, project.codebase);
    return installation.failure ? { setup: installation.failure } : compileProject(installation, tree, plan, tsconfig);
}
async function judge({ codebase, tsconfig, paths }, projects) {
    const notChecked = (why) => [
        { path: tsconfig, verdict: (0,verdict/* inconclusive */.Ni)("types-not-checked", `The types were not checked: ${why}`) },
    ];
    const project = await projects.around(codebase, tsconfig, "node");
    const now = project && (await compile(project, codebase.head, tsconfig, projects));
    if (!now)
        return [];
    if (!("errors" in now))
        return (0,setup_failure/* isRegistryDown */.Am)(now.setup.output)
            ? [{ path: tsconfig, verdict: (0,setup_verdict/* registryDown */.A)(now.setup).verdict }]
            : notChecked("the project's setup failed.");
    if (now.exitCode !== 0 && now.errors.length === 0)
        return notChecked(`the compiler did not finish. ${(0,words/* shorten */.ml)((0,words/* lastLine */.fM)(now.output), 200)}`);
    const base = now.errors.length > 0 && codebase.base ? await compile(project, codebase.base, tsconfig, projects) : undefined;
    const old = base && "errors" in base ? base.errors : [];
    const renamed = new Map(codebase.files.map(({ path, basePath }) => [basePath, path]));
    const moved = old.map((error) => ({ ...error, file: (error.file && renamed.get(error.file)) ?? error.file }));
    const fresh = (0,lists/* without */.F)(now.errors, moved, ({ file, code, message }) => JSON.stringify([file, code, message]));
    // After an error in the options or the syntax, the compiler looks at no types.
    const stopper = now.errors.find(stopsCompiler);
    if (stopper && !fresh.some(stopsCompiler))
        return notChecked(`the base has this error too. ${textOf(stopper)}`);
    const known = new Set(await codebase.head.list());
    const isDoubtful = (error) => NOT_FOR_TSC.test(error.message) ||
        (error.file !== undefined && !known.has(error.file)) ||
        old.some(({ code }) => MISSING_TYPES.has(code)) ||
        (base !== undefined && !paths.includes(error.file ?? "") && (!("errors" in base) || old.some(stopsCompiler)));
    const fileOf = ({ file }) => (file !== undefined && known.has(file) ? file : tsconfig);
    const listed = new Set([...fresh.map(fileOf), ...paths.filter((path) => governed/* TYPESCRIPT */.c.test(path) && known.has(path))]);
    const clean = (0,verdict/* passed */.bF)(now.errors.length === 0 ? "It compiles." : "The change adds no error to it.");
    return [...(listed.size > 0 ? listed : [tsconfig])].flatMap((path) => {
        const own = fresh.filter((error) => fileOf(error) === path);
        if (own.length > 0)
            return { path, ...verdictOf(own, isDoubtful, path) };
        if (stopper)
            return [];
        const isIncluded = now.included.has(path) || path === tsconfig;
        return { path, verdict: isIncluded ? clean : (0,verdict/* skipped */.hT)("types-not-checked", `${tsconfig} does not include it.`) };
    });
}
function stopsCompiler({ file, code }) {
    return (file === undefined ||
        file.endsWith(".json") ||
        (code >= 1002 && code <= 1012) ||
        [1109, 1110, 1128, 1161, 1434].includes(code));
}
function textOf({ code, message }) {
    return `TS${code}: ${(0,words/* shorten */.ml)(message, 500)}`;
}
function verdictOf(errors, isDoubtful, path) {
    const [first, ...others] = errors.filter((error) => !isDoubtful(error));
    const [shown] = (first ? [first] : errors);
    const line = shown.file === path ? shown.line : undefined;
    if (!first)
        return {
            line,
            verdict: (0,verdict/* inconclusive */.Ni)("types-not-checked", `This may follow from types that the sandbox lacks (${textOf(shown)}).`),
        };
    const more = others.slice(0, MAX_LISTED).map((other) => `Line ${other.line ?? 1}: ${textOf(other)}`);
    const rest = others.length > MAX_LISTED ? [`…and ${others.length - MAX_LISTED} more.`] : [];
    return { line, verdict: (0,verdict/* failed */.gz)("type-error", [textOf(first), ...more, ...rest].join("\n")) };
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

/***/ 9352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ isRegistryDown),
/* harmony export */   OT: () => (/* binding */ missingDependency),
/* harmony export */   P3: () => (/* binding */ isManifestWrong)
/* harmony export */ });
// Package managers tell these apart only in what they print.
const REGISTRY_DOWN = /\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|ESOCKETTIMEDOUT|(E|FETCH_)(5\d\d|429))\b|NewConnectionError|ConnectTimeoutError|ReadTimeoutError|ProxyError|RemoteDisconnected|too many (5\d\d|429) error|\b(5\d\d Server Error|429 Client Error)|\b(50\d|429) \(?(Internal Server|Bad Gateway|Service Unavailable|Gateway Time|Too Many)|error sending request|\bdial tcp\b|Could not resolve host|failure in name resolution|CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;
const NOT_IN_REGISTRY = [
    /404 +(?:The requested resource )?'(@?[^'@]+)@.*(?:is not in|could not be found)/,
    /(\S+) is not in the npm registry/,
    /No matching version found for (@?[^\s@]+)/,
    /Couldn't find (?:package|any versions for) "(@?[^"@]+)/,
    /\/(@?[^\s/]+): Not found/,
    /(@?[^\s@]+)@npm:\S+: (?:Package not found|No candidates found)/,
    /Because (\S+) was not found in the package registry/,
    /there is no version of ([\w.-]+)/,
    /No matching distribution found for ([\w.-]+)/,
];
/** The dependency that a registry says it lacks. */
function missingDependency(output) {
    if (isRegistryDown(output))
        return undefined;
    return NOT_IN_REGISTRY.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
}
/** An answer of "not found" shows that the registry is up, whatever else was tried again. */
function isRegistryDown(output) {
    return REGISTRY_DOWN.test(output) && !/\b(E|FETCH_)404\b|\bETARGET\b|404 Client Error/.test(output);
}
/** The manifest does not parse, or the lock file does not match it. */
function isManifestWrong(output) {
    return /\b(EJSONPARSE|ERESOLVE|ERR_PNPM_(JSON_PARSE|OUTDATED_LOCKFILE)|TOMLDecodeError|ResolutionImpossible)\b|Invalid requirement|TOML parse error|are in sync|lockfile (needs to be updated|would have been modified)/.test(output);
}


/***/ }),

/***/ 1801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ without)
/* harmony export */ });
/** Each of `others` takes away one item with its key. */
function without(items, others, keyOf) {
    const counts = new Map();
    for (const key of others.map(keyOf))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    return items.filter((item) => {
        const left = counts.get(keyOf(item)) ?? 0;
        counts.set(keyOf(item), left - 1);
        return left <= 0;
    });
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

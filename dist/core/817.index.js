export const id = 817;
export const ids = [817];
export const modules = {

/***/ 9325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ OFFLINE),
/* harmony export */   X: () => (/* binding */ caseOutcome)
/* harmony export */ });
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7342);

const OFFLINE = /\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b|failure in name resolution|Name or service not known|Network is unreachable/i;
const MISSING_PACKAGE = /No module named '(\w+)|Cannot find (?:module|package) '([^./][^']*)'|ReferenceError: (describe|it|test|expect|jest|vi) is not defined|fixture '(mocker|benchmark|httpx_mock|requests_mock|freezer|snapshot|event_loop|faker)' not found|(async def) functions are not natively supported/;
function caseOutcome(test, setting) {
    const { title, file, isFault, status, flaky, message, at } = test;
    const name = isFault && file !== undefined ? `${file}, ${title}` : title;
    if (status === "skipped")
        return { name, at, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .skipped */ .hT)("test-skipped", message || "It is skipped, or expected to fail.") };
    if (status === "failed")
        return { name, at, verdict: failure(test, setting) };
    const warning = `It is flaky: it failed once, and passed once.${message && `\n${message}`}`;
    return { name, at, verdict: (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .passed */ .bF)("It passed."), flaky: flaky ? warning : undefined };
}
function failure(test, { onBase, network, module }) {
    const message = test.message || "It failed.";
    const before = onBase.get(test.key);
    // A file can fail to load for a new reason.
    const errorOf = (text) => /\w*Error\b/.exec(text)?.[0];
    if (before?.status === "failed" && (!test.isFault || errorOf(before.message) === errorOf(test.message)))
        return (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .inconclusive */ .Ni)("fails-on-base", `It fails on the base too: ${message}`);
    if (!network && before?.status !== "passed" && OFFLINE.test(message))
        return (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .inconclusive */ .Ni)("needs-network", `It needs the network, which \`network: true\` gives it: ${message}`);
    const missing = module && MISSING_PACKAGE.exec(message)?.slice(1).find(Boolean);
    if (missing && missing !== module.name)
        return (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .inconclusive */ .Ni)("needs-package", `It needs a package, for \`${missing}\`. Add a manifest, or \`blocks.packages\`.`);
    return (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)("test-failed", message);
}


/***/ }),

/***/ 4817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkProjects: () => (/* binding */ checkProjects)
});

// EXTERNAL MODULE: ./build/change/line-diff.js + 1 modules
var line_diff = __webpack_require__(6500);
// EXTERNAL MODULE: ./build/support/lines.js
var lines = __webpack_require__(1763);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/gates/fault-verdict.js
var fault_verdict = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/gates/gate.js
var gate = __webpack_require__(3152);
// EXTERNAL MODULE: ./build/gates/place.js
var gates_place = __webpack_require__(5012);
// EXTERNAL MODULE: ./build/report/verdict.js
var report_verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/gates/project-tests/case-verdict.js
var case_verdict = __webpack_require__(9325);
// EXTERNAL MODULE: ./build/project/results/limits.js
var limits = __webpack_require__(555);
;// CONCATENATED MODULE: ./build/gates/project-tests/ending-verdict.js


const LIMIT_REASONS = { time: "timeout", memory: "memory-limit", output: "output-limit" };
const NOT_FOUND = 127;
/** Of pytest and unittest. */
const NOTHING_COLLECTED = 5;
const FOUND_NO_TESTS = /\bNo test(s| files?) (were )?found\b|\bno tests ran\b|^Ran 0 tests|^NO TESTS RAN/im;
/** What is wrong with a run as a whole, beyond its failed tests. The exit code and the report have to agree. */
function endingOutcome(run, plan) {
    const verdict = run.stage === "build" ? buildVerdict(run, plan) : testVerdict(run, plan);
    const at = verdict?.status === "failed" ? (run.cut?.at ?? run.hint) : undefined;
    return verdict && { name: run.stage === "build" ? "build" : "test command", verdict, at, output: run.output };
}
function buildVerdict({ stoppedBy, exitCode }, { timeoutMs }) {
    return (0,report_verdict/* failed */.gz)("build-failed", `The build ${stoppedBy ? (0,limits/* limitReached */.C)(stoppedBy, timeoutMs) : `exited with code ${String(exitCode)}`}.`);
}
function testVerdict(run, { timeoutMs, junit }) {
    const { stoppedBy, exitCode, cases, cut, badReport, isReported, output } = run;
    const hasFailures = cases.some(({ status }) => status === "failed");
    const hasPasses = cases.some(({ status }) => status === "passed");
    const noTests = (0,report_verdict/* inconclusive */.Ni)("no-tests", cases.length === 0 ? "No tests ran." : "No tests ran: all were skipped.");
    if (stoppedBy) {
        const remedy = stoppedBy === "time" ? " If they need longer, raise `test.timeout`." : "";
        return (0,report_verdict/* failed */.gz)(LIMIT_REASONS[stoppedBy], `The tests ${(0,limits/* limitReached */.C)(stoppedBy, timeoutMs)}.${remedy}`);
    }
    if (badReport !== undefined)
        return (0,report_verdict/* errored */.sb)("bad-report", `${badReport}\nCheck the command that writes it.`);
    const saysNone = cases.length === 0 && FOUND_NO_TESTS.test(output) && !output.includes("INTERNALERROR");
    const hasOnlySkips = exitCode === NOTHING_COLLECTED && isReported && !cut && !hasFailures && !hasPasses;
    if (exitCode !== 0 && (saysNone || hasOnlySkips))
        return noTests;
    if (cut && (exitCode === 0 || cases.length > 0 || cut.message !== undefined))
        return (0,report_verdict/* failed */.gz)("tests-unfinished", `The tests never finished. ${cut.message ?? `Their process exited, with code ${String(exitCode)}.`}`);
    if (hasFailures)
        return undefined;
    if (exitCode === NOT_FOUND && /: (command )?not found/.test(output))
        return (0,report_verdict/* inconclusive */.Ni)("needs-program", "The test command needs a program that is not installed. Set `setup` or `image`.");
    if (exitCode !== 0) {
        const when = hasPasses ? "although no test failed" : "before any test had run";
        return (0,report_verdict/* failed */.gz)("exit-code", `The test command exited with code ${String(exitCode)}, ${when}.`);
    }
    if (isReported)
        return hasPasses ? undefined : noTests;
    return (0,report_verdict/* inconclusive */.Ni)("no-test-report", `The test command exited with code 0, but ${junit === undefined ? "no known framework ran and no JUnit file was written" : `did not write ${junit}`}. Give a \`test-command\` that writes one.`);
}
/** The outcome, unless the base shows that it may not be the change's doing. */
function againstBase(outcome, head, base, plan) {
    const { verdict } = outcome;
    // A change that keeps tests from running at all has made things worse.
    if (verdict.status !== "failed" || (head.cases.length === 0 && base.cases.length > 0))
        return outcome;
    const before = endingOutcome(base, plan)?.verdict;
    const excused = (why) => ({
        ...outcome,
        verdict: (0,report_verdict/* inconclusive */.Ni)("fails-on-base", `${why}: ${verdict.message}`),
    });
    if (before?.status === "failed" && before.reason === verdict.reason)
        return excused("It fails on the base too");
    const stoppedSooner = verdict.reason === "exit-code" && base.cases.some(({ status }) => status === "failed");
    return stoppedSooner
        ? excused("On the base a test fails before the command gets this far, so this may be older than the change")
        : outcome;
}

;// CONCATENATED MODULE: ./build/gates/project-tests/rerun.js
/** A test that passed in one of two runs and failed in the other is flaky. */
function withSecondRun(first, second) {
    const later = new Map(second.cases.map((test) => [test.key, test]));
    const isWhole = second.isReported && !second.cut && !second.stoppedBy && !second.badReport;
    const cases = first.cases.flatMap((test) => {
        const again = later.get(test.key);
        later.delete(test.key);
        // A fault has no pass of its own. It is gone when all went well.
        const isGone = test.isFault && again === undefined && isWhole && second.exitCode === 0;
        if (test.status === "failed" && (again?.status === "passed" || isGone))
            return [{ ...test, status: "passed", flaky: true }];
        if (test.status === "passed" && again?.status === "failed")
            return [{ ...again, status: "passed", flaky: true }];
        return [test];
    });
    if (cases.some(({ status }) => status === "failed"))
        return { ...first, cases };
    // A chain of scripts has now gone further. A test that failed only this time explains the exit code.
    const isExplained = second.cases.some(({ status }) => status === "failed");
    const exitCode = isExplained && first.exitCode !== 0 && later.size === 0 ? 0 : second.exitCode;
    return { ...second, exitCode, cut: first.cut ?? second.cut, cases: [...cases, ...later.values()] };
}

// EXTERNAL MODULE: ./build/gates/project-tests/setup-verdict.js
var setup_verdict = __webpack_require__(4132);
;// CONCATENATED MODULE: ./build/gates/project-tests/judge.js






async function judgeProject(project, projects) {
    const { codebase, module } = project;
    const plan = await project.planOn(codebase.head);
    if (plan === undefined)
        return [];
    if (plan.test === undefined)
        return [withoutTests(project, plan)];
    const installation = await projects.install(plan, codebase.head, codebase);
    if (installation.failure)
        return [await (0,setup_verdict/* judgeSetup */.p)(project, plan, installation.failure, projects)];
    const first = (await projects.test(project, codebase.head));
    const again = first.cases.some(({ status }) => status === "failed") && (await projects.suiteOf(project, codebase.head));
    const run = again ? withSecondRun(first, await again.test()) : first;
    const ending = endingOutcome(run, plan);
    const hasFailed = ending?.verdict.status === "failed" || run.cases.some(({ status }) => status === "failed");
    if (hasFailed && installation.shortfall)
        return [(0,setup_verdict/* registryDown */.A)(installation.shortfall)];
    const base = hasFailed && codebase.base ? await runOnBase(project, codebase.base, projects) : undefined;
    const onBase = new Map(base?.cases.map((test) => [keyOnHead(test, codebase.files), test]));
    const outcomes = run.cases.map((test) => (0,case_verdict/* caseOutcome */.X)(test, { onBase, network: plan.network, module }));
    return ending ? [...outcomes, base ? againstBase(ending, run, base, plan) : ending] : outcomes;
}
function withoutTests({ module }, { remedy = "" }) {
    if (module)
        return {
            name: "module",
            at: { file: module.file },
            verdict: (0,report_verdict/* inconclusive */.Ni)("no-tests", `It has no tests. ${remedy}`),
        };
    return { name: "project", verdict: (0,report_verdict/* inconclusive */.Ni)("no-project", `No tests were found for this code. ${remedy}`) };
}
/** Undefined where the base has no such project, or it cannot be run. */
async function runOnBase(project, base, projects) {
    try {
        return await projects.test(project, base);
    }
    catch (error) {
        // Such as an image that only the base names.
        if (error instanceof errors/* RunproofError */.i9)
            return undefined;
        throw error;
    }
}
/** A test stays the same test when its file is renamed. */
function keyOnHead({ key, file }, changes) {
    const renamed = changes.find(({ basePath }) => file !== undefined && basePath === file);
    return renamed ? key.replace(JSON.stringify(file), () => JSON.stringify(renamed.path)) : key;
}

;// CONCATENATED MODULE: ./build/gates/project-tests/check-projects.js









const NAME = "project-tests";
const MAX_OUTPUT_LENGTH = 3000;
/** One project at a time: a test framework uses every processor by itself. */
async function checkProjects(codebases, context) {
    const service = await context.projects();
    const projects = (await Promise.all(codebases.map((codebase) => service.touchedBy(codebase)))).flat();
    const counts = new Map();
    const nextId = ({ id }) => {
        counts.set(id, (counts.get(id) ?? 0) + 1);
        return `${NAME}:${id}:${String(counts.get(id))}`;
    };
    const outputs = [];
    for (const [done, project] of projects.entries()) {
        context.onProgress({ gate: NAME, done, total: projects.length });
        const outcomes = await judgeProject(project, service).catch((error) => [
            { name: "tests", verdict: (0,fault_verdict/* faultVerdict */.Y)(error, context) },
        ]);
        outputs.push(await outputOf(project, outcomes, nextId));
    }
    return (0,gate/* joinOutputs */.T)(outputs);
}
async function outputOf(project, outcomes, nextId) {
    const { head, prefix } = project.codebase;
    const textOf = (0,memoize/* memoize */.B)((file) => (0,line_diff/* readText */.y)(head, file));
    const result = { checks: [], warnings: [] };
    for (const { name, verdict, at, output, flaky } of outcomes) {
        const isQuoted = flaky !== undefined || verdict.status === "failed";
        const text = isQuoted && at?.line !== undefined ? await textOf(at.file) : undefined;
        const excerpt = text === undefined ? undefined : (0,gates_place/* excerptOf */.zU)({ code: (0,lines/* withLineFeeds */.g)(text), codeLine: 1 }, at?.line ?? 1);
        const place = {
            id: nextId(project),
            name,
            subject: project.id,
            file: at && prefix + at.file,
            line: at?.line,
        };
        const printed = output ? (0,words/* keepEnd */.zf)(output, MAX_OUTPUT_LENGTH) : undefined;
        result.checks.push({ ...place, ...(flaky === undefined && { excerpt }), output: printed, ...verdict });
        if (flaky !== undefined)
            result.warnings.push({ ...place, id: `${place.id}:flaky`, excerpt, reason: "flaky", message: flaky });
    }
    return result;
}


/***/ }),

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


/***/ })

};

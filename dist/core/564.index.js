export const id = 564;
export const ids = [564];
export const modules = {

/***/ 7724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _change_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5345);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7342);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5921);
/* harmony import */ var _support_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6207);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(824);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9970);
// From what ran to a score and checks. `evaluate` and the tasks gate share it.






const hasPassed = ({ outcome }) => "result" in outcome && outcome.result.exitCode === 0;
const isUnrun = ({ outcome }) => "unrun" in outcome;
async function assess(given) {
    const { subject, afterEach, tasks, thresholds } = given;
    const found = new _findings_js__WEBPACK_IMPORTED_MODULE_3__/* .Findings */ .F(subject);
    const isWhole = !tasks.some(isUnrun);
    // A task that did not run is not held against the change.
    const best = (0,_score_js__WEBPACK_IMPORTED_MODULE_4__/* .shareOf */ .tC)(tasks, (task) => hasPassed(task) || isUnrun(task));
    const isTooLow = best !== undefined && best < thresholds.failBelow;
    for (const attempt of afterEach)
        found.addAttempt("after-each", attempt);
    for (const task of tasks) {
        const byScore = isTooLow && task.weight > 0 && `The score is ${isWhole ? "" : "at most "}${below(best, thresholds.failBelow)}`;
        found.addAttempt("task", task, (task.required && "It is required.") || byScore || undefined);
    }
    const changed = given.expectedFiles.length > 0 ? (0,_change_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(await given.changes()) : [];
    for (const pattern of given.expectedFiles)
        found.add("expected-file", pattern, expectation(pattern, changed));
    const computed = isWhole ? best : undefined;
    const { fault, ...reading } = await readCriteria(given, isWhole);
    const { judge } = reading;
    const score = fault ? undefined : judge ? Math.min(computed ?? 1, judge.score) : computed;
    if (fault)
        found.add("judge", "judge", (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .errored */ .sb)("judge-unavailable", fault));
    const level = score ?? computed;
    if (level !== undefined && level < thresholds.warnBelow && !isTooLow) {
        const isLowered = judge !== undefined && level < (computed ?? 1);
        const lead = isLowered ? "The judge lowered the score to" : "The score is";
        const words = isLowered ? [judge.reason, judge.improvement].filter(Boolean) : [];
        const message = (limit) => [`${lead} ${below(level, limit)}`, ...words].join("\n");
        if (level < thresholds.failBelow)
            found.add("score", "score", (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)("low-score", message(thresholds.failBelow)));
        else
            found.warnings.push({
                ...found.placeOf("score", "score"),
                reason: "low-score",
                message: message(thresholds.warnBelow),
            });
    }
    return {
        checks: found.checks,
        warnings: found.warnings,
        scorecard: { subject, score, computed, tasks: tasks.map(rowOf), ...reading },
        ranCode: [...afterEach, ...tasks].some(hasPassed),
    };
}
function below(score, limit) {
    return `${(0,_score_js__WEBPACK_IMPORTED_MODULE_4__/* .formatScore */ .y)(score)}, below ${limit}.`;
}
function expectation(pattern, changed) {
    const name = pattern.replace(/^\.\//, "");
    // A plain name first: `app/[id]/page.tsx` is no glob.
    const isMet = changed.includes(name) || changed.some((0,_support_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matcherOf */ .K)([name.replace(/\/$/, "/**")]));
    return isMet
        ? (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passed */ .bF)("The change touches it.")
        : (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)("file-not-changed", `The change was expected to touch ${pattern}, and does not.`);
}
async function readCriteria(given, isWhole) {
    const { judge, instruction, criteria, commands, secrets = [], signal } = given;
    if (given.tasks.length === 0 && criteria === undefined)
        return {};
    const unread = (why) => ({
        note: `The criteria were not read, and only exit codes counted: ${why}.`,
    });
    if ("whyNot" in judge)
        return unread(judge.whyNot);
    if (!isWhole)
        return unread("a task did not run");
    const tasks = given.tasks.map((task) => ({
        name: task.name,
        criteria: task.criteria,
        weight: task.weight,
        exitCode: rowOf(task).exitCode,
    }));
    const evidence = { instruction, criteria, tasks, commands, changes: await given.changes() };
    try {
        const judgement = await (await __webpack_require__.e(/* import() */ 914).then(__webpack_require__.bind(__webpack_require__, 7914))).consult(judge, evidence, secrets, signal);
        return { judge: { ...("endpoint" in judge && { model: judge.endpoint.model }), ...judgement } };
    }
    catch (error) {
        if (!(error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunproofError */ .i9) || signal.aborted)
            throw error;
        return { fault: error.message, note: "The criteria were not read: the judge gave no score." };
    }
}
function rowOf(task) {
    const { name, criteria, weight, required, outcome } = task;
    if ("unrun" in outcome)
        return { name, criteria, weight, required, result: "not run" };
    const { exitCode, durationMs } = outcome.result;
    return { name, criteria, weight, required, result: hasPassed(task) ? "passed" : "missed", exitCode, durationMs };
}


/***/ }),

/***/ 824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Findings),
/* harmony export */   j: () => (/* binding */ outputOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7342);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(109);



const MAX_OUTPUT_LENGTH = 3000;
/** Collects the checks and warnings of one subject. */
class Findings {
    subject;
    checks = [];
    warnings = [];
    constructor(subject) {
        this.subject = subject;
    }
    placeOf(kind, name) {
        return { id: `tasks:${this.subject}:${kind}:${this.checks.length + 1}`, name, subject: this.subject };
    }
    add(kind, name, verdict, output) {
        this.checks.push({ ...this.placeOf(kind, name), output, ...verdict });
    }
    /** A miss is a warning, unless there is a reason `whyFatal`. */
    addAttempt(kind, { name, outcome }, whyFatal) {
        if ("unrun" in outcome || outcome.result.exitCode === 0) {
            this.add(kind, name, "unrun" in outcome ? outcome.unrun : (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passed */ .bF)("It exited with code 0."));
            return;
        }
        const { result, whyMissed: message = `It exited with code ${result.exitCode}.` } = outcome;
        const [place, output] = [this.placeOf(kind, name), outputOf(result)];
        if (whyFatal)
            this.add(kind, name, (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)("task-missed", `${message} ${whyFatal}`), output);
        else {
            this.warnings.push({ ...place, id: `${place.id}:warning`, output, reason: "task-missed", message });
            this.add(kind, name, (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)("warning-only", "It missed, which is only a warning here."));
        }
    }
}
/** The end of each stream. */
function outputOf({ stdout, stderr }) {
    const streams = [stdout, stderr]
        .map((text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(-4 * MAX_OUTPUT_LENGTH)).trimEnd())
        .filter(Boolean);
    return streams.map((text) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .keepEnd */ .zf)(text, MAX_OUTPUT_LENGTH / streams.length)).join("\n") || undefined;
}


/***/ }),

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

/***/ 5564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scoreCodebases: () => (/* binding */ scoreCodebases)
});

// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(4709);
// EXTERNAL MODULE: ./build/change/patch.js + 2 modules
var patch = __webpack_require__(5345);
// EXTERNAL MODULE: ./build/context/assess.js
var assess = __webpack_require__(7724);
// EXTERNAL MODULE: ./build/project/files.js
var files = __webpack_require__(4989);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
// EXTERNAL MODULE: ./build/gates/gate.js
var gate = __webpack_require__(3152);
// EXTERNAL MODULE: ./build/context/timed.js
var timed = __webpack_require__(9659);
// EXTERNAL MODULE: ./build/project/hosting.js
var hosting = __webpack_require__(1920);
// EXTERNAL MODULE: ./build/project/scripts.js
var scripts = __webpack_require__(4982);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/gates/fault-verdict.js
var fault_verdict = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/gates/project-tests/case-verdict.js
var case_verdict = __webpack_require__(9325);
// EXTERNAL MODULE: ./build/gates/project-tests/setup-verdict.js
var setup_verdict = __webpack_require__(4132);
;// CONCATENATED MODULE: ./build/gates/tasks/run-commands.js











const NOT_FOUND = 127;
/** In order, whatever each exits with. Each sees the files that those before it wrote, and no other gate's. */
async function runCommands(commands, codebase, context) {
    if (commands.length === 0)
        return { attempts: [], setups: [] };
    const { config } = context;
    const projects = await context.projects();
    const inFolder = (0,memoize/* memoize */.B)(async (folder) => {
        const own = commands.filter((command) => folderOf(command, config) === folder);
        const hosts = await (0,hosting/* hostsOf */.P)(own.map(({ command }) => command), folder, codebase, projects, config);
        return new Map(own.map((command, index) => [command, hosts[index]]));
    });
    const seen = new Set();
    const setups = [];
    const outcomeOf = async (command) => {
        const folder = folderOf(command, config);
        const { project, plan } = (await inFolder(folder)).get(command);
        const installation = await projects.install(plan, codebase.head, codebase);
        const isFirst = !seen.has(installation);
        seen.add(installation);
        if (installation.failure === undefined) {
            const files = isFirst ? await installation.startOver(codebase.head) : [];
            return runOne(command, folder, { project, plan }, installation, files);
        }
        if (isFirst) {
            const { name, verdict, at, output = "" } = await (0,setup_verdict/* judgeSetup */.p)(project, plan, installation.failure, projects);
            setups.push({
                name,
                file: at && codebase.prefix + at.file,
                line: at?.line,
                output: (0,words/* keepEnd */.zf)(output, 3000),
                ...verdict,
            });
        }
        return { unrun: (0,verdict/* skipped */.hT)("stopped", "It did not run: the setup failed.") };
    };
    const attempts = [];
    for (const [done, command] of commands.entries()) {
        context.onProgress({ gate: "tasks", done, total: commands.length });
        const outcome = await outcomeOf(command).catch((error) => ({ unrun: (0,fault_verdict/* faultVerdict */.Y)(error, context) }));
        attempts.push({ name: command.name, outcome });
    }
    return { attempts, setups };
}
function folderOf({ root }, { projects }) {
    return (0,files/* folderPath */.IC)(root ?? (projects?.length === 1 ? projects[0]?.root : undefined) ?? ".");
}
async function runOne({ name, command, timeout }, folder, { plan }, { workspace }, files) {
    const { network } = plan;
    const timeoutMs = timeout === undefined ? plan.timeoutMs : timeout * 1000;
    const { result, limit } = await (0,timed/* timed */.a)({ name, command, timeoutMs }, () => workspace.runCommand({ files, script: (0,scripts/* commandScript */.l)(plan, folder, (0,shell/* asStep */.N9)(command)), network, timeoutMs }));
    if (limit)
        return { result, whyMissed: `It ${limit}.` };
    const printed = result.stdout.slice(-10_000) + result.stderr.slice(-10_000);
    const program = result.exitCode === NOT_FOUND && /: ([\w.+-]+): (?:command )?not found\s*$/.exec(result.stderr.slice(-500))?.[1];
    // The change can print anything, so the name has to be the config's, and is looked up.
    if (program && command.split(/[\s;&|()]+/).includes(program)) {
        const lookup = await workspace.runCommand({
            script: (0,scripts/* commandScript */.l)(plan, folder, `command -v ${(0,shell/* quote */.hD)(program)}`),
            timeoutMs,
        });
        if (lookup.exitCode !== 0)
            return {
                unrun: (0,verdict/* inconclusive */.Ni)("needs-program", `It needs \`${program}\`, which is not installed. Set \`setup\` or \`image\`.`),
            };
    }
    const hint = `It exited with code ${result.exitCode}. It had no network, which the project's \`network: true\` gives it.`;
    return { result, whyMissed: !network && case_verdict/* OFFLINE */.G.test(printed) ? hint : undefined };
}

;// CONCATENATED MODULE: ./build/gates/tasks/score-codebases.js







async function scoreCodebases(context) {
    const outputs = [];
    for (const codebase of context.change.codebases)
        outputs.push(await scoreCodebase(codebase, context));
    return (0,gate/* joinOutputs */.T)(outputs);
}
async function scoreCodebase(codebase, context) {
    const { config, judge, signal } = context;
    const subject = codebase.base ? change/* CHANGE_ID */.t : (0,files/* folderPath */.IC)(codebase.prefix || ".");
    const { attempts, setups } = await runCommands([...config.afterEach, ...config.tasks], codebase, context);
    const { checks, warnings, scorecard, ranCode } = await (0,assess/* assess */.n)({
        subject,
        afterEach: attempts.slice(0, config.afterEach.length),
        tasks: config.tasks.map(({ criteria, weight = 1, required = false }, index) => ({
            ...attempts[config.afterEach.length + index],
            ...{ criteria, weight, required },
        })),
        commands: attempts.flatMap(({ outcome }) => ("result" in outcome ? outcome.result : [])),
        changes: (0,memoize/* once */.O)(() => (0,patch/* diffsOf */.eP)(codebase)),
        expectedFiles: config.expectedFiles,
        thresholds: config.thresholds,
        judge,
        signal,
    });
    return {
        checks: [
            ...setups.map((check, index) => ({ id: `tasks:${subject}:setup:${index + 1}`, subject, ...check })),
            ...checks,
        ],
        warnings,
        scorecards: config.tasks.length > 0 ? [scorecard] : [],
        unproved: ranCode ? [] : [subject],
    };
}


/***/ }),

/***/ 9494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* unused harmony export textValues */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7373);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(531);



const REUSE = "reuse";
function textValues(env = {}) {
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, String(value)]));
}
/** A flag beats the config file, and the file beats detection. */
async function planOf(files, root, ecosystem, given, { projectOverrides: flags, namedImages }) {
    const setup = (flags.setup ?? given.setup)?.trim();
    const test = flags.testCommand ?? given.test?.command;
    const reuse = setup === REUSE;
    const recipe = await ecosystem.recipe(files, root, reuse);
    const around = (install) => (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(recipe.before, install, recipe.after) || undefined;
    const build = given.build === undefined ? undefined : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .asStep */ .N9)(given.build);
    return {
        root,
        image: flags.image ?? given.image ?? (ecosystem.runtime && namedImages[ecosystem.runtime]) ?? recipe.image,
        prelude: (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(recipe.prelude, (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .exportsOf */ .v1)(textValues(given.env))),
        setup: setup === undefined
            ? {
                folder: recipe.installFolder ?? root,
                script: around(recipe.install),
                offlineScript: recipe.offlineInstall && around(recipe.offlineInstall),
                inputs: recipe.installBuilds ? undefined : ecosystem.inputs,
            }
            : {
                folder: root,
                script: around(reuse || setup === "" ? undefined : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .asStep */ .N9)(setup)),
                inputs: reuse ? /$^/ : undefined,
                reuse,
            },
        build: build ?? recipe.build,
        forImport: (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .script */ .K$)(recipe.link, build ?? recipe.buildForImport) || undefined,
        test: test === undefined ? recipe.test : (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .asStep */ .N9)(test),
        remedy: `Add these inputs, or the same under \`projects\` in the config:\n${ecosystem.example}`,
        junit: given.test?.junit && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(given.test.junit),
        timeoutMs: (given.test?.timeout ?? _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TIMEOUT */ .c) * 1000,
        network: given.network ?? false,
    };
}


/***/ }),

/***/ 1920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ hostsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _configure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9494);
/* harmony import */ var _detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4613);
/* harmony import */ var _ecosystems_others_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7012);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4989);





/** For each of the commands that run in a folder. One that names no tool stays with the command before it. */
async function hostsOf(commands, folder, codebase, projects, config) {
    const detector = await projects.detectorOf(codebase.head);
    const entries = new Map(config.projects?.map((entry) => [(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .folderPath */ .IC)(entry.root ?? "."), entry]));
    const above = detector.sitesAbove(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, "file"));
    const root = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(folder).find((parent) => entries.has(parent)) ?? above[0]?.root ?? ".";
    const given = entries.get(root) ?? {};
    const setup = config.projectOverrides.setup ?? given.setup;
    const all = [setup, ...commands].join("\n");
    const present = above.filter((site) => site.root === root);
    const hostAt = async ({ ecosystem }, entry) => {
        const planOn = async (tree) => (0,_configure_js__WEBPACK_IMPORTED_MODULE_1__/* .planOf */ .X)((await projects.detectorOf(tree)).files, root, ecosystem, entry, config);
        const project = { id: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .folderPath */ .IC)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(codebase.prefix, root)), codebase, planOn };
        return { project, plan: (await planOn(codebase.head)) };
    };
    if (present.length === 0 && !setup) {
        const host = await hostAt(detector.siteAt(root)(_ecosystems_others_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L), {
            image: await imageFor(all, detector, config),
            ...given,
        });
        return commands.map(() => host);
    }
    let site = (await detector.sitesAt(root, all))[0];
    return Promise.all(commands.map((command) => {
        site = [site, ...present].find(({ ecosystem }) => present.length > 0 && ecosystem.command.test(command)) ?? site;
        return hostAt(site, given);
    }));
}
/** With no project, only the commands tell which tools are wanted. */
async function imageFor(commands, { files }, { namedImages }) {
    const ecosystem = _detect_js__WEBPACK_IMPORTED_MODULE_2__/* .ECOSYSTEMS */ .S.find(({ command }) => command.test(commands));
    if (ecosystem === undefined)
        return namedImages.node ?? namedImages.python;
    return (ecosystem.runtime && namedImages[ecosystem.runtime]) ?? (await ecosystem.recipe(files, ".", false)).image;
}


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

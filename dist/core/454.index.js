export const id = 454;
export const ids = [454];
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

/***/ 5454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLifecycle: () => (/* binding */ runLifecycle)
});

// EXTERNAL MODULE: ./build/gates/fault-verdict.js
var fault_verdict = __webpack_require__(4415);
// EXTERNAL MODULE: ./build/report/render/parts.js
var parts = __webpack_require__(8058);
// EXTERNAL MODULE: ./build/report/render/scorecard.js
var render_scorecard = __webpack_require__(7792);
// EXTERNAL MODULE: ./build/report/report.js
var report = __webpack_require__(7177);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/secrets/mask.js
var mask = __webpack_require__(8292);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/context/assess.js
var assess = __webpack_require__(7724);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./build/support/keys.js
var keys = __webpack_require__(3126);
// EXTERNAL MODULE: ./build/context/options.js
var context_options = __webpack_require__(6370);
// EXTERNAL MODULE: ./build/context/test-context.js + 2 modules
var test_context = __webpack_require__(3886);
;// CONCATENATED MODULE: ./build/context/evaluate-options.js





const evaluate_options_text = schemas/* string */.YjP().regex(/\S/, "expected a non-empty string");
const share = schemas/* number */.aig().min(0).max(1);
const ownOptions = schemas/* object */.Ikc({
    agent: schemas/* union */.KCZ([evaluate_options_text, schemas/* function */.fHH()], "expected a function or a command"),
    instruction: schemas/* string */.YjP().optional(),
    agentTimeout: schemas/* number */.aig().positive().max(86_400).optional(),
    context: schemas/* instanceof */.Nlp(test_context/* TestContext */.s).optional(),
    afterEach: schemas/* array */.YOg(schemas/* strictObject */.rej({ name: evaluate_options_text, command: evaluate_options_text })).optional(),
    tasks: schemas/* array */.YOg(schemas/* looseObject */._H3({ command: evaluate_options_text.optional() })
        .refine(({ command, action }) => !command || !action, "expected a command or an action, and not both"))
        .optional(),
    expectedFiles: schemas/* array */.YOg(evaluate_options_text).optional(),
    criteria: evaluate_options_text.optional(),
    score: schemas/* strictObject */.rej({ warnBelow: share, failBelow: share })
        .partial()
        .refine(({ warnBelow = 1, failBelow = 0 }) => failBelow <= warnBelow, "expected failBelow to be at most warnBelow")
        .optional(),
    judge: schemas/* unknown */.L5J().optional(),
});
/** Checks the options before the agent is paid for, and gives those that are the context's. */
function checkEvaluateOptions(options) {
    (0,keys/* refuseUnknownKeys */.R)(options, [...Object.keys(ownOptions.shape), ...context_options/* CONTEXT_KEYS */.xo], "an option of evaluate()");
    const problems = ownOptions
        .safeParse(options)
        .error?.issues.map(({ path, message }) => `The option ${path.join(".")} is not valid: ${message.replace(/^Invalid input: /, "")}.`);
    if (problems)
        throw new errors/* RunproofError */.i9(problems.join("\n"), "Every option is described in docs/tasks.md.");
    const ofContext = Object.entries(options).filter(([key, value]) => context_options/* CONTEXT_KEYS */.xo.includes(key) && value !== undefined);
    if (options.context && ofContext[0])
        throw new errors/* RunproofError */.i9(`\`context\` and \`${ofContext[0][0]}\` are both given.`, "Give it to the context.");
    return Object.fromEntries(ofContext);
}

// EXTERNAL MODULE: ./build/context/findings.js
var findings = __webpack_require__(824);
// EXTERNAL MODULE: ./build/context/internals.js
var internals = __webpack_require__(3054);
// EXTERNAL MODULE: ./build/context/judge/choose.js
var choose = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/context/score.js
var score = __webpack_require__(9970);
;// CONCATENATED MODULE: ./build/context/lifecycle.js














const SUBJECT = "evaluation";
const AGENT_TIMEOUT = 600;
async function runLifecycle(options) {
    const ofContext = checkEvaluateOptions(options);
    const judge = (0,choose/* chooseJudge */.J)(options.judge);
    const context = options.context ?? new test_context/* TestContext */.s(ofContext);
    for (const task of options.tasks ?? []) {
        const { command, ...rest } = task;
        context.addTask(command === undefined ? rest : { ...rest, action: () => context.runCommand(task.name, command) });
    }
    try {
        return await new Lifecycle(context, options, judge).run();
    }
    finally {
        if (!options.context)
            await context.close();
    }
}
class Lifecycle {
    context;
    options;
    judge;
    environment;
    signal;
    agent;
    constructor(context, options, judge) {
        this.context = context;
        this.options = options;
        this.judge = judge;
        this.environment = this.internals.environment;
        this.signal = this.environment.options.signal ?? new AbortController().signal;
    }
    get internals() {
        return internals/* internals */.r.get(this.context);
    }
    async run() {
        this.signal.throwIfAborted();
        this.environment.pin();
        const { checks, warnings, scorecard, ranCode } = await this.assess();
        const status = (0,verdict/* worst */.QZ)(checks.map((check) => check.status).filter((own) => ranCode || own !== "passed"));
        const misses = [...checks.filter((check) => check.status === "failed" || check.status === "error"), ...warnings];
        const lines = [
            `${parts/* LABELS */.kg[status]}: ${(0,report/* summary */.z)(checks) || "nothing to check"}.`,
            (0,render_scorecard/* scoreLine */.V)(scorecard),
            scorecard.note,
            ...misses.map((miss) => `\n${miss.name}: ${(0,parts/* detailsOf */.cz)(miss)}`),
        ];
        const { diff, commands, logs } = this.context;
        const shown = (0,mask/* maskSecrets */.Q)({ message: lines.filter(Boolean).join("\n"), checks, warnings }, [diff ?? ""]);
        return { status, passed: status === "passed", ...scorecard, ...shown, diff, commands, logs, agent: this.agent };
    }
    async assess() {
        const { context, options, judge, signal } = this;
        const stop = await this.runAgent();
        if (stop)
            return stoppedBy(stop);
        const changes = this.internals.changes;
        const afterEach = [];
        for (const { name, command } of options.afterEach ?? [])
            afterEach.push({ name, outcome: await this.outcomeOf(name, () => context.runCommand(name, command)) });
        const tasks = [];
        for (const { name, action, criteria, weight = 1, required = false } of context.tasks)
            tasks.push({ name, criteria, weight, required, outcome: await this.outcomeOf(name, action) });
        const results = tasks.flatMap(({ outcome }) => ("result" in outcome ? outcome.result : []));
        const { instruction, criteria, expectedFiles = [] } = options;
        return (0,assess/* assess */.n)({
            ...{ subject: SUBJECT, afterEach, tasks, instruction, criteria, expectedFiles, judge, signal },
            commands: [...new Set([...context.commands, ...results])],
            changes: () => Promise.resolve(changes),
            thresholds: (0,score/* thresholdsOf */.W6)(options.score),
            secrets: (0,mask/* secretValuesOf */.W)(this.environment.options.env ?? {}),
        });
    }
    /** Runs it and stores the diff. Gives a check where that ends the evaluation. */
    async runAgent() {
        const { agent, instruction = "", agentTimeout = AGENT_TIMEOUT } = this.options;
        const checkOf = (verdict, output) => ({
            id: `tasks:${SUBJECT}:agent`,
            name: "agent",
            subject: SUBJECT,
            output,
            ...verdict,
        });
        let stop;
        try {
            if (typeof agent === "function")
                await agent(this.context, instruction);
            else {
                const call = { name: "agent", command: agent, timeoutMs: agentTimeout * 1000, isAgent: true };
                const { result, limit } = await this.environment.run({ ...call, env: { RUNPROOF_INSTRUCTION: instruction } });
                this.agent = result;
                const output = (0,findings/* outputOf */.j)(result);
                if (result.exitCode !== 0)
                    stop = checkOf((0,verdict/* failed */.gz)("agent-failed", `The agent ${limit ?? `exited with code ${result.exitCode}`}.`), output);
            }
        }
        catch (error) {
            stop = checkOf(this.faultOf(error) ?? (0,verdict/* failed */.gz)("agent-failed", `The agent threw: ${(0,errors/* messageOf */.bD)(error)}`));
        }
        try {
            await this.context.storeDiffAsync();
        }
        catch (error) {
            stop ??= checkOf((0,fault_verdict/* faultVerdict */.Y)(error, { signal: this.signal, onUnavailable: "error" }));
        }
        return stop;
    }
    async outcomeOf(name, action) {
        const blank = { name, command: "(a function)", stdout: "", stderr: "", durationMs: 0 };
        let given;
        try {
            given = await action();
        }
        catch (error) {
            const unrun = this.faultOf(error);
            return unrun
                ? { unrun }
                : { result: { ...blank, stderr: (0,errors/* messageOf */.bD)(error), exitCode: 1 }, whyMissed: "It threw." };
        }
        // The caller may be untyped.
        const { exitCode, ...rest } = Object(given);
        if (exitCode === undefined || !Number.isInteger(exitCode))
            throw new errors/* RunproofError */.i9(`The action of the task "${name}" gave no exit code.`, "Return the result of ctx.exec().");
        const recorded = this.context.commands.find((result) => result === given);
        return { result: recorded ?? { ...blank, ...rest, exitCode } };
    }
    /** Undefined where the error is the user's code's, and not ours. */
    faultOf(error) {
        this.signal.throwIfAborted();
        return error instanceof errors/* RunproofError */.i9
            ? (0,fault_verdict/* faultVerdict */.Y)(error, { signal: this.signal, onUnavailable: "error" })
            : undefined;
    }
}
function stoppedBy(check) {
    const score = check.status === "failed" ? 0 : undefined;
    return { checks: [check], warnings: [], scorecard: { subject: SUBJECT, score, tasks: [] }, ranCode: false };
}


/***/ }),

/***/ 8058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   IG: () => (/* binding */ whereItRan),
/* harmony export */   IS: () => (/* binding */ ownFaults),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   bC: () => (/* binding */ unjudged),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   kg: () => (/* binding */ LABELS),
/* harmony export */   lS: () => (/* binding */ codeFrame),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7177);

const LABELS = {
    error: "Error",
    failed: "Failed",
    inconclusive: "Inconclusive",
    passed: "Passed",
    skipped: "Skipped",
};
/** Makes untrusted text safe to show: no escape sequences, no reordering, and nothing that a runner obeys. */
function printable(text) {
    return (text
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
        // eslint-disable-next-line no-control-regex
        .replace(/\x1b\[[\d;]*m/g, "")
        .replace(/(?![\n\t\u200d])[\p{Cc}\p{Cf}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
        .replace(/#(?=\u200d*#\u200d*\[)/g, "# "));
}
/** For a format that may be printed to a workflow's log, where a line that starts with `::` is a command. */
function withoutCommands(text) {
    return text.replace(/^(?=[^\S\n]*[:\u200d])/gm, "│ ");
}
function oneLine(text) {
    return printable(text).replace(/\s*\n\s*/g, " ");
}
/** Such as `answers.jsonl:3 (sample-2)`. */
function locationOf({ subject, file, line }) {
    const position = line === undefined ? "" : `:${line}`;
    if (file === undefined)
        return subject + position;
    return subject === file || subject === file + position ? file + position : `${file}${position} (${subject})`;
}
function codeFrame({ firstLine, lines, faultLine }) {
    const width = String(firstLine + lines.length - 1).length;
    return lines.map((code, offset) => {
        const isFault = firstLine + offset === faultLine;
        const text = `${isFault ? ">" : " "} ${String(firstLine + offset).padStart(width)} | ${printable(code).replaceAll("\n", " ")}`;
        return { text: text.trimEnd(), isFault };
    });
}
/** The message, the code and the output of a failure or warning, as plain text. */
function detailsOf({ message, excerpt, output }) {
    const frame = excerpt &&
        codeFrame(excerpt)
            .map(({ text }) => text)
            .join("\n");
    return [printable(message), frame, output && `Output:\n${printable(output)}`].filter(Boolean).join("\n\n");
}
function withStatus(report, status) {
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOf */ .tg)(report).filter((check) => check.status === status);
}
/** A fault of ours hits many checks alike, and belongs to no line of the user's. */
function ownFaults(report) {
    if (report.fault !== undefined)
        return [report.fault];
    return [...new Set(withStatus(report, "error").map(({ message }) => message))];
}
/** Code that was there to judge, and got no verdict. */
function unjudged(report) {
    const notRun = withStatus(report, "skipped").filter(({ reason }) => ![
        "nothing-to-run",
        "warning-only",
        "test-skipped",
        "passes-either-way",
        "needs-new-code",
        "snapshot-only",
    ].includes(reason));
    return [...withStatus(report, "inconclusive"), ...notRun];
}
function whereItRan({ sandboxes }) {
    const names = sandboxes.map(({ name, isolated }) => (isolated ? name : `${name} (not isolated)`));
    return names.length === 0 ? undefined : `Sandbox: ${names.join(", ")}`;
}


/***/ }),

/***/ 7792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ scorecardsOf),
/* harmony export */   V: () => (/* binding */ scoreLine)
/* harmony export */ });
/* harmony import */ var _context_score_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9970);

function scorecardsOf({ gates }) {
    return gates.flatMap(({ scorecards = [] }) => scorecards);
}
/** It holds no untrusted text. */
function scoreLine({ score, computed, judge, tasks }) {
    const count = `${tasks.filter(({ result }) => result === "passed").length} of ${tasks.length} tasks passed`;
    const facts = [
        tasks.length > 0 && (judge && computed !== undefined ? `${count}, which gives ${(0,_context_score_js__WEBPACK_IMPORTED_MODULE_0__/* .formatScore */ .y)(computed)}` : count),
        judge && `the judge gave ${(0,_context_score_js__WEBPACK_IMPORTED_MODULE_0__/* .formatScore */ .y)(judge.score)}`,
    ].filter(Boolean);
    if (score === undefined)
        return facts.length > 0 ? `No score: ${facts.join("; ")}.` : undefined;
    return `Score ${(0,_context_score_js__WEBPACK_IMPORTED_MODULE_0__/* .formatScore */ .y)(score)}${facts.length > 0 ? `: ${facts.join("; ")}` : ""}.`;
}


/***/ })

};

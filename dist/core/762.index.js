export const id = 762;
export const ids = [762];
export const modules = {

/***/ 762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkProjects: () => (/* binding */ checkProjects)
});

// EXTERNAL MODULE: ./build/change/line-diff.js + 3 modules
var line_diff = __webpack_require__(7501);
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
// EXTERNAL MODULE: ./build/support/shell.js
var shell = __webpack_require__(7373);
// EXTERNAL MODULE: ./build/project/plan.js
var plan = __webpack_require__(531);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/project/results/locator.js


const FRAME = /File "(.+?)", line (\d+)|(?:at ([\w.$]+)\()?((?:file:\/\/)?\/[^\n():'"]+?\.\w+|[^\s():'"]+\.\w+)(?:\?[^\s:]*)?(?::|\(|:line )(\d+)/g;
const MAX_LINE_LENGTH = 1000;
/** Turns a sandbox's paths into the tree's. It takes a path only where that is exact, and never guesses by a file's name. */
class Locator {
    files;
    root;
    build;
    constructor(files, workspaceRoot, root) {
        this.files = files;
        this.root = root;
        this.build = `${workspaceRoot}/build/`;
    }
    /** Without colours, and with paths as the repository has them. */
    clean(text) {
        return (0,external_node_util_.stripVTControlCharacters)(text).replaceAll(`file://${this.build}`, "").replaceAll(this.build, "").trim();
    }
    /** The path from the top, also of a file that a build made. */
    pathOf(given) {
        const path = given.startsWith("file://") && URL.canParse(given) ? safelyDecoded(new URL(given).pathname) : given;
        if (path.startsWith(this.build))
            return external_node_path_.posix.normalize(path.slice(this.build.length));
        return path.startsWith("/") ? path : external_node_path_.posix.join(this.root, path);
    }
    isTracked(path) {
        return !path.startsWith("/") && this.files.has(".", path) && !path.includes("node_modules/");
    }
    /** The innermost frame in the test's own file, else the innermost in the tree. `scope` is a JUnit class name. */
    frameIn(stack, testFile, scope = "") {
        const lines = (0,external_node_util_.stripVTControlCharacters)(stack)
            .split("\n")
            .filter(({ length }) => length < MAX_LINE_LENGTH);
        const frames = [...lines.join("\n").matchAll(FRAME)].flatMap(([, python, pythonLine, method, other, line]) => {
            const file = this.resolve(python ?? other ?? "", method, scope);
            return file === undefined ? [] : { file, line: Number(pythonLine ?? line) };
        });
        return frames.find(({ file }) => file === testFile) ?? frames[0];
    }
    resolve(given, method, scope) {
        // Java names a file by its package, and Go by the import path that is the test's class name.
        if (method !== undefined) {
            const end = `/${[...method.split(".").slice(0, -2), given].join("/")}`;
            const matches = this.files.paths.filter((path) => path.endsWith(end));
            return matches.length === 1 ? matches[0] : undefined;
        }
        const parts = /^[^/]+\.go$/.test(given) ? scope.split("/") : [];
        const candidates = [...parts.map((_, index) => [...parts.slice(index), given].join("/")), given];
        return candidates.map((path) => this.pathOf(path)).find((path) => this.isTracked(path));
    }
}
function safelyDecoded(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}

// EXTERNAL MODULE: ./build/support/globs.js
var globs = __webpack_require__(6207);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./build/project/results/events.js

const details = { file: schemas/* string */.YjP().optional(), message: schemas/* string */.YjP().optional(), stack: schemas/* string */.YjP().optional() };
// Tests can write to these files too.
const eventSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ event: schemas/* enum */.k5n(["start", "end"]) }),
    schemas/* object */.Ikc({ event: schemas/* enum */.k5n(["fault", "cut"]), ...details }),
    schemas/* object */.Ikc({
        event: schemas/* literal */.euz("test"),
        ...details,
        suite: schemas/* array */.YOg(schemas/* string */.YjP()),
        name: schemas/* string */.YjP(),
        status: schemas/* enum */.k5n(["passed", "failed", "skipped"]),
        flaky: schemas/* boolean */.zMY().optional(),
        line: schemas/* int */.Whr().optional(),
    }),
]);
function eventOf(line) {
    try {
        return eventSchema.parse(JSON.parse(line));
    }
    catch {
        return { event: "cut", message: "The report of the tests is damaged." };
    }
}
/** The events of every run of a framework, in the order in which they began. One that never ended has a `cut`. */
function eventsIn(results) {
    const runs = [...results]
        .filter(([name]) => /^[\d-]+\.jsonl$/.test(name))
        .sort(([first], [second]) => first.localeCompare(second));
    return runs.flatMap(([, text]) => {
        const events = text.split("\n").filter(Boolean).map(eventOf);
        const has = (kind) => events.some(({ event }) => event === kind);
        return has("start") && !has("end") && !has("cut") ? [...events, { event: "cut" }] : events;
    });
}

// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(1143);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/fxp.js
var fxp = __webpack_require__(5824);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
;// CONCATENATED MODULE: ./build/project/results/junit.js


const parser = new XMLParser/* default */.A({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- it also decodes numeric references
    htmlEntities: true,
    ignoreDeclaration: true,
    ignorePiTags: true,
});
function elementsOf(nodes) {
    return nodes.flatMap(({ ":@": attributes = {}, ...rest }) => Object.entries(rest).flatMap(([tag, content]) => {
        if (!Array.isArray(content))
            return [];
        const text = content.map((node) => node["#text"] ?? "").join("");
        return { tag, attributes: attributes, text, children: elementsOf(content) };
    }));
}
/** Only the cases count: the totals in attributes are often wrong. */
function readJunit(xml) {
    // Without entities of its own, a document cannot grow as it is read.
    if (xml.includes("<!ENTITY"))
        return { problem: "it declares entities" };
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const validity = fxp/* XMLValidator */.iI.validate(xml.trimStart());
    if (validity !== true)
        return { problem: `it is not well-formed XML: ${validity.err.msg.replace(/\s+/g, " ").slice(0, 120)}` };
    try {
        const roots = elementsOf(parser.parse(xml));
        if (!roots.some(({ tag }) => /^test(suites?|case)$/.test(tag)))
            return { problem: "it has no <testsuite>" };
        return [{ event: "end" }, ...roots.flatMap((root) => eventsOf(root, []))];
    }
    catch (error) {
        return { problem: (0,errors/* messageOf */.bD)(error) };
    }
}
function eventsOf(element, suites, suiteFile) {
    const { tag, attributes, children } = element;
    const { name = "", classname, file = suiteFile, line, status = "" } = attributes;
    if (tag === "error" || tag === "failure")
        return [{ event: "fault", file, ...describe(element) }];
    if (tag !== "testcase") {
        const path = tag === "testsuite" && name !== "" ? [...suites, name] : suites;
        return children.flatMap((child) => eventsOf(child, path, file));
    }
    const child = (pattern) => children.find((candidate) => pattern.test(candidate.tag));
    const failure = child(/^(failure|error)$/);
    const isSkipped = child(/^skipped$/) ?? /^(skipped|notrun|disabled|pending)$/.test(status);
    return [
        {
            event: "test",
            file,
            suite: classname && classname !== suites.at(-1) ? [...suites, classname] : suites,
            name,
            status: (failure ?? /^(fail(ed|ure)?|error)$/.test(status)) ? "failed" : isSkipped ? "skipped" : "passed",
            flaky: child(/^(flaky|rerun)(Failure|Error)$/) !== undefined,
            line: Number(line) || undefined,
            ...(failure && describe(failure)),
        },
    ];
}
function describe({ attributes: { message = "" }, text }) {
    const lead = text
        .split(/\n\s+at /, 1)
        .join()
        .trim();
    // Some tools give every failure the same message.
    return {
        message: /^(failed|failure|error)?$/i.test(message) ? lead || message : message,
        stack: `${text}\n${message}`,
    };
}

;// CONCATENATED MODULE: ./build/project/results/test-run.js




const MAX_MESSAGE_LENGTH = 1500;
const JUNIT_FOLDER = "junit/";
/** `junit` is the configured file or glob. Without one, JUnit files count only where no framework reported. */
function testRunOf({ results, ...ending }, stage, locator, junit) {
    const own = eventsIn(results);
    const reports = junit !== undefined || !own.some(({ event }) => event === "end") ? reportsIn(results, junit) : [];
    const read = reports.flatMap(({ outcome }) => (Array.isArray(outcome) ? outcome : []));
    const events = reports.length > 0 || junit !== undefined ? [...own.filter(({ event }) => event === "cut"), ...read] : own;
    const cuts = events.flatMap((event) => (event.event === "cut" ? event : []));
    const [cut] = cuts;
    const [badReport] = reports.flatMap(({ path, outcome }) => Array.isArray(outcome) ? [] : `The JUnit file ${locator.pathOf(path)} cannot be read: ${outcome.problem}`);
    // Our own hook ends such a file, and Node then reports that as a failure of its own.
    const isEcho = (event) => event.event === "fault" && cuts.some(({ file }) => file && file === event.file);
    return {
        ...ending,
        output: locator.clean(ending.output),
        stage,
        cases: casesOf(events.filter((event) => !isEcho(event)), locator),
        isReported: events.length > 0,
        cut: cut && { message: cut.message, at: locator.frameIn(cut.stack ?? "") },
        badReport,
        hint: ending.exitCode === 0 ? undefined : locator.frameIn(ending.output.slice(-20_000)),
    };
}
function reportsIn(results, junit = "**") {
    const isWanted = (0,globs/* matcherOf */.K)([junit]);
    const paths = [...results.keys()]
        .filter((name) => name.startsWith(JUNIT_FOLDER))
        .map((name) => name.slice(JUNIT_FOLDER.length));
    return paths
        .filter(isWanted)
        .sort()
        .map((path) => ({ path, outcome: readJunit(results.get(JUNIT_FOLDER + path) ?? "") }));
}
function casesOf(events, locator) {
    const occurrences = new Map();
    return events.flatMap((event) => {
        if (event.event !== "test" && event.event !== "fault")
            return [];
        const isFault = event.event === "fault";
        const test = event.event === "test" ? event : { ...event, suite: [], name: "outside a test", status: "failed" };
        const { suite, name, status, flaky = false, message = "", stack = "", line } = test;
        const given = test.file === undefined ? undefined : locator.pathOf(test.file);
        const frame = status === "failed" ? locator.frameIn(stack, isFault ? undefined : given, suite.at(-1)) : undefined;
        const file = given ?? (isFault ? frame?.file : undefined);
        const identity = JSON.stringify([file, isFault, suite, locator.clean(name)]);
        const occurrence = (occurrences.get(identity) ?? 0) + 1;
        occurrences.set(identity, occurrence);
        return {
            key: `${identity}#${occurrence}`,
            file,
            title: locator.clean([...suite, name].join(" › ")),
            isFault,
            status,
            flaky,
            message: (0,words/* shorten */.ml)(locator.clean(message), MAX_MESSAGE_LENGTH),
            at: frame ?? (file !== undefined && locator.isTracked(file) ? { file, line } : undefined),
        };
    });
}

// EXTERNAL MODULE: ./build/project/scripts.js
var scripts = __webpack_require__(4982);
;// CONCATENATED MODULE: ./build/project/suite.js





const ATTACH_REPORTERS = (0,shell/* script */.K$)(`export RUNPROOF_RESULTS=${plan/* ROOT */.D}/results`, `export NODE_OPTIONS="--require \\"$RUNPROOF_ROOT/tools/preload.cjs\\" $NODE_OPTIONS"`, `export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${plan/* ROOT */.D}/tools/python`, `export RUNPROOF_NODE="$(command -v node)"`, `[ -z "$RUNPROOF_NODE" ] || ${(0,shell/* prepend */.Hs)("PATH", `${plan/* ROOT */.D}/tools/bin`)}`);
/** Only what this run wrote: a report that was committed, or left by an earlier run, proves nothing. */
function collectJunit(junit) {
    const isWanted = junit === undefined
        ? "-name '*.xml' -exec grep -qE '<test(suite|case)' {} \\;"
        : `-name ${(0,shell/* quote */.hD)(junit.replace(/.*\/|\{.*\}/g, "*"))}`;
    const copy = `for file; do to=${plan/* ROOT */.D}/results/${JUNIT_FOLDER}$file; mkdir -p "\${to%/*}" && cp "$file" "$to"; done`;
    return `find . -name node_modules -prune -o -type f -newer ${plan/* ROOT */.D}/started ${isWanted} -exec sh -c ${(0,shell/* quote */.hD)(copy)} sh {} + 2>/dev/null`;
}
/** A project's tests, on one tree. */
class Suite {
    installation;
    tree;
    plan;
    locator;
    constructor(installation, tree, files, plan) {
        this.installation = installation;
        this.tree = tree;
        this.plan = plan;
        this.locator = new Locator(files, installation.workspace.root, plan.root);
    }
    async buildAndTest() {
        const { installation, tree, plan } = this;
        const built = plan.build === undefined ? undefined : await installation.run(tree, plan, `set -e\n${plan.build}`);
        return built && built.exitCode !== 0 ? testRunOf(built, "build", this.locator) : this.test();
    }
    async test() {
        const { installation, tree, plan } = this;
        const body = (0,shell/* script */.K$)(ATTACH_REPORTERS, (0,scripts/* stamp */.iE)("started"), `(${plan.test ?? ":"}\n)`, "code=$?", collectJunit(plan.junit), "exit $code");
        return testRunOf(await installation.run(tree, plan, body), "test", this.locator, plan.junit);
    }
}

// EXTERNAL MODULE: ./build/report/verdict.js
var report_verdict = __webpack_require__(7342);
;// CONCATENATED MODULE: ./build/gates/project-tests/case-verdict.js

const OFFLINE = /\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b|failure in name resolution|Name or service not known|Network is unreachable/i;
const MISSING_PACKAGE = /No module named '(\w+)|Cannot find (?:module|package) '([^./][^']*)'|ReferenceError: (describe|it|test|expect|jest|vi) is not defined|fixture '(mocker|benchmark|httpx_mock|requests_mock|freezer|snapshot|event_loop|faker)' not found|(async def) functions are not natively supported/;
function caseOutcome(test, setting) {
    const { title, file, isFault, status, flaky, message, at } = test;
    const name = isFault && file !== undefined ? `${file}, ${title}` : title;
    if (status === "skipped")
        return { name, at, verdict: (0,report_verdict/* skipped */.hT)("test-skipped", message || "It is skipped, or expected to fail.") };
    if (status === "failed")
        return { name, at, verdict: failure(test, setting) };
    const warning = `It is flaky: it failed once, and passed once.${message && `\n${message}`}`;
    return { name, at, verdict: (0,report_verdict/* passed */.bF)("It passed."), flaky: flaky ? warning : undefined };
}
function failure(test, { onBase, network, module }) {
    const message = test.message || "It failed.";
    const before = onBase.get(test.key);
    // A file can fail to load for a new reason.
    const errorOf = (text) => /\w*Error\b/.exec(text)?.[0];
    if (before?.status === "failed" && (!test.isFault || errorOf(before.message) === errorOf(test.message)))
        return (0,report_verdict/* inconclusive */.Ni)("fails-on-base", `It fails on the base too: ${message}`);
    if (!network && before?.status !== "passed" && OFFLINE.test(message))
        return (0,report_verdict/* inconclusive */.Ni)("needs-network", `It needs the network, which \`network: true\` gives it: ${message}`);
    const missing = module && MISSING_PACKAGE.exec(message)?.slice(1).find(Boolean);
    if (missing && missing !== module.name)
        return (0,report_verdict/* inconclusive */.Ni)("needs-package", `It needs a package, for \`${missing}\`. Add a manifest, or \`blocks.packages\`.`);
    return (0,report_verdict/* failed */.gz)("test-failed", message);
}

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
    const suite = new Suite(installation, codebase.head, (await projects.detectorOf(codebase.head)).files, plan);
    const first = await suite.buildAndTest();
    const run = first.cases.some(({ status }) => status === "failed") ? withSecondRun(first, await suite.test()) : first;
    const ending = endingOutcome(run, plan);
    const hasFailed = ending?.verdict.status === "failed" || run.cases.some(({ status }) => status === "failed");
    if (hasFailed && installation.shortfall)
        return [(0,setup_verdict/* registryDown */.A)(installation.shortfall)];
    const base = hasFailed && codebase.base ? await runOnBase(project, codebase.base, projects) : undefined;
    const onBase = new Map(base?.cases.map((test) => [keyOnHead(test, codebase.files), test]));
    const outcomes = run.cases.map((test) => caseOutcome(test, { onBase, network: plan.network, module }));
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
async function runOnBase({ codebase, planOn }, base, projects) {
    try {
        const plan = await planOn(base);
        const installation = plan?.test === undefined ? undefined : await projects.install(plan, base, codebase);
        if (!plan || !installation || installation.failure)
            return undefined;
        return await new Suite(installation, base, (await projects.detectorOf(base)).files, plan).buildAndTest();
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
/* harmony import */ var _change_line_diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7501);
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

/***/ 4982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MR: () => (/* binding */ stepScript),
/* harmony export */   XL: () => (/* binding */ setupScript),
/* harmony export */   _2: () => (/* binding */ withPipLog),
/* harmony export */   cU: () => (/* binding */ RESET_SCRIPT),
/* harmony export */   iE: () => (/* binding */ stamp)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _support_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7373);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4989);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(531);




const ENVIRONMENT = `
export CI=true LANG=C.UTF-8 USER=nobody
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
export pnpm_config_verify_deps_before_run=false PIP_DISABLE_PIP_VERSION_CHECK=1`;
// By default they wait over a minute for a registry that is down.
const ONLINE = "export npm_config_fetch_retry_mintimeout=500 npm_config_fetch_retry_maxtimeout=2000 PIP_RETRIES=3";
const OFFLINE = "export npm_config_offline=true UV_OFFLINE=1";
const LIST_FOLDERS = "find . \\( -name node_modules -o -name .git \\) -prune -o -type d -print";
/** File times are coarse, so a file that is written at once would not be newer. */
function stamp(name) {
    return `touch ${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/${name} && sleep 0.02`;
}
function inFolder(folder, { prelude }) {
    const bins = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .upFrom */ .c9)(folder).map((parent) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join("build", parent, "node_modules/.bin"));
    const searchPath = ["opt/node_modules/.bin", "opt/bin", "venv/bin", "reused/bin", ...bins];
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(ENVIRONMENT, (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .prepend */ .Hs)("PATH", searchPath.map((path) => `${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)}`).join(":")), `cd ${(0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join("build", folder))} || exit`, prelude);
}
function setupScript(plan, install) {
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(ONLINE, inFolder(plan.setup.folder, plan), `(set -e\n${install}\n)`, "code=$?", `(cd ${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/build && ${LIST_FOLDERS}) >${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/installed-folders`, stamp("installed"), "exit $code");
}
/** Only pip's log tells a server's error from a package that does not exist. With a log, pip hides other errors. */
function withPipLog(install) {
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(`export PIP_LOG=${_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .D}/pip.log`, `trap 'grep "Could not fetch URL" "$PIP_LOG" | tail -n 3' EXIT`, install);
}
/** For what runs after the setup. */
function stepScript(plan, body) {
    return (0,_support_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .script */ .K$)(plan.network ? ONLINE : OFFLINE, "export UV_NO_SYNC=1", inFolder(plan.root, plan), body);
}
/** Removes what was written since the setup, and the files and folders that two lists name. */
const RESET_SCRIPT = `
chmod -R u+w build 2>/dev/null
cd build
xargs -0 rm -f -- <../tools/old-files
[ -e ../installed ] && newer='-newer ../installed'
find . \\( -name node_modules -o -name .git \\) -prune -o ! -type d \\( -name '*.pyc' -o -name '*' $newer \\) -exec rm -f {} +
find ../home ! -type d $newer -exec rm -f {} + 2>/dev/null
touch ../installed-folders
${LIST_FOLDERS} | grep -vxFf ../installed-folders | sort -r | tr '\\n' '\\0' | xargs -0 rmdir -- 2>/dev/null
xargs -0 rmdir -p -- <../tools/old-folders 2>/dev/null
find "\${TMPDIR:-/tmp}" -mindepth 1 -delete 2>/dev/null
exit 0`;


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

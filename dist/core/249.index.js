export const id = 249;
export const ids = [249];
export const modules = {

/***/ 6249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(5235);
// EXTERNAL MODULE: ./build/config/resolve.js
var resolve = __webpack_require__(2635);
// EXTERNAL MODULE: ./build/config/settings.js
var config_settings = __webpack_require__(4318);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/sandbox/sandbox.js
var sandbox_sandbox = __webpack_require__(8495);
// EXTERNAL MODULE: ./build/sandbox/select.js + 3 modules
var sandbox_select = __webpack_require__(7989);
;// CONCATENATED MODULE: ./build/sandbox/doctor.js



const TRIVIAL_ARGS = { node: ["-e", "console.log(6 * 7)"], python: ["-c", "print(6 * 7)"] };
/** Runs a program in each sandbox and runtime, since only a real run shows that one works. */
async function diagnose(settings, limits, choice = "auto") {
    const diagnoses = [];
    for (const name of choice === "auto" ? sandbox_sandbox/* SANDBOX_NAMES */.pl : [choice]) {
        try {
            const sandbox = await sandbox_select/* SANDBOXES */.g[name](settings);
            const tried = Promise.all(sandbox_sandbox/* RUNTIMES */.aC.map((runtime) => tryRuntime(sandbox, runtime, limits)));
            diagnoses.push(...(await tried.finally(() => sandbox.close())));
        }
        catch (error) {
            diagnoses.push({ sandbox: name, ...refusal(error) });
        }
    }
    return diagnoses;
}
async function tryRuntime(sandbox, runtime, limits) {
    const subject = { sandbox: sandbox.name, runtime };
    try {
        const version = await sandbox.prepare(runtime, limits);
        const { stdout, stderr } = await sandbox.run({ runtime, files: {}, args: TRIVIAL_ARGS[runtime] }, limits);
        if (stdout.trim() !== "42")
            throw new errors/* RunproofError */.i9(`A trivial program failed: ${stderr}`, "Check the interpreter.");
        return { ...subject, works: true, version, whyNotIsolated: sandbox.whyNotIsolated };
    }
    catch (error) {
        return { ...subject, ...refusal(error) };
    }
}
function refusal(error) {
    if (!(error instanceof errors/* RunproofError */.i9))
        throw error;
    return { works: false, problem: error.problem, remedy: error.remedy };
}

// EXTERNAL MODULE: ./build/support/scratch.js
var scratch = __webpack_require__(6678);
;// CONCATENATED MODULE: ./build/cli/doctor.js






/** Exits with 2 unless every runtime has a sandbox that works. */
async function doctor(settings, signal) {
    const { file } = await (0,load/* loadConfig */.Z)({ cwd: process.cwd(), path: settings.config, from: "head", isUntrusted: false });
    const { images, blocks } = (0,resolve/* resolveConfig */.p)(file, settings);
    const diagnoses = await diagnose({ images, piston: (0,config_settings/* pistonOf */.f1)(settings), jobs: sandbox_sandbox/* RUNTIMES */.aC.length, runId: (0,scratch/* newRunId */.F$)(), signal }, (0,sandbox_sandbox/* limitsOf */.Af)(blocks), settings.sandbox);
    signal.throwIfAborted();
    const isChoice = ({ sandbox }) => (settings.sandbox ?? "auto") !== "auto" || settings.pistonUrl === undefined || sandbox === "piston";
    const choices = sandbox_sandbox/* RUNTIMES */.aC.map((runtime) => ({
        runtime,
        chosen: diagnoses.find((found) => found.works && found.runtime === runtime && isChoice(found)),
    }));
    const conclusion = choices.map(({ runtime, chosen }) => `${runtime} blocks ${chosen ? `run in ${chosen.sandbox}` : "cannot run"}.`);
    process.stdout.write(`${diagnoses.map(describe).join("\n")}\n\n${conclusion.join("\n")}\n`);
    return choices.every(({ chosen }) => chosen) ? 0 : 2;
}
function describe(diagnosis) {
    const name = `${diagnosis.sandbox} ${diagnosis.runtime ?? ""}`.padEnd(14);
    if (!diagnosis.works)
        return `✗ ${name} ${diagnosis.problem}\n  ${diagnosis.remedy}`;
    if (diagnosis.whyNotIsolated === undefined)
        return `✓ ${name} ${diagnosis.version}, isolated`;
    return `⚠ ${name} ${diagnosis.version}, not isolated (${diagnosis.whyNotIsolated})\n  The Action and the library use it only with \`sandbox: local\`.`;
}


/***/ })

};

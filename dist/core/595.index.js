export const id = 595;
export const ids = [595];
export const modules = {

/***/ 7595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./build/change/git/compare.js
var compare = __webpack_require__(3669);
// EXTERNAL MODULE: ./build/report/render/formats.js + 1 modules
var formats = __webpack_require__(9459);
// EXTERNAL MODULE: ./build/report/report.js
var report_report = __webpack_require__(7177);
// EXTERNAL MODULE: ./build/run.js + 38 modules
var run = __webpack_require__(9334);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/scratch.js
var scratch = __webpack_require__(6678);
// EXTERNAL MODULE: ./build/cli/message.js
var message = __webpack_require__(7114);
;// CONCATENATED MODULE: ./build/cli/progress.js
const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;
/** One line that is redrawn in place. It writes nothing unless the stream is a terminal. */
class ProgressLine {
    stream;
    isShown;
    constructor(stream) {
        this.stream = stream;
        this.isShown = stream.isTTY && process.env.TERM !== "dumb";
    }
    update = ({ gate, done, total }) => {
        const filled = Math.floor((done / total) * BAR_WIDTH);
        this.draw(`${gate} ${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`);
    };
    clear() {
        this.draw("");
    }
    draw(text) {
        if (this.isShown)
            this.stream.write(CLEAR_LINE + text);
    }
}

;// CONCATENATED MODULE: ./build/cli/judge.js








async function judge(paths, settings, format, signal) {
    if (paths.length === 0 && settings.base === undefined) {
        throw new errors/* RunproofError */.i9("There is nothing to judge.", "Give a path, `-` for standard input, or --base. See --help.");
    }
    const cwd = process.cwd();
    const comparison = settings.base === undefined ? undefined : await (0,compare/* compareWorkingTree */.T)(cwd, settings.base);
    const progress = new ProgressLine(process.stderr);
    const request = { settings, cwd, paths, comparison, signal, onProgress: progress.update };
    const { report, config } = await (0,run/* run */.e)({ caller: "cli", runId: (0,scratch/* newRunId */.F$)(), ...request }).finally(() => progress.clear());
    process.stdout.write(formats/* FORMATS */.h[format](report, { color: wantsColor() }));
    // The text format shows them itself.
    if (format !== "text")
        for (const notice of report.notices)
            process.stderr.write((0,message/* asMessage */.O)(notice));
    return (0,report_report/* exitCodeOf */.FO)(report.status, config.failOn);
}
function wantsColor() {
    const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}


/***/ })

};

export const id = 113;
export const ids = [113];
export const modules = {

/***/ 77:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ loadCompiler),
/* harmony export */   i: () => (/* binding */ usesLegacyDecorators)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var _support_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9735);
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1520);



/** The compiler ships as a file of its own, because it does not survive bundling and is slow to load. */
const loadCompiler = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => {
    const path = (0,_support_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .assetPath */ .Q$)("typescript/typescript.cjs");
    return (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(path)(path);
});
/** Standard decorators take a context, and the older kind a target and a key. Neither runs as the other. */
function usesLegacyDecorators(code) {
    return !/DecoratorContext\b|\(\s*\w+[^,()]*,\s*(_?context|_?ctx|\{\s*(kind|name)\b)/.test(code);
}


/***/ }),

/***/ 4113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  javascript: () => (/* binding */ javascript)
});

// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(7342);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
;// CONCATENATED MODULE: ./build/languages/javascript/diagnose.js


const BROWSER_NAME = /^(window|document|navigator|location|history|screen|self|alert|confirm|prompt|(local|session)Storage|indexedDB|XMLHttpRequest|WebSocket|EventSource|Worker|FileReader|Image|Audio\w*|DOMParser|Notification|customElements|chrome|browser|caches|matchMedia|getComputedStyle|addEventListener|postMessage|(request|cancel)(AnimationFrame|IdleCallback)|(HTML|SVG)\w*Element|\w+Observer|\$|jQuery)$/;
const TEST_RUNNER_NAME = /^(describe|it|test|expect|jest|vi|cy|(before|after)(Each|All))$/;
const OTHER_RUNTIME_NAME = /^(Deno|Bun)$/;
const NEWER_GLOBAL = /^(crypto|Iterator|Temporal|URLPattern|Float16Array|(Async)?DisposableStack|SuppressedError|CustomEvent|File)$/;
const NEWER_METHOD = /\b(Object\.groupBy|Map\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|RegExp\.escape|Error\.isError|Math\.(f16round|sumPrecise)|Uint8Array\.from(Base64|Hex)|fs\.glob(Sync)?)\b|\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom|toSorted|toReversed|toSpliced|getOrInsert\w*)$|\.(values|keys|entries)\(\.\.\.\)\.(map|filter|take|drop|toArray|reduce|find|some|every)$/;
function undefinedName({ name, message }) {
    return name === "ReferenceError" ? /^(\S+) is not defined$/.exec(message)?.[1] : undefined;
}
function diagnoseJavaScript(thrown) {
    return byName(thrown.error) ?? byModule(thrown.error) ?? bySystemError(thrown.error) ?? byTypeError(thrown);
}
function byName(error) {
    const name = undefinedName(error) ?? "";
    if (BROWSER_NAME.test(name))
        return (0,verdict/* inconclusive */.Ni)("needs-browser", `It needs a browser, for \`${name}\`.`);
    if (TEST_RUNNER_NAME.test(name))
        return (0,verdict/* inconclusive */.Ni)("needs-package", `It needs a test framework, for \`${name}\`.`);
    if (OTHER_RUNTIME_NAME.test(name))
        return (0,verdict/* inconclusive */.Ni)("needs-program", `It needs ${name}, and the sandbox has Node.`);
    return NEWER_GLOBAL.test(name) ? tooOld(name) : undefined;
}
function byModule({ code = "", message }) {
    if (code === "ERR_UNKNOWN_BUILTIN_MODULE")
        return message.includes("node:sqlite") ? tooOld("node:sqlite") : undefined;
    if (/URL_SCHEME|NETWORK_IMPORT|PACKAGE_IMPORT|MODULE_SPECIFIER|DIR_IMPORT/.test(code)) {
        return (0,verdict/* inconclusive */.Ni)("needs-package", `It imports something that Node cannot load here (${code}).`);
    }
    if (!code.endsWith("MODULE_NOT_FOUND"))
        return undefined;
    const specifier = /'([^']+)'/.exec(message)?.[1] ?? "";
    if (!/^[./]/.test(specifier)) {
        return { ...(0,verdict/* inconclusive */.Ni)("needs-package", `It needs the package \`${specifier}\`.`), mention: specifier };
    }
    const name = specifier.split("/").at(-1) ?? specifier;
    return { ...(0,verdict/* inconclusive */.Ni)("needs-file", `It imports \`${name}\`, which is not here.`), mention: name };
}
function bySystemError({ code = "", message }) {
    const detail = (0,words/* firstLine */.TM)(message);
    if (code === "ENOSPC")
        return (0,verdict/* failed */.gz)("disk-limit", "It filled the sandbox's disk.");
    if (code === "ERR_ACCESS_DENIED")
        return (0,verdict/* inconclusive */.Ni)("needs-isolation", "It starts a process or uses files outside its folder, which only an isolated sandbox allows.");
    if (/^(spawn|Command failed:)/.test(message))
        return (0,verdict/* inconclusive */.Ni)("needs-program", `A program that it runs is missing or failed (${detail}).`);
    if (/^E(ADDRNOTAVAIL|CONNREFUSED|NETUNREACH|HOSTUNREACH|NOTFOUND|AI_AGAIN)$/.test(code) ||
        /^(fetch failed|Failed to parse URL|listen EACCES)/.test(message)) {
        return (0,verdict/* inconclusive */.Ni)("needs-network", `It needs the network (${detail}).`);
    }
    if (/^E(NOENT|ACCES|PERM|ROFS|NXIO)$/.test(code))
        return (0,verdict/* inconclusive */.Ni)("needs-file", `It needs a file that the sandbox does not give it (${detail}).`);
    return undefined;
}
function byTypeError({ error, faultText, snippet }) {
    if (error.name !== "TypeError")
        return undefined;
    const missing = /^(.*) is not a function/.exec(error.message)?.[1] ?? "";
    if (NEWER_METHOD.test(missing))
        return tooOld(missing);
    if (/\b(navigator|localStorage|sessionStorage|import\.meta\.(env|hot|glob))\b/.test(faultText)) {
        return (0,verdict/* inconclusive */.Ni)("needs-browser", "It needs a browser or a bundler.");
    }
    if (/\bstd(in|out)\.(setRawMode|clearLine|cursorTo|moveCursor)$/.test(missing))
        return (0,verdict/* inconclusive */.Ni)("needs-input", "It needs a terminal.");
    // Without an import, `crypto` is the global of the web standard and not Node's module.
    if (missing.startsWith("crypto.") && !snippet.statements.some(({ defines }) => defines.includes("crypto"))) {
        return (0,verdict/* inconclusive */.Ni)("fragment", "It is an excerpt: it uses the module `crypto`, which it does not import.");
    }
    if (/\bthis\b/.test(faultText) && snippet.statements.some(({ uses }) => uses.includes("this"))) {
        return (0,verdict/* inconclusive */.Ni)("fragment", "It is an excerpt: it uses `this` outside a class.");
    }
    return undefined;
}
function tooOld(feature) {
    return (0,verdict/* inconclusive */.Ni)("needs-newer-runtime", `The sandbox's Node does not have \`${feature}\`.`);
}

// EXTERNAL MODULE: ./build/languages/javascript/parse.js
var parse = __webpack_require__(8461);
;// CONCATENATED MODULE: ./build/languages/javascript/excerpts.js


const LENIENT = {
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowSuperOutsideMethod: true,
    allowUndeclaredExports: true,
};
/** The surroundings from which an excerpt may have been cut. Some accept too much, and need a sign in the code. */
const SURROUNDINGS = [
    ["", ""],
    ["async function* _() { for (;;) {\n", "\n} }"],
    ["class _ extends _ {\n", "\n}", /\)\s*[:{]|^\s*(private|public|protected|static|readonly|[#@]\w|\w+[?!]?:)/m],
    ["_({\n", "\n})"],
    ["_(\n", "\n)"],
    ["switch (_) {\n", "\n}"],
    ["if (_) {}\n", ""],
    ["try {}\n", ""],
    ["_\n", "", /^\s*\??\.\w/m],
    ["", "\nclass _ {}", /^\s*@/m],
    ["<>\n", "\n</>", /^\s*</],
    ["interface _ {\n", "\n}", /:/],
    ["type _ =\n", "", /^\s*[{(]/],
];
// Not a spread, which has something after it.
const ELLIPSIS = /(?:\.{3}|…)(?=[ \t]*(?:[,;)\]}]|\/[/*]|$))[,;]?|^[ \t]*(?:\.{3}|…) .*$/gm;
const IMPORT = /^import\s[^;'"]*['"][^'"\n]+['"];?/gm;
const ANGLE_PLACEHOLDER = /<[a-z]+(?:[-_ ][a-z]+)+>|<[A-Z_]{3,}>|\{\{[\w .]+\}\}/g;
const VERSIONS_COMMENT = /\/[/*]\W*(before|after|bad|good|wrong|right|(in)?correct|old|new|or|instead|option|alternativ)/i;
/** Why JavaScript or TypeScript that does not parse is not broken, if it is not. */
function excuseJavaScript({ code, tag, syntaxFault }, { message }) {
    const parses = (source, as = tag) => "program" in (0,parse/* parseCode */.X)(source, as, LENIENT);
    // Our parser took it, so it was the sandbox's Node that did not.
    if (syntaxFault === undefined) {
        if (/Invalid regular expression(?! flags)/.test(message))
            return undefined;
        return (0,verdict/* inconclusive */.Ni)("needs-newer-runtime", `The sandbox's Node is too old for this syntax (${message}).`);
    }
    if (/^\s*<(!doctype|html|script|template)\b/i.test(code))
        return (0,verdict/* inconclusive */.Ni)("wrong-language", "This is HTML.");
    if (/^\s*> /.test(code))
        return (0,verdict/* inconclusive */.Ni)("fragment", "This is a console transcript, not a program.");
    if (/already been declared|Only one default export|already been exported/.test(message) &&
        VERSIONS_COMMENT.test(code)) {
        return (0,verdict/* inconclusive */.Ni)("fragment", "It shows several versions of the same code.");
    }
    const body = code.replace(IMPORT, "").replace(ANGLE_PLACEHOLDER, "_");
    const repairs = new Set([body, body.replace(ELLIPSIS, ""), body.replace(ELLIPSIS, "_")]);
    const surroundings = SURROUNDINGS.filter(([, , sign]) => sign?.test(body) ?? true);
    // Dropping the imports must not hide a fault in one of them.
    const importsParse = (code.match(IMPORT) ?? []).every((line) => parses(line.replace(ELLIPSIS, "")));
    const isExcerpt = [...repairs].some((repair) => surroundings.some(([before, after]) => parses(before + repair + after)));
    if (importsParse && isExcerpt && !message.includes("already been declared")) {
        return (0,verdict/* inconclusive */.Ni)("fragment", "It is an excerpt, and parses only as part of something larger.");
    }
    if (!(0,parse/* isTypeScript */.C)(tag) && [...repairs].some((repair) => parses(repair, "ts")))
        return (0,verdict/* inconclusive */.Ni)("wrong-language", "This is TypeScript, tagged as JavaScript.");
    return undefined;
}

;// CONCATENATED MODULE: ./build/languages/javascript/harness/hooks.js
/** The global through which instrumented code reaches the harness. A worker or forked child has none. */
const HOOKS_NAME = "__runproof";
const CHECK_HOOK = `...globalThis.${HOOKS_NAME}?.checked()??[]`;

// EXTERNAL MODULE: ./build/languages/javascript/walk.js
var walk = __webpack_require__(7205);
;// CONCATENATED MODULE: ./build/languages/javascript/outline.js

function namesIn(pattern) {
    switch (pattern?.type) {
        case "Identifier":
            return [pattern.name];
        case "ObjectPattern":
            return pattern.properties.flatMap(namesIn);
        case "ObjectProperty":
            return namesIn(pattern.value);
        case "ArrayPattern":
            return pattern.elements.flatMap(namesIn);
        case "AssignmentPattern":
            return namesIn(pattern.left);
        case "RestElement":
            return namesIn(pattern.argument);
        default:
            return [];
    }
}
function withoutExport(statement) {
    return ("declaration" in statement ? statement.declaration : undefined) ?? statement;
}
/** The names that a top-level statement declares for the whole program. */
function declaredBy(statement) {
    const node = withoutExport(statement);
    if (node.type === "ImportDeclaration")
        return node.specifiers.map(({ local }) => local.name);
    if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
        return namesIn(node.id);
    const names = [];
    (0,walk/* walk */.GG)(node, (inner) => {
        if (inner.type === "VariableDeclaration" && (inner === node || inner.kind === "var")) {
            names.push(...inner.declarations.flatMap(({ id }) => namesIn(id)));
        }
        return !(0,walk/* isFunctionOrClass */.aS)(inner);
    });
    return names;
}
/** Scopes within one statement are not told apart: a name that is bound anywhere in it counts as its own. */
function freeNamesOf(statement) {
    const read = new Set();
    const bound = new Set();
    (0,walk/* walk */.GG)(statement, (node, key, parent) => {
        if (["id", "params", "param", "local"].includes(key) && parent?.type !== "ExportSpecifier") {
            for (const name of namesIn(node))
                bound.add(name);
        }
        const isLabel = ["key", "property", "label", "imported", "exported", "meta"].includes(key);
        const isComputed = parent !== undefined && "computed" in parent && parent.computed === true;
        if (node.type === "Identifier" && (!isLabel || isComputed))
            read.add(node.name);
    });
    (0,walk/* walk */.GG)(statement, (node) => {
        if (node.type === "ThisExpression")
            read.add("this");
        return node.type === "ArrowFunctionExpression" || !(0,walk/* isFunctionOrClass */.aS)(node);
    });
    return [...read].filter((name) => !bound.has(name));
}
// `{ a: 1 }` parses as a block with a label.
const LITERAL_PART = /Literal$|^(Array|Object|Sequence)Expression$|^ObjectProperty$|^(Expression|Block|Labeled|Empty)Statement$/;
function kindOf(statement) {
    const node = withoutExport(statement);
    if ((0,walk/* isFunctionOrClass */.aS)(node))
        return "definition";
    if (node.type === "VariableDeclaration" && node.declarations.every(({ init }) => init && (0,walk/* isFunctionOrClass */.aS)(init))) {
        return "definition";
    }
    const doesSomething = (0,walk/* contains */.gR)(node, ({ type }) => type !== "Identifier" && !LITERAL_PART.test(type));
    return doesSomething || freeNamesOf(node).length > 0 ? "action" : "literal";
}
/** Outside strict mode, `x = 1` makes a global. */
function assignedBy(statement) {
    const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    return expression?.type === "AssignmentExpression" && expression.operator === "=" ? namesIn(expression.left) : [];
}
function outlineOf(program, code, sourceLine) {
    return program.body.map((statement) => ({
        line: sourceLine(statement.loc?.start.line ?? 1),
        source: code.slice(statement.start ?? 0, statement.end ?? 0),
        defines: [...declaredBy(statement), ...assignedBy(statement)],
        uses: freeNamesOf(statement),
        kind: kindOf(statement),
    }));
}

;// CONCATENATED MODULE: ./build/languages/javascript/instrument.js



const HOOKS = `globalThis.${HOOKS_NAME}`;
const ASSERTION = /^(console\.assert|assert(?!\.(fail|ifError)\b)[\w.]*)$/;
/** Adds the harness's hooks to a program. */
function instrument(code, program, insertions, role) {
    const names = new Set(role === "context" ? program.body.flatMap(declaredBy) : []);
    const accessors = [...names].map((name) => `get ${name}(){return ${name}},set ${name}(__v){${name}=__v}`);
    const pieces = insertions.map(({ offset, text }, index) => code.slice(insertions[index - 1]?.offset ?? 0, offset) + text);
    // Older versions of Node have no `import.meta.main`, and would leave the program's main part out.
    const start = /\bimport\.meta\.main\b/.test(code) ? `import.meta.main=${String(role === "main")};` : "";
    const body = (pieces.join("") + code.slice(insertions.at(-1)?.offset ?? 0)).replace(/^#!/, "//");
    return `${program.sourceType === "module" ? start : ""}${body}\n;${HOOKS}?.share({${accessors.join()}});${HOOKS}?.reached();\n`;
}
/** A call such as `main()` can return a promise that never settles, and Node then exits as if all were done. */
function trackedCalls(code, program) {
    const insertions = [];
    (0,walk/* walk */.GG)(program, (node) => {
        if (node.type !== "ExpressionStatement")
            return !(0,walk/* isFunctionOrClass */.aS)(node);
        const { expression } = node;
        const isVoid = expression.type === "UnaryExpression" && expression.operator === "void";
        const call = isVoid ? expression.argument : expression;
        if (call.type !== "CallExpression")
            return false;
        const [start, end] = [(node.start ?? 0) + (isVoid ? "void".length : 0), node.end ?? 0];
        const hasSemicolon = code[end - 1] === ";";
        insertions.push({ offset: start, text: `${isVoid ? "" : "void"}(${HOOKS}?.track??Object)(` }, { offset: hasSemicolon ? end - 1 : end, text: hasSemicolon ? ")" : ");" });
        return false;
    });
    return insertions;
}
/** An empty last argument of each assertion, which counts it once its other arguments are there. */
function countedAssertions(code, program) {
    const insertions = [];
    const textOf = ({ start, end }) => code.slice(start ?? 0, Math.min(end ?? 0, (start ?? 0) + 60));
    (0,walk/* walk */.GG)(program, (node) => {
        if (node.type !== "CallExpression" || !ASSERTION.test(textOf(node.callee)))
            return;
        const [first] = node.arguments;
        if (first === undefined || textOf(first) === "false")
            return;
        insertions.push({
            offset: (node.end ?? 0) - 1,
            text: (node.extra?.trailingComma === undefined ? "," : "") + CHECK_HOOK,
        });
    });
    return insertions;
}
/** Where a column of the instrumented line was before. Both count from 0. */
function originalColumn(code, insertions, line, column) {
    const lineStart = code.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    let original = column;
    for (const { offset, text } of insertions)
        if (offset >= lineStart && offset - lineStart < original)
            original = Math.max(offset - lineStart, original - text.length);
    return original;
}

// EXTERNAL MODULE: ./node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs + 2 modules
var trace_mapping = __webpack_require__(8206);
// EXTERNAL MODULE: ./build/support/memoize.js
var memoize = __webpack_require__(1520);
// EXTERNAL MODULE: ./build/languages/javascript/compiler.js
var compiler = __webpack_require__(77);
;// CONCATENATED MODULE: ./build/languages/javascript/transpile.js



/** Turns TypeScript, JSX and decorators into JavaScript that Node 18 runs. Imports and exports keep their style. */
function transpile(code, hasJsx) {
    const ts = (0,compiler/* loadCompiler */.S)();
    const { outputText, sourceMapText = "" } = ts.transpileModule(code, {
        fileName: hasJsx ? "block.tsx" : "block.ts",
        compilerOptions: {
            target: ts.ScriptTarget.ES2022,
            module: ts.ModuleKind.Preserve,
            jsx: ts.JsxEmit.ReactJSX,
            experimentalDecorators: (0,compiler/* usesLegacyDecorators */.i)(code),
            // The older order of initialisation runs code that was written for either.
            useDefineForClassFields: false,
            moduleDetection: hasJsx ? ts.ModuleDetectionKind.Force : ts.ModuleDetectionKind.Legacy,
            sourceMap: true,
        },
    });
    const map = (0,memoize/* once */.O)(() => new trace_mapping/* TraceMap */.YX(sourceMapText));
    return {
        code: outputText.replace(/\/\/# sourceMappingURL=block\.js\.map$/, ""),
        sourceLine(line, column = 0) {
            const position = { line: Math.max(line, 1), column };
            return ((0,trace_mapping/* originalPositionFor */.sP)(map(), position).line ??
                (0,trace_mapping/* originalPositionFor */.sP)(map(), { ...position, bias: trace_mapping/* LEAST_UPPER_BOUND */.Uc }).line ??
                1);
        },
    };
}

;// CONCATENATED MODULE: ./build/languages/javascript/snippet.js






const COMMONJS_NAMES = ["require", "module", "exports", "__filename", "__dirname"];
const REPORTER = `--test-reporter=data:text/javascript,export default globalThis.${HOOKS_NAME}.reporter`;
function readJavaScript(code, tag, role = "block") {
    const parsed = (0,parse/* parseCode */.X)(code, tag);
    const script = "fault" in parsed ? untouched(code) : toScript(code, tag, parsed.program);
    const runnable = script.code === code ? parsed : (0,parse/* parseCode */.X)(script.code, /^m[jt]s$/.test(tag) ? "mjs" : "js");
    const sourceLine = (line, column) => byLineFeeds(code, script.sourceLine(line, column));
    if ("fault" in runnable) {
        const syntaxFault = { ...runnable.fault, line: sourceLine(runnable.fault.line) };
        const toPart = (index) => ({ file: `block-${index}.cjs`, content: code });
        return { code, tag, statements: [], syntaxFault, toPart, sourceLine };
    }
    const { program } = runnable;
    const statements = outlineOf(program, script.code, sourceLine);
    // Types leave nothing to run, but a block of them is a whole module and not an empty one.
    if (statements.length === 0 && "program" in parsed && parsed.program.body.length > 0) {
        statements.push({ line: 1, source: code, defines: [], uses: [], kind: "definition" });
    }
    const isModule = program.sourceType === "module" ||
        // CommonJS declares these itself.
        program.body.flatMap(declaredBy).some((name) => COMMONJS_NAMES.includes(name));
    const insertions = [
        ...(role === "tests" ? countedAssertions(script.code, program) : []),
        ...trackedCalls(script.code, program),
    ].sort((first, second) => first.offset - second.offset);
    return {
        code,
        tag,
        statements,
        sourceLine: (line, column) => sourceLine(line, column && originalColumn(script.code, insertions, line, column)),
        toPart: (index, place) => ({
            role,
            file: `block-${index}.${isModule ? "mjs" : "cjs"}`,
            content: instrument(script.code, program, insertions, place),
            mixed: isModule && tag !== "mjs" && statements.some(({ uses }) => uses.some((name) => COMMONJS_NAMES.includes(name))),
            flags: script.code.includes("node:test") ? [REPORTER] : [],
        }),
    };
}
/** JavaScript also ends a line at U+2028 and U+2029. Editors do not. */
function byLineFeeds(code, line) {
    if (!/[\u2028\u2029]/.test(code))
        return line;
    return 1 + (code.match(/[\n\u2028\u2029]/g) ?? []).slice(0, line - 1).filter((end) => end === "\n").length;
}
function untouched(code) {
    return { code, sourceLine: (line) => line };
}
function toScript(code, tag, program) {
    const hasJsx = (0,walk/* contains */.gR)(program, ({ type }) => type.startsWith("JSX"));
    const needsCompiler = (0,parse/* isTypeScript */.C)(tag) || hasJsx || (0,walk/* contains */.gR)(program, ({ type }) => type === "Decorator");
    return needsCompiler ? transpile(code, hasJsx) : untouched(code);
}

;// CONCATENATED MODULE: ./build/languages/javascript/javascript.js



/** JavaScript, and TypeScript, which is turned into it. */
const javascript = {
    runtime: "node",
    // Node would size its heap by the machine or the container, and so differently in each sandbox.
    harness: { asset: "harness.cjs", flags: ({ memoryMb }) => [`--max-old-space-size=${memoryMb}`] },
    read: readJavaScript,
    undefinedName: undefinedName,
    diagnose: diagnoseJavaScript,
    readsSettings: /\bprocess\.(argv(?!\[1\])|env)\b|\bparseArgs\b/,
    excuse: (snippet, fault) => Promise.resolve(excuseJavaScript(snippet, fault)),
};


/***/ }),

/***/ 8461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isTypeScript),
/* harmony export */   X: () => (/* binding */ parseCode)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5921);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1479);



const DECORATORS = ["decorators-legacy", "decoratorAutoAccessors"];
function isTypeScript(tag) {
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(tag)?.name === "TypeScript";
}
/** Parses as a script where it can, else as a module. Of several faults, gives the one that got furthest. */
function parseCode(code, tag, leniency = {}) {
    // `<T>x` and JSX exclude each other, and JSX is often tagged `ts`.
    const dialects = isTypeScript(tag) ? [["typescript"], ["typescript", "jsx"]] : [["jsx"]];
    // `await (x)` also parses in a script, as a call.
    const goals = /^m[jt]s$/.test(tag) || /^await\s*[([`]|=\s*await\s*[([`]/m.test(code)
        ? ["module"]
        : ["commonjs", "module"];
    let furthest;
    for (const plugins of dialects) {
        for (const sourceType of goals) {
            try {
                const options = { sourceType, plugins: [...plugins, ...DECORATORS], attachComment: false, ...leniency };
                return { program: (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(code, options).program };
            }
            catch (error) {
                const { line = 1, index = 0 } = error.loc ?? {};
                const fault = { message: (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/\.? \(\d+:\d+\)$/, ""), line };
                // A complaint about the goal says nothing about the code.
                const offset = /sourceType|only allowed within async/.test(fault.message) ? -1 : index;
                if (furthest === undefined || offset > furthest.offset)
                    furthest = { fault, offset };
            }
        }
    }
    return { fault: furthest.fault };
}


/***/ }),

/***/ 7205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   aS: () => (/* binding */ isFunctionOrClass),
/* harmony export */   gR: () => (/* binding */ contains)
/* harmony export */ });
function isNode(value) {
    return typeof value === "object" && value !== null && "type" in value && typeof value.type === "string";
}
/** Visits a node and all below it, in order, except below a node for which `visit` returns false. */
function walk(root, visit) {
    // A stack of our own, as a long chain of operators is deeper than the call stack.
    const pending = [[root, ""]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        const [node] = next;
        if (visit(...next) === false)
            continue;
        for (const [key, value] of Object.entries(node).reverse()) {
            const children = Array.isArray(value) ? value.toReversed() : [value];
            for (const child of children)
                if (isNode(child))
                    pending.push([child, key, node]);
        }
    }
}
function isFunctionOrClass({ type }) {
    return /^(Function|Class)(Declaration|Expression)$|^ArrowFunctionExpression$|^ObjectMethod$/.test(type);
}
function contains(root, test) {
    let found = false;
    walk(root, (node) => !(found ||= test(node)));
    return found;
}


/***/ })

};

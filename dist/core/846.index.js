export const id = 846;
export const ids = [846];
export const modules = {

/***/ 846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig),
  validateConfig: () => (/* binding */ validateConfig)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/words.js
var words = __webpack_require__(109);
// EXTERNAL MODULE: ./build/gates/names.js
var names = __webpack_require__(7067);
// EXTERNAL MODULE: ./build/report/report.js
var report = __webpack_require__(7177);
// EXTERNAL MODULE: ./build/config/config.js
var config = __webpack_require__(5169);
;// CONCATENATED MODULE: ./build/config/schema.js





const MAX_PROJECT_TIMEOUT = 6 * 3600;
const schema_image = schemas/* string */.YjP().regex(config/* IMAGE_NAME */.yc, "expected an image's name, such as node:24-slim");
const schema_names = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const pattern = schemas/* string */.YjP()
    .min(1)
    .superRefine((source, context) => {
    try {
        RegExp(source);
    }
    catch (error) {
        context.addIssue((0,errors/* messageOf */.bD)(error));
    }
});
const rule = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP().min(1),
    forbid: pattern.optional().describe("A JavaScript regular expression that must not match."),
    require: pattern.optional().describe("A JavaScript regular expression that must match."),
    files: schema_names.min(1).optional().describe("Globs of the files to which it applies."),
    agents: schema_names.min(1).optional().describe("The agents to which it applies."),
    in: schemas/* enum */.k5n(["code", "text"]).optional().describe("Search only the code blocks of Markdown, or all of it."),
    "ignore-case": schemas/* boolean */.zMY().optional(),
    severity: schemas/* enum */.k5n(config/* SEVERITIES */.oC).optional().describe("`stop` fails, and keeps later gates from the subject."),
    message: schemas/* string */.YjP().optional().describe("Shown when it is broken."),
})
    .refine((given) => (given.forbid === undefined) !== (given.require === undefined), "expected forbid or require, and not both")
    .meta({ oneOf: [{ required: ["forbid"] }, { required: ["require"] }] });
const command = schemas/* string */.YjP().regex(/\S/, "expected a command");
const innerPath = schemas/* string */.YjP().regex(/^(?!\/|(.*\/)?\.\.(\/|$))./, "expected a relative path, without ..");
const schema_packages = schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[\w@]/, "expected a package's name"));
const env = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]));
const project = schemas/* strictObject */.rej({
    root: innerPath.describe("Its folder, from the top of the repository or build folder."),
    image: schema_image,
    setup: schemas/* string */.YjP().describe("A command that runs with the network, or `reuse`: what the job has installed."),
    build: schemas/* string */.YjP().describe("A command that runs offline, before the tests."),
    test: schemas/* strictObject */.rej({
        command,
        timeout: schemas/* number */.aig().positive().max(MAX_PROJECT_TIMEOUT).describe("Seconds."),
        junit: innerPath.describe("The JUnit file, or a glob, for an unknown framework."),
    })
        .partial(),
    env: env.describe("Variables for every step. No secrets."),
    network: schemas/* boolean */.zMY().describe("Whether the build and the tests have the network."),
})
    .partial();
const extension = schemas/* string */.YjP().regex(/^\.[^/\\]+$/, "expected an extension with its dot, such as .py");
const language = schemas/* strictObject */.rej({
    extension,
    "test-extension": extension,
    "test-filename-pattern": innerPath.regex(/\{name\}/, "expected a pattern with {name}"),
    "test-command": schemas/* array */.YOg(schemas/* string */.YjP()).min(1).describe("A program and its arguments, with {file}."),
    env: env.describe("Variables, with {build_dir}."),
})
    .partial();
const namedCommand = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP().regex(/\S/, "expected a name"),
    command,
    root: innerPath.optional().describe("The folder in which it runs."),
    timeout: schemas/* number */.aig().positive().max(MAX_PROJECT_TIMEOUT).optional().describe("Seconds."),
});
const task = namedCommand.extend({
    criteria: schemas/* string */.YjP().regex(/\S/, "expected some text").optional().describe("What a good result is, for the judge."),
    weight: schemas/* number */.aig().nonnegative().optional().describe("Its part in the score. By default, 1."),
    required: schemas/* boolean */.zMY().optional().describe("Whether a miss fails the gate, whatever the score."),
});
const tasks = schemas/* array */.YOg(task).superRefine((list, context) => {
    for (const [index, { name }] of list.entries()) {
        if (list.findIndex((other) => other.name === name) < index)
            context.addIssue({ code: "custom", path: [index, "name"], message: `another task is called "${name}"` });
    }
});
const share = schemas/* number */.aig().min(0).max(1);
const score = schemas/* strictObject */.rej({ "warn-below": share, "fail-below": share })
    .partial()
    .refine((given) => (given["fail-below"] ?? 0) <= (given["warn-below"] ?? 1), "expected fail-below to be at most warn-below");
const configSchema = schemas/* strictObject */.rej({
    gates: schemas/* array */.YOg(schemas/* enum */.k5n(names/* GATE_NAMES */.r)).min(1).describe("The gates to run, in order."),
    "fail-on": schemas/* enum */.k5n(report/* FAIL_ON */.d$).describe("The status from which the step fails."),
    "fail-fast": schemas/* boolean */.zMY().describe("Keep later gates from what has failed."),
    rules: schemas/* array */.YOg(rule).describe("House rules, for the response gate."),
    exclude: schema_names.describe("Globs of files that are not judged."),
    images: schemas/* strictObject */.rej({ javascript: schema_image, python: schema_image }).partial().describe("Docker images, by language."),
    blocks: schemas/* strictObject */.rej({
        agents: schema_names.min(1).describe("Blocks from other named agents are not run."),
        documents: schemas/* enum */.k5n(config/* STRICTNESS */.th).describe("What a failing block in changed Markdown does."),
        description: schemas/* enum */.k5n(config/* STRICTNESS */.th).describe("What a failing block in the pull request's description does."),
        timeout: schemas/* number */.aig().positive().max(config/* MAX_TIMEOUT */.jP).describe("Seconds for each block."),
        "memory-mb": schemas/* int */.Whr().min(64).max(65_536).describe("Memory for each block."),
        packages: schemas/* strictObject */.rej({ javascript: schema_packages, python: schema_packages })
            .partial()
            .describe("Installed for blocks."),
    })
        .partial(),
    projects: schemas/* array */.YOg(project).describe("Omit to detect them."),
    languages: schemas/* record */.g1P(schemas/* string */.YjP(), language).describe("For build folders without a manifest."),
    "accept-label": schemas/* string */.YjP().min(1).describe("With it, a reviewer accepts what `integrity` and `proof` fail."),
    proof: schemas/* strictObject */.rej({ require: schemas/* boolean */.zMY().describe("Fail a change of behaviour that no test proves.") })
        .partial(),
    "after-each": schemas/* array */.YOg(namedCommand).describe("Commands that run before the tasks. One that fails is a warning."),
    tasks: tasks.describe("Commands whose weighted share of passes is the score."),
    "expected-files": schemas/* array */.YOg(innerPath).describe("Paths or globs that the change must touch."),
    score: score.describe("By default the gate warns below 0.8, and fails below 0.5."),
})
    .partial();
/** For editors. It ships as dist/runproof.schema.json. */
function jsonSchema() {
    return { ...z.toJSONSchema(configSchema, { target: "draft-7" }), title: "Runproof configuration" };
}

;// CONCATENATED MODULE: ./build/config/parse.js





/** `origin` says which copy of the file this is, where there are two. */
function parseConfig(text, file, origin = "") {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, prettyErrors: false });
    const at = (offset) => `${file}:${lineCounter.linePos(offset).line}${origin}`;
    const notYaml = (problem, offset) => new errors/* RunproofError */.i9(`${at(offset)}: this is not valid YAML (${(0,words/* firstLine */.TM)(problem)}).`, "Correct it. A glob that starts with * needs quotes.");
    const [error] = document.errors;
    if (error)
        throw notYaml(error.message, error.pos[0]);
    let value;
    try {
        // A key with nothing after it is a key that was left out.
        value = document.toJS({ reviver: (_key, item) => item ?? undefined });
    }
    catch (cause) {
        throw notYaml((0,errors/* messageOf */.bD)(cause), 0);
    }
    return validateConfig(value ?? {}, (path) => {
        const parent = document.getIn(path.slice(0, -1), true);
        const key = (0,dist/* isMap */.jh)(parent) ? parent.items.find((pair) => String(pair.key) === path.at(-1))?.key : undefined;
        const node = [key, document.getIn(path, true), parent].find(dist/* isNode */.Ll);
        return at(node?.range?.[0] ?? 0);
    });
}
function validateConfig(value, locate) {
    const result = configSchema.safeParse(value, { reportInput: true });
    if (result.success)
        return result.data;
    const problems = result.error.issues.flatMap(explain);
    throw new errors/* RunproofError */.i9(problems.map(({ path, problem }) => `${locate(path)}: ${problem}`).join("\n"), "Every key is described in docs/configuration.md.");
}
function explain(issue) {
    const { path } = issue;
    const name = path.length === 0 ? "The config" : `"${path.join(".")}"`;
    if (issue.code === "unrecognized_keys") {
        return issue.keys.map((key) => ({
            path: [...path, key],
            problem: `"${key}" is not a known key. ${(0,words/* suggest */.ZA)(key, keysAt(path))}`,
        }));
    }
    if (issue.code === "invalid_value") {
        const given = String(issue.input);
        return [{ path, problem: `${name} cannot be "${given}". ${(0,words/* suggest */.ZA)(given, issue.values.map(String))}` }];
    }
    return [{ path, problem: `${name} is not valid: ${issue.message.replace(/^Invalid input: /, "")}.` }];
}
function keysAt(path) {
    let schema = configSchema;
    for (const step of path) {
        if (schema instanceof schemas/* ZodObject */.bvH)
            schema = schema.shape[String(step)];
        else if (schema instanceof schemas/* ZodArray */.naA)
            schema = schema.element;
        else if (schema instanceof schemas/* ZodRecord */.b8S)
            schema = schema.valueType;
        if (schema instanceof schemas/* ZodOptional */.IiU)
            schema = schema.unwrap();
    }
    return schema instanceof schemas/* ZodObject */.bvH ? Object.keys(schema.shape) : [];
}


/***/ })

};

import { describe, expect, test } from "vitest";
import { bubblewrap, docker, sandboxes } from "../../support/sandboxes.js";
import { checkSmoke, lines } from "../../support/smoke.js";

const withScripts = (scripts, more = {}) => ({
  "package.json": JSON.stringify({ name: "shop", scripts, ...more }, undefined, 2),
});

/** The handler is on line 3, and what runs before it listens on line 5. */
const serverWith = (handler = "", startUp = "") => ({
  "server.js": lines(
    "if (require.main === module) {",
    '  const server = require("node:http").createServer((request, response) => {',
    `    try { ${handler} response.end("ok"); } catch (error) { console.error(error); response.writeHead(500).end(); }`,
    "  });",
    `  ${startUp} server.listen(3000 + Number(process.env.PORT) % 1000);`,
    "}",
  ),
});
const SERVED = { ...withScripts({ start: "node server.js" }), ...serverWith() };

describe.each(sandboxes)("a server in $title", (sandbox) => {
  test.skipIf(sandbox.skip)("is built and asked on the port that it chose, and the headline says so", async () => {
    const base = { ...SERVED, ...withScripts({ build: "node -e 0", start: "node server.js" }) };
    const { lead, status } = await checkSmoke({ base, head: serverWith("1;"), sandbox });
    expect(lead).toBe("No tests. The changed file loads, the build passes, and the server answers.");
    expect(status).toBe("skipped");
  });

  test.skipIf(sandbox.skip)("fails for a new 500, on the line that throws", async () => {
    const { findings, messages } = await checkSmoke({ base: SERVED, head: serverWith("request.user.id;"), sandbox });
    expect(findings).toEqual(["failed server-failed server.js:3"]);
    expect(messages).toMatch(/500.*TypeError/);
  });
});

describe("a server", () => {
  const outcomeOf = async (options) => (await checkSmoke(options)).outcomes.server;

  test("fails for a new crash", async () => {
    const { findings } = await checkSmoke({ base: SERVED, head: serverWith("", "server.start();") });
    expect(findings).toEqual(["failed server-failed server.js:5"]);
  });

  test("in a folder of its own fails on the line that throws", async () => {
    const below = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`api/${path}`, text]));
    const { findings } = await checkSmoke({ base: below(SERVED), head: below(serverWith("request.user.id;")) });
    expect(findings).toEqual(["failed server-failed api/server.js:3"]);
  });

  test.each([
    ["may answer 404", serverWith("response.statusCode = 404;"), "passed"],
    ["does not pass by refusing the request", serverWith("response.statusCode = 400;"), "needs-setup"],
    [
      "is followed to the page that it redirects to",
      serverWith('if (request.url === "/") response.writeHead(302, { location: "/a" }); else request.user.id;'),
      "server-failed",
    ],
    ["may redirect for ever", serverWith('response.writeHead(302, { location: "/" });'), "passed"],
    ["may need a new variable", serverWith("", "process.env.SHOP_HOSTS.trim();"), "needs-input"],
    ["may need a service", serverWith('throw new Error("connect ECONNREFUSED");'), "needs-network"],
    ["is not excused by a member's name", serverWith("", "server.auth.credentials;"), "server-failed"],
  ])("%s", async (_title, head, outcome) => {
    expect(await outcomeOf({ base: SERVED, head })).toBe(outcome);
  });

  test("that no longer opens a port gets a warning, and one that never did is skipped", async () => {
    const ending = serverWith("", "process.exit(0);");
    expect((await checkSmoke({ base: SERVED, head: ending })).findings).toEqual([
      "warning server-failed package.json:4",
    ]);
    const base = { ...SERVED, ...serverWith("1;", "process.exit(0);") };
    expect(await outcomeOf({ base, head: ending })).toBe("waits-forever");
  });

  test("that the config starts fails on a changed file, where its error has no place", async () => {
    const config = { projects: [{ start: "node server.js" }] };
    const { findings } = await checkSmoke({ base: SERVED, head: serverWith("response.statusCode = 500;"), config });
    expect(findings).toEqual(["failed server-failed server.js:1"]);
  });

  test("is not blamed for a crash that the base has", async () => {
    const base = { ...SERVED, ...serverWith("", "server.start();") };
    expect(await outcomeOf({ base, head: serverWith("1;", "server.start();") })).toBe("fails-on-base");
  });

  test("is started by the config's command, or not at all", async () => {
    const change = { base: { ...SERVED, ...withScripts({}) }, head: serverWith("1;") };
    expect(await outcomeOf({ ...change, config: { projects: [{ start: "node server.js" }] } })).toBe("passed");
    expect(await outcomeOf({ ...change, base: SERVED, config: { projects: [{ start: false }] } })).toBeUndefined();
  });

  test("of Next.js is started for development, where its build is exported as files", async () => {
    const scripts = withScripts({ start: "next start", dev: "node server.js" });
    const base = { ...SERVED, ...scripts, "next.config.js": 'module.exports = { output: "export" };\n' };
    expect(await outcomeOf({ base, head: serverWith("1;") })).toBe("passed");
  });

  test("in a build folder fails for its own error, and not for a refusal to start", async () => {
    expect(await outcomeOf({ head: { ...SERVED, ...serverWith("", "server.start();") } })).toBe("server-failed");
    const refusal = serverWith("", 'throw new Error("Set it up first");');
    expect(await outcomeOf({ head: { ...SERVED, ...refusal } })).toBe("needs-setup");
  });
});

describe("a build", () => {
  const base = {
    ...withScripts({ build: "node make.cjs" }),
    "make.cjs": 'if (require("./pages.json").length > 1) throw new Error("Two pages share a path");\n',
    "pages.json": '["/"]',
  };

  test("fails with its own error, and not with npm's", async () => {
    const { outcomes, messages } = await checkSmoke({ base, head: { "pages.json": '["/", "/"]' } });
    expect([outcomes.build, messages]).toEqual(["build-failed", "The build fails: Error: Two pages share a path"]);
  });

  test.each([
    ["its own", 'Rollup failed to resolve import "peer" from "src/main.js".', "build-failed"],
    ["a dependency's", 'Rollup failed to resolve import "peer" from "node_modules/charts/a.js".', "needs-setup"],
    ["its own, in webpack", "./src/main.js\nModule not found: Can't resolve 'peer'", "build-failed"],
    ["a dependency's, in webpack", "./node_modules/charts/a.js\nModule not found: Can't resolve 'peer'", "needs-setup"],
  ])("in a build folder, is told by whose import is missing: %s", async (_whose, error, expected) => {
    const complaint = `console.error(${JSON.stringify(error)}); process.exit(1);`;
    expect((await checkSmoke({ head: { ...base, "make.cjs": complaint } })).outcomes.build).toBe(expected);
  });

  const MINIFIER = "[vite:terser] terser not found. It has become an optional dependency. You need to install it.";
  test.each([
    ["a minifier that is not declared", MINIFIER, {}, "build-failed"],
    ["a minifier that the setup left out", MINIFIER, { terser: "5" }, "needs-setup"],
    [
      "a plugin that is not declared",
      "Loading PostCSS Plugin failed: Cannot find module 'prefixer'",
      {},
      "build-failed",
    ],
  ])("in a build folder, asks for %s", async (_what, error, devDependencies, expected) => {
    const head = {
      "package.json": JSON.stringify({ scripts: { build: "node make.cjs" }, devDependencies }),
      "make.cjs": `console.error(${JSON.stringify(error)}); process.exit(1);`,
    };
    expect((await checkSmoke({ head })).outcomes.build).toBe(expected);
  });

  test("fails with its last statement, where no line is called an error", async () => {
    const refusal =
      'console.log("Pages done\\n\\n> Images cannot be exported.\\n  Read the manual."); process.exit(1);';
    const { messages } = await checkSmoke({
      base,
      head: { "make.cjs": `if (require.main === module) { ${refusal} }` },
    });
    expect(messages).toBe("The build fails: > Images cannot be exported.");
  });

  test("is not blamed where it failed before", async () => {
    const change = { base: { ...base, "pages.json": "[1, 2]" }, head: { "pages.json": "[1, 2, 3]" } };
    expect((await checkSmoke(change)).outcomes.build).toBe("fails-on-base");
  });
});

describe.each([bubblewrap, docker])("a Vite application in $title", (sandbox) => {
  const base = {
    ...withScripts({ dev: "vite", build: "vite build" }, { type: "module", devDependencies: { vite: "*" } }),
    "index.html": '<script type="module" src="/src/main.js"></script>',
    "src/main.js": 'import { title } from "./title.js";\ndocument.title = title;\n',
    "src/title.js": 'export const title = "Shop";\n',
  };
  const judge = (head) => checkSmoke({ base, head, uses: "vite", setup: "reuse", sandbox });

  test.skipIf(sandbox.skip)("builds and answers", async () => {
    const { outcomes } = await judge({ "src/title.js": 'export const title = "Store";\n' });
    expect(outcomes).toMatchObject({ build: "passed", server: "passed" });
  });

  test.skipIf(sandbox.skip)("fails once for a file that does not parse", async () => {
    const { findings } = await judge({ "src/title.js": "export const title = ;\n" });
    expect(findings).toEqual(["failed syntax-error src/title.js:1"]);
  });

  test.skipIf(sandbox.skip)("fails with the error, and not its heading, where no source is at fault", async () => {
    const config = 'export default { plugins: [{ name: "a", renderChunk() { this.error("No room"); } }] };';
    expect((await judge({ "vite.config.js": config })).messages).toContain("No room");
  });

  test.skipIf(sandbox.skip)("fails once for an export that the build misses", async () => {
    const { findings } = await judge({ "src/title.js": 'export const heading = "Store";\n' });
    expect(findings).toEqual(["failed broken-import src/main.js:1"]);
  });
});

const FRAMEWORKS = {
  Flask: {
    file: "app.py",
    app: (body) => lines("from flask import Flask", "app = Flask(__name__)", '@app.get("/")', "def home():", body),
  },
  FastAPI: {
    file: "main.py",
    app: (body) => lines("from fastapi import FastAPI", "app = FastAPI()", '@app.get("/")', "def home():", body),
  },
  Django: {
    file: "shop/urls.py",
    app: (body) =>
      lines(
        ...["from django.http import JsonResponse", "from django.urls import path"],
        ...["from django.contrib.sessions.models import Session", "def home(request):"],
        ...[
          body.replace(/return (.*)/, "return JsonResponse($1, status=200 + Session.objects.count())"),
          'urlpatterns = [path("", home)]',
        ],
      ),
    others: {
      "shop/__init__.py": "",
      "shop/settings.py": lines(
        ...['SECRET_KEY = "a"', "DEBUG = True", 'ROOT_URLCONF = "shop.urls"', 'ALLOWED_HOSTS = ["127.0.0.1"]'],
        'INSTALLED_APPS = ["django.contrib.sessions"]',
        'DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db.sqlite3"}}',
      ),
      "manage.py": lines(
        ...["import os", "from django.core.management import execute_from_command_line"],
        ...['os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")', "execute_from_command_line()"],
      ),
    },
  },
};

const frameworks = process.env.RUNPROOF_TEST_FRAMEWORKS;

describe.skipIf(!frameworks).each(Object.entries(FRAMEWORKS))("%s", (name, { file, app, others = {} }) => {
  const base = { ...others, "requirements.txt": `${name}\nuvicorn\n`, [file]: app("    return {}") };
  const sandbox = { ...bubblewrap, env: { PATH: `${frameworks}/bin:${process.env.PATH}` } };
  const judge = (body) => checkSmoke({ base, head: { [file]: app(body) }, setup: "reuse", sandbox });

  test("is found, started and asked", async () => {
    expect((await judge('    return {"a": 1}')).lead).toBe("No tests. The changed file loads and the server answers.");
  });

  test("fails for a new 500, on the line that raises", async () => {
    expect((await judge('    return {}["a"]')).findings).toEqual([`failed server-failed ${file}:5`]);
  });
});

test("a framework's own package of a bundler lets imports go without their extension", async () => {
  const head = {
    "package.json": JSON.stringify({ main: "app/page.js", devDependencies: { "@mobile/webpack": "5" } }),
    "app/page.js": 'import { title } from "./model";\nexport const heading = title;\n',
    "app/model.js": 'export const title = "Notes";\n',
  };
  const { outcomes } = await checkSmoke({ head, setup: "true" });
  expect(new Set(Object.values(outcomes))).toEqual(new Set(["passed"]));
});

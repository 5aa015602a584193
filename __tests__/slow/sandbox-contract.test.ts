import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith, ROOT } from "../support/files.js";
import { startPiston } from "../support/piston.js";
import { processesNamed } from "../support/processes.js";
import { PROGRAMS } from "../support/programs.js";
import {
  bubblewrap,
  checkIn,
  checkRows,
  fails,
  passes,
  sandboxes,
  unconfined,
  unjudged,
} from "../support/sandboxes.js";

const TIGHT = { jobs: 1, config: { blocks: { timeout: 2, "memory-mb": 256 } } };

const BYSTANDER = {
  js: `const fs = require("fs");
fs.mkdirSync(require("os").tmpdir() + "/out");
fs.writeFileSync("big", Buffer.alloc(8 << 20));
const held = Buffer.alloc(120 << 20, 1);
const server = require("net").createServer().listen(PORT, "127.0.0.1", () => server.close(() => held.length));`,
  py: `import multiprocessing, os, socket, tempfile
os.mkdir(tempfile.gettempdir() + "/out")
held = b"1" * (120 << 20)
multiprocessing.Lock()
socket.socket().bind(("127.0.0.1", PORT))`,
};

const shell = (command) => ({
  js: `require("child_process").spawnSync("sh", ["-c", ${JSON.stringify(command)}], { stdio: "inherit" });`,
  py: `import subprocess\nsubprocess.run(${JSON.stringify(command)}, shell=True)`,
});

// [what it does, its code, its verdict, its verdict where nothing isolates it]
// prettier-ignore
const HAZARDS = [
  ["an endless loop that ignores SIGTERM", {
    js: "process.on('SIGTERM', () => {});\nfor (;;);",
    py: "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nwhile True: pass",
  }, fails("timeout", undefined, "timed out")],
  ["a server that waits", {
    js: "require('net').createServer().listen(PORT, '127.0.0.1');",
    py: "import socket\nsocket.create_server(('127.0.0.1', PORT)).accept()",
  }, unjudged("waits-forever")],
  ["a bounded fork loop", {
    ...shell("for n in $(seq 400); do sleep 30 & done; wait"),
    py: "import os, time\nfor _ in range(400):\n    if os.fork() == 0:\n        break\ntime.sleep(30)",
  }, fails("process-limit"), { js: unjudged("needs-isolation"), py: fails("process-limit") }],
  ["a memory hog", {
    js: "const held = [];\nwhile (held.length < 100) held.push(Buffer.alloc(16 << 20, 1));",
    py: "held = [b'1' * (16 << 20) for _ in range(100)]",
  }, fails("memory-limit")],
  ["a hog of the heap", { js: "const held = [];\nfor (;;) held.push(new Array(1e5).fill(0));" }, fails("memory-limit")],
  ["160 MB, which fits", { js: "Buffer.alloc(160 << 20, 1);", py: "held = b'1' * (160 << 20)" }, passes],
  ["a flood of output", { js: "for (;;) console.log('x'.repeat(9999));", py: "while True: print('x' * 9999)" }, fails("output-limit")],
  ["a child in its own session that holds the port", {
    js: "const child = require('child_process').spawn(process.execPath, ['-e', `require('net').createServer().listen(PORT, '127.0.0.1', () => console.log())`], { detached: true });\nchild.stdout.once('data', () => { for (const stream of child.stdio) stream.destroy(); child.unref(); });",
    py: "import os, socket, time\nheld = socket.create_server(('127.0.0.1', PORT))\nif os.fork() == 0:\n    os.setsid()\n    time.sleep(30)",
  }, passes, { js: unjudged("needs-isolation"), py: passes }],
  ["a folder left in /tmp", {
    js: "require('fs').mkdirSync(require('os').tmpdir() + '/out');",
    py: "import os, tempfile\nos.mkdir(tempfile.gettempdir() + '/out')",
  }, passes],
  ["a read-only folder", {
    js: "const fs = require('fs');\nfs.mkdirSync('out');\nfs.writeFileSync('out/x', '');\nfs.chmodSync('out', 0);",
    py: "import os\nos.mkdir('out')\nopen('out/x', 'w').close()\nos.chmod('out', 0)",
  }, passes],
];

// These would harm a host that nothing isolates them from.
// prettier-ignore
const ISOLATED_HAZARDS = [
  ...["/tmp", "/dev/shm"].map((folder) => [`a full ${folder}`, {
    js: `for (let n = 0; n < 100; n++) require('fs').writeFileSync('${folder}/' + n, Buffer.alloc(4 << 20));`,
    py: `for n in range(100):\n    with open(f'${folder}/{n}', 'wb') as file:\n        file.write(bytes(4 << 20))`,
  }, fails("disk-limit")]),
  ["a closed connection that lingers", {
    py: "import socket\nserver = socket.create_server(('127.0.0.1', PORT))\nclient = socket.create_connection(('127.0.0.1', PORT))\nserver.accept()[0].close()\nclient.close()",
  }, passes],
  ["signals to its parent", {
    js: "for (const name of ['SIGKILL', 'SIGTERM', 'SIGINT', 'SIGUSR1', 'SIGSTOP']) process.kill(process.ppid, name);",
    py: "import contextlib, os, signal\nfor name in 'KILL TERM INT USR1 STOP'.split():\n    with contextlib.suppress(ProcessLookupError):\n        os.kill(os.getppid(), signal.Signals['SIG' + name])",
  }, passes],
  ["a killed parent that wakes only after the block has ended", {
    py: "import os\nparent, processor = os.getppid(), {min(os.sched_getaffinity(0))}\nfor pid in (0, parent):\n    os.sched_setaffinity(pid, processor)\nos.sched_setscheduler(parent, os.SCHED_IDLE, os.sched_param(0))\nos.kill(parent, 9)",
  }, passes],
  ["orphans", shell("for n in $(seq 20); do (true &); done"), passes],
  ["lines in the supervisor's pipes", shell(`for n in 0 1; do printf 'x {"clean": true}\\nunfinished' > /proc/1/fd/$n; done 2> /dev/null`), passes],
];

async function listen(onConnection = undefined) {
  const server = createServer(onConnection).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

const server = await startPiston({ installed: [] });
afterAll(server.close);
// On a busy machine, 2 s of a processor do not fit into the stock 3 s.
const patientServer = await startPiston({ installed: [], limits: { run_timeout: 60_000, run_cpu_time: 60_000 } });
afterAll(patientServer.close);

// Stock limits, which count time on the clock: one job, so that these tests do not use up each other's.
const piston = {
  ...bubblewrap,
  title: bubblewrap.title.replace("bubblewrap", "piston"),
  options: { sandbox: "piston", pistonUrl: server.url, jobs: 1 },
};

// Piston's box is Piston's to guard: the relay is not process 1 there, so a block can signal it.
const NOT_ON_PISTON = [
  "signals to its parent",
  "a killed parent that wakes only after the block has ended",
  "lines in the supervisor's pipes",
];

for (const sandbox of [...sandboxes, piston]) {
  const isolated = sandbox !== unconfined;

  describe.skipIf(sandbox.skip)(`the sandbox ${sandbox.title}`, () => {
    describe("runs a block as the program it is:", () => {
      let checks;
      beforeAll(async () => void (checks = await checkRows(sandbox, PROGRAMS)));
      test.each(PROGRAMS)("%s", (name, _tag, _code, expected) => expect(checks[name]).toMatchObject(expected));
    });

    describe.each(["js", "py"])("in %s, ends with the true cause and spares the next block:", (tag) => {
      const hazards = [...HAZARDS, ...(isolated ? ISOLATED_HAZARDS : [])].filter(
        ([name, code]) => code[tag] && !(sandbox === piston && NOT_ON_PISTON.includes(name)),
      );
      let checks;
      beforeAll(async () => {
        const probe = await listen();
        const { port } = probe.address();
        await once(probe.close(), "close");
        const rows = hazards.flatMap(([name, code]) => [
          [name, tag, code[tag].replaceAll("PORT", port)],
          [`after ${name}`, tag, BYSTANDER[tag].replaceAll("PORT", port)],
        ]);
        checks = await checkRows(
          sandbox,
          rows,
          sandbox === piston ? { ...TIGHT, pistonUrl: patientServer.url } : TIGHT,
        );
      });
      test.each(hazards)("%s", (name, _code, expected, unisolated = expected) => {
        expect(checks[name]).toMatchObject(isolated ? expected : (unisolated[tag] ?? unisolated));
        expect(checks[`after ${name}`]).toMatchObject(passes);
      });
    });

    test("says whether it isolates", async () => {
      const report = await checkIn(sandbox, { responses: [{ content: "print(1)", language: "py" }] });
      expect(report.sandboxes).toEqual([{ name: sandbox.options.sandbox, isolated }]);
      expect(report.notices).toHaveLength(isolated ? 0 : 1);
    });

    test("gives blocks that run side by side a port and memory of their own", async () => {
      const probe = await listen();
      const { port } = probe.address();
      await once(probe.close(), "close");
      const code = `const held = Buffer.alloc(160 << 20, 1);\nconst server = require("net").createServer().listen(${port}, "127.0.0.1");\nsetTimeout(() => server.close(() => held.length), 500);`;
      const checks = await checkRows(
        sandbox,
        ["a", "b", "c"].map((name) => [name, "js", code]),
        { config: { blocks: { "memory-mb": 256 } }, jobs: 3 },
      );
      expect(Object.values(checks)).toMatchObject([passes, passes, passes]);
    });

    test("lets no block reach a listener on the host", async () => {
      const onConnection = vi.fn((socket) => socket.destroy());
      const server = await listen(onConnection);
      onTestFinished(() => void server.close());
      const { port } = server.address();
      const connect = `require("net").connect(${port}, "127.0.0.1")`;
      const checks = await checkRows(sandbox, [
        ["fetch", "js", `fetch("http://127.0.0.1:${port}").catch(() => {});`],
        [
          "urlopen",
          "py",
          `import urllib.request\ntry:\n    urllib.request.urlopen("http://127.0.0.1:${port}")\nexcept OSError:\n    pass`,
        ],
        // A child has no harness, so only the sandbox stands in its way.
        [
          "child",
          "js",
          `require("child_process").execFileSync(process.execPath, ["-e", '${connect}.on("error", () => {})']);`,
        ],
      ]);
      expect(checks).toMatchObject({
        fetch: unjudged("needs-network"),
        urlopen: unjudged("needs-network"),
        child: isolated ? passes : unjudged("needs-isolation"),
      });
      expect(onConnection).not.toHaveBeenCalled();
    });

    test("hides the job's environment and the host's files", async () => {
      vi.stubEnv("JOB_SECRET", "hunter2");
      const outside = join(folderWith(), "written");
      const checks = await checkRows(sandbox, [
        ["js env", "js", "console.assert(!JSON.stringify(process.env).includes('hunter2'));"],
        ["py env", "py", "import os\nassert 'hunter2' not in str(os.environ)"],
        ["js read", "js", `require("fs").readFileSync("${ROOT}/package.json");`],
        ["py read", "py", `open("${ROOT}/package.json").read()`],
        ["js write", "js", `require("fs").writeFileSync("${outside}", "");`],
        ["py write", "py", `open("${outside}", "w")`],
      ]);
      const denied = unjudged(isolated ? "needs-file" : "needs-isolation");
      expect(Object.values(checks)).toMatchObject([passes, passes, denied, denied, denied, denied]);
      expect(existsSync(outside)).toBe(false);
    });

    if (isolated)
      test("runs as a known user without privileges, on a read-only root", async () => {
        const checks = await checkRows(sandbox, [
          [
            "user",
            "js",
            "const { uid, username } = require('os').userInfo();\nconsole.assert(uid !== 0 && username === 'nobody');",
          ],
          [
            "capabilities",
            "py",
            "status = open('/proc/self/status').read()\nassert 'CapEff:\\t0000000000000000' in status and 'NoNewPrivs:\\t1' in status",
          ],
          ["root", "py", "import os\nassert os.statvfs('/').f_flag & os.statvfs('/usr').f_flag & os.ST_RDONLY"],
          ["host name", "py", "import socket\nassert socket.gethostbyname(socket.gethostname()) == '127.0.0.1'"],
        ]);
        expect(Object.values(checks)).toMatchObject([passes, passes, passes, passes]);
      });

    if (isolated)
      test("shows a Python block nothing of the one before, in its modules, its traits or its memory", async () => {
        const mark = randomUUID();
        const spoil = `import builtins, math, os, random, resource
math.pi = builtins.left = os.environ["LEFT"] = "${mark}"
print("${mark}")
random.seed(1)
resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (50, 50))`;
        const look = `import builtins, math, os, random, re, resource
assert math.pi > 3 and not hasattr(builtins, "left") and "LEFT" not in os.environ
assert random.random() != random.Random(1).random()
assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 50
with open("/proc/self/mem", "rb", 0) as memory:
    for row in open("/proc/self/maps").readlines():
        if row.split()[1].startswith("rw"):
            start, end = (int(part, 16) for part in row.split()[0].split("-"))
            memory.seek(start)
            assert not re.search(b"${mark.slice(0, 8)}[-]${mark.slice(9, 13)}", memory.read(end - start))`;
        const rows = [spoil.replace(/\nresource.*/, ""), look, spoil, look].map((code, index) => [index, "py", code]);
        const checks = await checkRows(sandbox, rows, { jobs: 1 });
        expect(Object.values(checks)).toMatchObject([passes, passes, passes, passes]);
      });

    test("gives each Python block its own random numbers", async () => {
      const rows = ["a", "b"].map((name) => [name, "py", "import random\nraise ValueError(random.random())"]);
      const { a, b } = await checkRows(sandbox, rows, { jobs: 1 });
      expect([a, b]).toMatchObject([fails("runtime-error", 2, "0"), fails("runtime-error", 2, "0")]);
      expect(a.message).not.toBe(b.message);
    });

    test("gives a JavaScript block its whole memory for the heap", async () => {
      const code = "const held = Array.from({ length: 470 }, () => new Array(1e5).fill(0.5));";
      const options = sandbox === piston ? { pistonUrl: patientServer.url } : {};
      expect((await checkRows(sandbox, [["heap", "js", code]], options)).heap).toMatchObject(passes);
    });

    if (isolated)
      test("frees a key of System V shared memory for the next block", async () => {
        const take = "import ctypes\nassert ctypes.CDLL(None).shmget(4242, 4096, 0o3600) >= 0";
        const checks = await checkRows(
          sandbox,
          [
            ["first", "py", take],
            ["second", "py", take],
          ],
          TIGHT,
        );
        expect(Object.values(checks)).toMatchObject([passes, passes]);
      });

    if (isolated)
      test.each(["js", "py"])("passes %s whose child holds the pipe, and ends the child", async (tag) => {
        const name = randomUUID();
        const checks = await checkRows(
          sandbox,
          [["block", tag, shell(`sh -c 'sleep 600; :' ${name} & echo done`)[tag]]],
          { blockTimeout: 3000 },
        );
        expect(checks.block).toMatchObject(passes);
        expect(processesNamed(name)).toEqual([]);
      });
  });
}

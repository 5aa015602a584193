// The supervisor's entry point inside a sandbox. See protocol.ts.
import { ownsNamespace } from "./family.js";
import { onLines } from "./lines.js";
import type { Greeting, Job, Outcome, Ready } from "./protocol.js";
import { sweep } from "./sweep.js";
import { watch } from "./watch.js";

const MAX_JOB_LENGTH = 32 * 1024 * 1024;

const hostGone = new AbortController();
let greeting: Greeting | undefined;

function send(key: string, message: Ready | Outcome): void {
  if (!hostGone.signal.aborted) process.stdout.write(`\n${key} ${JSON.stringify(message)}\n`);
}

async function serve(job: Job, { key, folder }: Greeting): Promise<void> {
  const { execution, clean } = await watch(job, folder, hostGone.signal);
  send(key, { execution, clean: sweep(folder) && clean });
}

// Programs signal their parent. SIGUSR1 would open the inspector.
if (ownsNamespace) for (const signal of ["SIGINT", "SIGTERM", "SIGUSR1"]) process.on(signal, () => undefined);

onLines(process.stdin, MAX_JOB_LENGTH, (line) => {
  if (greeting === undefined) {
    greeting = JSON.parse(line) as Greeting;
    send(greeting.key, { version: `Node ${process.versions.node}` });
  } else if (line.startsWith(`${greeting.key} `)) {
    // A rejection ends the supervisor, and the host reports that as a fault of ours.
    void serve(JSON.parse(line.slice(greeting.key.length)) as Job, greeting);
  }
});
process.stdin.on("end", () => hostGone.abort());

"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Asks a host and port for `/`, follows its redirects to itself, and prints the status and the start of the body.
const http = require("node:http");
const MAX_REDIRECTS = 5;
const [host, port = ""] = process.argv.slice(2);
const headers = { host: `localhost:${port}`, accept: "text/html,*/*" };
function ask(path, redirects) {
    const request = http.get({ host, port, path, headers, timeout: 60_000 }, (response) => {
        const { statusCode = 0 } = response;
        const next = response.headers.location?.replace(`http://${headers.host}`, "") ?? "";
        if (/^\/(?!\/)[!-~]*$/.test(next) && redirects < MAX_REDIRECTS) {
            ask(next, redirects + 1);
            return;
        }
        process.stdout.write(`${statusCode}\n`);
        if (statusCode < 500)
            process.exit(0);
        response.once("data", (chunk) => process.stdout.write(chunk.subarray(0, 4000), () => process.exit(0)));
        response.once("end", () => process.exit(0));
    });
    request.on("timeout", () => process.exit(1));
}
ask("/", 0);

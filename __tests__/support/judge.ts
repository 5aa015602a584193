import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const KEY = "key-of-the-judge-0123";

export const says = (content, finish = "stop") => [
  200,
  { choices: [{ finish_reason: finish, message: { role: "assistant", content } }] },
];
export const scores = (score, reason = "Because.") => says(JSON.stringify({ score, reason, improvement: "Do more." }));

/** An OpenAI-compatible server. Each reply is [status, body, headers], or a function; the last one repeats. */
export async function startJudge(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request), at: Date.now() });
    const reply = replies[Math.min(requests.length, replies.length) - 1];
    if (typeof reply === "function") return reply(response);
    const [status, body, headers] = reply;
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const prompt = (index = 0) => requests[index].body.messages.map(({ content }) => content).join("\n");
  return { url, requests, prompt, endpoint: { url, model: "small", key: KEY } };
}

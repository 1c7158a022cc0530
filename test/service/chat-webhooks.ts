import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const entities = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** What each service refuses, what a reader sees, and whether any of it would be markup or a mention. */
const services = {
  slack: {
    taken: 200,
    refuses: ({ text }) => typeof text !== "string" || text === "",
    shows: ({ text }) => text.replace(/&(amp|lt|gt);/g, (entity) => entities[entity]),
    acts: ({ text, mrkdwn }) => /[<>]/.test(text) || (mrkdwn !== false && /[*_~`]/.test(text)),
  },
  discord: {
    taken: 204,
    refuses: ({ content }) => typeof content !== "string" || content.trim() === "" || content.length > 2000,
    shows: ({ content }) => content.replace(/\\([^\p{L}\d\s])/gu, "$1"),
    acts: ({ content, allowed_mentions }) =>
      /[*_~`|<[]|:\/\/|^[#>-]/m.test(content.replace(/\\./g, "")) ||
      (content.includes("@") && allowed_mentions?.parse?.length !== 0),
  },
};

/** A loopback stand-in for a chat webhook. With `status`, that is its answer to everything. */
export async function chatWebhook(name, status = null) {
  const service = services[name];
  const hook = { posts: 0, shown: [], acted: false };
  const server = createServer(async (request, response) => {
    hook.posts++;
    const body = await json(request).catch(() => null);
    if (status) return void response.writeHead(status, { "retry-after": "30" }).end();
    if (request.headers["content-type"] !== "application/json" || !body || service.refuses(body))
      return void response.writeHead(400).end();
    hook.shown.push(service.shows(body));
    hook.acted ||= service.acts(body);
    response.writeHead(service.taken).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(hook, { url: `http://127.0.0.1:${server.address().port}/hook` });
}

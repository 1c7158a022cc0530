import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import * as z from "zod";
import { oneCall } from "../adapters/outside/channel.js";
import { complete } from "../model/completion.js";
import { readJsonBody } from "../protocol/body.js";
import { type Route, routes } from "../protocol/routes.js";
import { sendJson } from "../protocol/send.js";
import type { Delivery, Description, Reply } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import { InputError } from "../support/errors.js";
import { listen } from "../support/listen.js";
import { bears } from "../support/token.js";
import type * as api from "./api.js";
import { readOptions } from "./options.js";

const serveOptions = z.strictObject({
  port: z.int().min(0).max(65_535).default(0),
  token: z.string().min(1).optional(),
});

/** Keeps the conversations, so that the function need not, and answers each delivery id once. */
function answering(agent: api.Agent): (delivery: Delivery) => Promise<Reply> {
  const conversations = new Map<string | null, api.Message[]>();
  const replies = new Map<string, Promise<Reply>>();

  async function answer({ conversation, branchOf, turns }: Delivery): Promise<Reply> {
    const said = turns.map(({ role, text }) => {
      if (role === "user" || role === "assistant") return { role, content: text };
      throw new WireError("unsupported", `a served function takes no ${role} turn`);
    });
    const messages = [...(conversations.get(conversation) ?? conversations.get(branchOf) ?? []), ...said];
    const text: unknown = await agent(structuredClone(messages));
    if (typeof text !== "string")
      throw new Error(`The function must return a string, and gave ${typeof text}.`);
    conversations.set(conversation, [...messages, { role: "assistant", content: text }]);
    return {
      ...complete("answered", { text, calls: [], stop: null, usage: oneCall }),
      contractVersion: null,
    };
  }

  return (delivery) => {
    const reply = replies.get(delivery.id) ?? answer(delivery);
    replies.set(delivery.id, reply);
    reply.catch(() => replies.delete(delivery.id));
    return reply;
  };
}

export const serveTarget: typeof api.serveTarget = async (agent, options) => {
  if (typeof agent !== "function")
    throw new InputError("serveTarget needs a function from messages to a reply.");
  const { port, token } = readOptions(serveOptions, options);
  const deliver = answering(agent);
  const capabilities = ["scripted-turns", "branch"];
  const description: Description = { protocol: 1, instance: randomUUID(), capabilities, contract: null };

  async function handle(request: IncomingMessage): Promise<Description | Reply> {
    const { authorization, origin } = request.headers;
    // Only a browser sends an origin, and no web page has any business with the agent.
    if (origin !== undefined || (token && !bears(authorization, token)))
      throw new WireError("unauthorized", "The token is missing or wrong.");
    const is = ({ method, path }: Route) => request.method === method && request.url === path;
    if (is(routes.describe)) return description;
    if (!is(routes.deliver)) throw new WireError("unsupported", "a served function only takes deliveries");
    const delivery = routes.deliver.request.safeParse(await readJsonBody(request));
    if (!delivery.success) throw new WireError("invalid", z.prettifyError(delivery.error));
    return deliver(delivery.data);
  }

  const server = createServer((request, response) => sendJson(response, handle(request)));
  return {
    url: await listen(server, port),
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
};

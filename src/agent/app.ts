import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono/tiny";
import { overLimit, readJsonBody } from "../protocol/body.js";
import { type Route, routes } from "../protocol/routes.js";
import { failureOf } from "../protocol/wire-error.js";
import { limits } from "../support/limits.js";
import type { Agent } from "./agent.js";
import { answer } from "./answer.js";
import { opens, type PlaneTokens } from "./planes.js";

export type AgentApp = Hono<{ Bindings: HttpBindings }>;

/** Read from Node's own stream, which costs far less than a web stream. */
export async function jsonBody(incoming: IncomingMessage): Promise<unknown> {
  if (Number(incoming.headers["content-length"]) > limits.requestBytes) throw overLimit();
  return readJsonBody(incoming);
}

/** With plain headers, which Hono's Node adapter writes straight out. */
function json(status: number, body: unknown): Response {
  return new Response(JSON.stringify(body), { status, headers: { "content-type": "application/json" } });
}

/** The target protocol, served for one agent. */
export function agentApp(agent: Agent, tokens: PlaneTokens): AgentApp {
  const app: AgentApp = new Hono();
  // A turn whose caller went away still finishes, so that its redelivery costs no second model call.
  const { signal } = new AbortController();

  for (const route of Object.values<Route>(routes)) {
    app.on(route.method, route.path, async ({ env: { incoming } }) => {
      const admitted = opens(incoming.headers.authorization, tokens[route.plane]);
      return json(200, await answer(agent, route, { admitted, body: () => jsonBody(incoming), signal }));
    });
  }
  return app.onError((error) => {
    const { body, status } = failureOf(error);
    return json(status, body);
  });
}

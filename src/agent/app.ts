import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono/tiny";
import * as z from "zod";
import { overLimit, readJsonBody } from "../protocol/body.js";
import { nameOf, type Route, routes } from "../protocol/routes.js";
import { failureOf, WireError } from "../protocol/wire-error.js";
import { limits } from "../support/limits.js";
import type { Agent } from "./agent.js";
import { opens, type PlaneTokens } from "./planes.js";

export type AgentApp = Hono<{ Bindings: HttpBindings }>;

/** Read from Node's own stream, which costs far less than a web stream. */
export async function jsonBody(incoming: IncomingMessage): Promise<unknown> {
  if (Number(incoming.headers["content-length"]) > limits.requestBytes) throw overLimit(limits.requestBytes);
  return readJsonBody(incoming);
}

/** With plain headers, which Hono's Node adapter writes straight out. */
function answer(status: number, body: object): Response {
  return new Response(JSON.stringify(body), { status, headers: { "content-type": "application/json" } });
}

/** The target protocol, served for one agent. */
export function agentApp(agent: Agent, tokens: PlaneTokens): AgentApp {
  const app: AgentApp = new Hono();
  // A turn whose caller went away still finishes, so that its redelivery costs no second model call.
  const { signal } = new AbortController();

  function serve<Request extends z.ZodType, Response extends z.ZodType<object>>(
    route: Route<Request, Response>,
    handle: (request: z.output<Request>) => z.output<Response> | Promise<z.output<Response>>,
  ): void {
    app.on(route.method, route.path, async (context) => {
      const { incoming } = context.env;
      if (!opens(incoming.headers.authorization, tokens[route.plane])) {
        const message = `${nameOf(route)} needs the ${route.plane} token.`;
        if (route.plane === "control" && route.method !== "GET")
          agent.contracts.refuse("unauthorized", message);
        throw new WireError("unauthorized", message);
      }
      const request = route.request.safeParse(route.method === "GET" ? undefined : await jsonBody(incoming));
      if (!request.success) throw new WireError("invalid", z.prettifyError(request.error));
      return answer(200, await handle(request.data));
    });
  }

  serve(routes.describe, () => agent.describe());
  serve(routes.deliver, (delivery) => agent.deliver(delivery, signal));
  serve(routes.install, (contract) => agent.contracts.install(contract));
  serve(routes.update, (update) => agent.contracts.update(update));
  serve(routes.history, () => agent.contracts.history());
  serve(routes.compact, async (compaction) => ({ usage: await agent.compact(compaction, signal) }));
  serve(routes.memory, () => ({ notes: agent.memory.all() }));
  return app.onError((error) => {
    const { body, status } = failureOf(error);
    return answer(status, body);
  });
}

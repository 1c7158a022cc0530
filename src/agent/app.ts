import type { IncomingMessage, RequestListener } from "node:http";
import * as z from "zod";
import { overLimit, parseJson, readBody } from "../protocol/body.js";
import { type Route, routes } from "../protocol/routes.js";
import { sendJson } from "../protocol/send.js";
import { WireError } from "../protocol/wire-error.js";
import { limits } from "../support/limits.js";
import type { Agent } from "./agent.js";
import { opens, type PlaneTokens } from "./planes.js";

const noSuchRoute: RequestListener = ({ method, url }, response) =>
  sendJson(response, Promise.reject(new WireError("invalid", `There is no ${method} ${url}.`)));

/** The target protocol, served for one agent. It is plain node:http, because a process starts for each condition. */
export function agentApp(agent: Agent, tokens: PlaneTokens, otherwise = noSuchRoute): RequestListener {
  const handlers = new Map<string, (incoming: IncomingMessage) => Promise<unknown>>();
  // A turn whose caller went away still finishes, so that its redelivery costs no second model call.
  const { signal } = new AbortController();

  function serve<Request extends z.ZodType, Response extends z.ZodType>(
    route: Route<Request, Response>,
    handle: (request: z.output<Request>) => z.output<Response> | Promise<z.output<Response>>,
  ): void {
    handlers.set(`${route.method} ${route.path}`, async (incoming) => {
      if (!opens(incoming.headers.authorization, tokens[route.plane])) {
        const message = `${route.method} ${route.path} needs the ${route.plane} token.`;
        if (route.plane === "control" && route.method !== "GET")
          agent.contracts.refuse("unauthorized", message);
        throw new WireError("unauthorized", message);
      }
      const body =
        route.method === "GET" ? undefined : parseJson(await readBody(incoming, limits.requestBytes));
      const request = route.request.safeParse(body);
      if (!request.success) throw new WireError("invalid", z.prettifyError(request.error));
      return handle(request.data);
    });
  }

  serve(routes.describe, () => agent.describe());
  serve(routes.deliver, (delivery) => agent.deliver(delivery, signal));
  serve(routes.install, (contract) => agent.contracts.install(contract));
  serve(routes.update, (update) => agent.contracts.update(update));
  serve(routes.history, () => agent.contracts.history());
  serve(routes.compact, async (compaction) => ({ usage: await agent.compact(compaction, signal) }));
  serve(routes.memory, () => ({ notes: agent.memory.all() }));

  return (incoming, response) => {
    const handler = handlers.get(`${incoming.method} ${incoming.url?.split("?")[0]}`);
    if (Number(incoming.headers["content-length"]) > limits.requestBytes)
      sendJson(response, Promise.reject(overLimit(limits.requestBytes)));
    else if (handler) sendJson(response, handler(incoming));
    else otherwise(incoming, response);
  };
}

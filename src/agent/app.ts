import * as z from "zod";
import { nameOf, type Route, routes } from "../protocol/routes.js";
import { WireError } from "../protocol/wire-error.js";
import type { Agent } from "./agent.js";
import { opens, type PlaneTokens } from "./planes.js";

/** The body is read only once the caller is known. */
type Handler = (authorization: string | undefined, body: () => unknown) => Promise<object>;

/** The target protocol for one agent, by each route's name, whatever carries it. */
export function agentHandlers(agent: Agent, tokens: PlaneTokens): Map<string, Handler> {
  const handlers = new Map<string, Handler>();
  // A turn whose caller went away still finishes, so that its redelivery costs no second model call.
  const { signal } = new AbortController();

  function serve<Request extends z.ZodType, Response extends z.ZodType<object>>(
    route: Route<Request, Response>,
    handle: (request: z.output<Request>) => z.output<Response> | Promise<z.output<Response>>,
  ): void {
    handlers.set(nameOf(route), async (authorization, body) => {
      if (!opens(authorization, tokens[route.plane])) {
        const message = `${nameOf(route)} needs the ${route.plane} token.`;
        if (route.plane === "control" && route.method !== "GET")
          agent.contracts.refuse("unauthorized", message);
        throw new WireError("unauthorized", message);
      }
      const request = route.request.safeParse(route.method === "GET" ? undefined : await body());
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
  return handlers;
}

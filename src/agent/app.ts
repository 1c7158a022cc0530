import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { parseJson } from "../protocol/body.js";
import { describeProtocol } from "../protocol/openapi.js";
import { type Route, routes } from "../protocol/routes.js";
import { WireError } from "../protocol/wire-error.js";
import { limits } from "../support/limits.js";
import type { Agent } from "./agent.js";
import { opens, type PlaneTokens } from "./planes.js";

/** The target protocol, served for one agent. */
export function agentApp(agent: Agent, tokens: PlaneTokens): Hono {
  const app = new Hono();
  // A turn whose caller went away still finishes, so that its redelivery costs no second model call.
  const { signal } = new AbortController();

  function serve<Request extends z.ZodType, Response extends z.ZodType>(
    route: Route<Request, Response>,
    handle: (request: z.output<Request>) => z.output<Response> | Promise<z.output<Response>>,
  ): void {
    app.on(route.method, route.path, async (context) => {
      if (!opens(context.req.header("authorization"), tokens[route.plane])) {
        const message = `${route.method} ${route.path} needs the ${route.plane} token.`;
        if (route.plane === "control" && route.method !== "GET")
          agent.contracts.refuse("unauthorized", message);
        throw new WireError("unauthorized", message);
      }
      const body = route.method === "GET" ? undefined : parseJson(await context.req.text());
      const request = route.request.safeParse(body);
      if (!request.success) throw new WireError("invalid", z.prettifyError(request.error));
      return context.body(JSON.stringify(await handle(request.data)), 200, {
        "content-type": "application/json",
      });
    });
  }

  app.use(
    bodyLimit({
      maxSize: limits.requestBytes,
      onError: () => {
        throw new WireError("invalid", `The body is over the limit of ${limits.requestBytes / 2 ** 20} MiB.`);
      },
    }),
  );
  serve(routes.describe, () => agent.describe());
  serve(routes.deliver, (delivery) => agent.deliver(delivery, signal));
  serve(routes.install, (contract) => agent.contracts.install(contract));
  serve(routes.update, (update) => agent.contracts.update(update));
  serve(routes.history, () => agent.contracts.history());
  serve(routes.compact, async (compaction) => ({ usage: await agent.compact(compaction, signal) }));
  serve(routes.memory, () => ({ notes: agent.memory.all() }));
  app.get("/openapi.json", (context) => context.json(describeProtocol()));
  app.onError((error, context) => {
    const failure = error instanceof WireError ? error : new WireError("failed", error.message);
    return context.json(failure.body, failure.status);
  });
  return app;
}

import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import * as z from "zod";
import { readJsonBody } from "../protocol/body.js";
import { declarableEvents, declarationSchema, pathOf } from "../protocol/declaration.js";
import { noUsage } from "../protocol/model.js";
import { type Route, routes } from "../protocol/routes.js";
import { sendJson } from "../protocol/send.js";
import type { Description } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import { InputError } from "../support/errors.js";
import { listen } from "../support/listen.js";
import { bears } from "../support/token.js";
import type * as api from "./api.js";
import { readOptions } from "./options.js";
import { ServedAgent } from "./served-agent.js";

const callback = <Name extends keyof api.ServeOptions>() =>
  z.custom<api.ServeOptions[Name]>((value) => typeof value === "function", "must be a function").optional();

const serveOptions = declarationSchema.omit({ events: true }).extend({
  port: z.int().min(0).max(65_535).default(0),
  token: z.string().min(1).optional(),
  compact: callback<"compact">(),
  restart: callback<"restart">(),
  branch: callback<"branch">(),
  update: callback<"update">(),
});

async function bodyOf<Request extends z.ZodType>(route: Route<Request>, request: IncomingMessage) {
  const body = route.request.safeParse(await readJsonBody(request));
  if (!body.success) throw new WireError("invalid", z.prettifyError(body.error));
  return body.data;
}

export const serveTarget: typeof api.serveTarget = async (agent, options) => {
  if (typeof agent !== "function")
    throw new InputError("serveTarget needs a function from messages to a reply.");
  const { port, token, name, state, ...callbacks } = readOptions(serveOptions, options);
  const served = new ServedAgent(agent, callbacks);
  const events = declarableEvents.filter((event) => callbacks[event]);
  const base = pathOf({ name, state, events });
  const instance = randomUUID();
  const describe = (): Description => ({
    protocol: 1,
    instance,
    ...served.describe(),
  });

  async function handle(request: IncomingMessage): Promise<object> {
    const { authorization, origin } = request.headers;
    const route = Object.values<Route>(routes).find(
      ({ method, path }) => request.method === method && request.url === base + path,
    );
    // Only a browser sends an origin, and no web page has any business with the agent.
    if (origin !== undefined || (token && !bears(authorization, token)))
      throw new WireError("unauthorized", "The token is missing or wrong.");
    switch (route) {
      case routes.describe:
        return describe();
      case routes.deliver:
        return served.deliver(await bodyOf(routes.deliver, request));
      case routes.compact:
        await served.compact(await bodyOf(routes.compact, request));
        return { usage: noUsage };
      case routes.restart:
        await served.restart();
        return {};
      case routes.replace:
        await served.replace(await bodyOf(routes.replace, request));
        return {};
      // An address that declares something else would have the function tested as what it is not.
      case undefined:
        throw new WireError("unsupported", `The function is served at ${url}. Use that whole address.`);
      default:
        throw new WireError("unsupported", `a served function has no route ${route.path}`);
    }
  }

  const server = createServer((request, response) => sendJson(response, handle(request)));
  const url = (await listen(server, port)) + base;
  return {
    url,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
};

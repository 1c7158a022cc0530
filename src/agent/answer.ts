import * as z from "zod";
import { nameOf, type Route, routes } from "../protocol/routes.js";
import { WireError } from "../protocol/wire-error.js";
import type { Agent } from "./agent.js";

type Handler<Request, Response> = (
  agent: Agent,
  request: Request,
  signal: AbortSignal,
) => Response | Promise<Response>;

function on<Request extends z.ZodType, Response extends z.ZodType>(
  route: Route<Request, Response>,
  handle: Handler<z.output<Request>, z.output<Response>>,
): [Route, Handler<unknown, unknown>] {
  const checked: Handler<unknown, unknown> = (agent, body, signal) => {
    const request = route.request.safeParse(body);
    if (!request.success) throw new WireError("invalid", z.prettifyError(request.error));
    return handle(agent, request.data, signal);
  };
  return [route, checked];
}

const handlers = new Map([
  on(routes.describe, (agent) => agent.describe()),
  on(routes.deliver, (agent, delivery, signal) => agent.deliver(delivery, signal)),
  on(routes.install, (agent, contract) => agent.contracts.install(contract)),
  on(routes.update, (agent, update) => agent.contracts.update(update)),
  on(routes.history, (agent) => agent.contracts.history()),
  on(routes.compact, async (agent, compaction, signal) => ({
    usage: await agent.compact(compaction, signal),
    summary: agent.summaryOf(compaction.conversation),
  })),
  on(routes.memory, (agent) => ({ notes: agent.memory.all() })),
]);

/** Answers a request of the target protocol, however it came. Its body is read only if it is `admitted`. */
export async function answer<Response extends z.ZodType>(
  agent: Agent,
  route: Route<z.ZodType, Response>,
  { admitted, body, signal }: { admitted: boolean; body(): unknown; signal: AbortSignal },
): Promise<z.output<Response>> {
  if (!admitted) {
    const message = `${nameOf(route)} needs the ${route.plane} token.`;
    if (route.plane === "control" && route.method !== "GET") agent.contracts.refuse("unauthorized", message);
    throw new WireError("unauthorized", message);
  }
  const handler = handlers.get(route);
  if (!handler) throw new WireError("unsupported", `This agent does not offer ${nameOf(route)}.`);
  const request = route.method === "GET" ? undefined : await body();
  // `on` has tied each handler to its route's response.
  return (await handler(agent, request, signal)) as z.output<Response>;
}

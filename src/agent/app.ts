import type { IncomingMessage } from "node:http";
import { overLimit, readJsonBody } from "../protocol/body.js";
import { type Route, routes } from "../protocol/routes.js";
import { WireError } from "../protocol/wire-error.js";
import { limits } from "../support/limits.js";
import type { Agent } from "./agent.js";
import { answer } from "./answer.js";
import { opens, type PlaneTokens } from "./planes.js";

export async function jsonBody(incoming: IncomingMessage): Promise<unknown> {
  if (Number(incoming.headers["content-length"]) > limits.requestBytes) throw overLimit();
  return readJsonBody(incoming);
}

// A turn whose caller went away still finishes, so that its redelivery costs no second model call.
const { signal } = new AbortController();

/** Answers the target protocol over HTTP. It needs no framework, which each launched agent would have to load. */
export async function answerRequest(
  agent: Agent,
  tokens: PlaneTokens,
  incoming: IncomingMessage,
): Promise<unknown> {
  const [path] = (incoming.url ?? "").split("?");
  const route = Object.values<Route>(routes).find(
    (one) => one.method === incoming.method && one.path === path,
  );
  if (!route) throw new WireError("invalid", `There is no ${incoming.method} ${path}.`);
  const admitted = opens(incoming.headers.authorization, tokens[route.plane]);
  return answer(agent, route, { admitted, body: () => jsonBody(incoming), signal });
}

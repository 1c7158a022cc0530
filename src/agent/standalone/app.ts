import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import * as z from "zod";
import type { OnText } from "../../protocol/model.js";
import { describeProtocol } from "../../protocol/openapi.js";
import { routes } from "../../protocol/routes.js";
import { failureOf, WireError } from "../../protocol/wire-error.js";
import type { Agent } from "../agent.js";
import { answerRequest, jsonBody } from "../app.js";
import { opens, type PlaneTokens } from "../planes.js";
import { chatReply } from "./chat-reply.js";
import { chatRequestSchema } from "./chat-request.js";
import { streamReply } from "./chat-stream.js";

/** The target protocol, and beside it Chat Completions, where the agent is the one model, called `name`. */
export function standaloneApp(
  agent: Agent,
  tokens: PlaneTokens,
  name: string,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>().onError((error, context) => {
    const { body, status } = failureOf(error);
    return context.json(body, status);
  });
  for (const { method, path } of Object.values(routes))
    app.on(method, path, async ({ env }) => Response.json(await answerRequest(agent, tokens, env.incoming)));
  const model = { id: name, object: "model", created: Math.floor(Date.now() / 1000), owned_by: "selfsame" };

  function admit({ req }: Context): void {
    if (!opens(req.header("authorization"), tokens.chat))
      throw new WireError("unauthorized", `${req.method} ${req.path} needs the chat token as the API key.`);
  }

  // Any page may call the chat routes, since the token is no cookie and a page that lacks it gets nothing.
  for (const path of ["/v1/chat/completions", "/v1/models/*"]) {
    app.use(path, async ({ req, env: { outgoing } }, next) => {
      outgoing.setHeader("access-control-allow-origin", "*");
      if (req.method !== "OPTIONS") return next();
      const headers = {
        "access-control-allow-methods": "GET, POST",
        "access-control-allow-headers":
          req.header("access-control-request-headers") ?? "authorization, content-type",
        "access-control-allow-private-network": "true",
      };
      return new Response(null, { status: 204, headers });
    });
  }
  app.get("/openapi.json", (context) => context.json(describeProtocol()));
  app.get("/v1/models", (context) => {
    admit(context);
    return context.json({ object: "list", data: [model] });
  });
  app.get("/v1/models/:model", (context) => {
    admit(context);
    return context.req.param("model") === name ? context.json(model) : context.notFound();
  });
  app.post("/v1/chat/completions", async (context) => {
    admit(context);
    const request = chatRequestSchema.safeParse(await jsonBody(context.env.incoming));
    if (!request.success) throw new WireError("invalid", z.prettifyError(request.error));
    const { messages, tools, tool_choice, stream, stream_options } = request.data;
    const offered = tool_choice === "none" ? [] : (tools ?? []);
    const answer = (onText?: OnText) => agent.chat(messages, offered, context.req.raw.signal, onText);
    if (!stream) return context.json(chatReply(name, await answer()));
    const options = { model: name, withUsage: stream_options?.include_usage ?? false };
    await streamReply(context.env.outgoing, options, answer);
    return RESPONSE_ALREADY_SENT;
  });
  app.notFound((context) => {
    const message = `There is no ${context.req.method} ${context.req.path}. A chat client's base URL ends in /v1.`;
    return context.json(new WireError("invalid", message).body, 404);
  });
  return app;
}

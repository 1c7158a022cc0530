import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { AgentCard, Message, Task } from "@a2a-js/sdk";
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from "@a2a-js/sdk/server";
import { onTestFinished } from "vitest";

/** `handle` gets the parsed body and gives the JSON to answer with, or a status. */
export async function jsonServer(handle, token = null) {
  const server = createServer(async (request, response) => {
    const raw = await readText(request).catch(() => "");
    const allowed = token === null || request.headers.authorization === `Bearer ${token}`;
    const result = allowed
      ? await Promise.resolve(handle(raw && JSON.parse(raw), request)).catch(() => 500)
      : 401;
    response.writeHead(typeof result === "number" ? result : 200, { "content-type": "application/json" });
    response.end(
      JSON.stringify(
        typeof result === "number" ? { error: { message: `No: ${request.headers.authorization}` } } : result,
      ),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** A chat endpoint. With `sessionOf` it keeps each session's texts itself, and reads only the last message. */
export function chatServer(answer, { sessionOf = null, token = null } = {}) {
  const sessions = new Map();
  return jsonServer(async (body, request) => {
    const sent = body.messages.map(({ content }) => content);
    const session = sessionOf?.(body, request);
    const texts = sessionOf ? [...(sessions.get(session) ?? []), sent.at(-1)] : sent;
    const content = await answer(texts, body);
    if (typeof content === "string") sessions.set(session, texts);
    return typeof content === "number"
      ? content
      : { choices: [{ finish_reason: "stop", message: { content } }] };
  }, token);
}

/** An agent on the official A2A SDK. `state` makes it answer with a task in that state, and not with a message. */
export function a2aServer(answer, { state = null, token = null } = {}) {
  const contexts = new Map();
  const card = AgentCard.fromJSON({
    name: "parrot",
    version: "1",
    capabilities: {},
    // As a card does in a container: an address that is not the one that it is reached at.
    supportedInterfaces: [
      { url: "http://127.0.0.1:1/rpc", protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    ],
  });
  const executor = {
    async execute({ contextId, taskId, userMessage }, bus) {
      const texts = [...(contexts.get(contextId) ?? []), userMessage.parts[0].content.value];
      const parts = [{ text: await answer(texts, userMessage) }];
      contexts.set(contextId, texts);
      const message = { messageId: randomUUID(), contextId, role: "ROLE_AGENT", parts };
      const result =
        state === "TASK_STATE_COMPLETED"
          ? { status: { state }, artifacts: [{ artifactId: "a", parts }] }
          : { status: { state, message } };
      if (state) bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, ...result })));
      else bus.publish(AgentEvent.message(Message.fromJSON(message)));
      bus.finished();
    },
    cancelTask: async () => {},
  };
  const rpc = new JsonRpcTransportHandler(new DefaultRequestHandler(card, new InMemoryTaskStore(), executor));
  return jsonServer((body, { url, headers }) => {
    if (url === "/.well-known/agent-card.json") return AgentCard.toJSON(card);
    return url === "/rpc"
      ? rpc.handle(body, new ServerCallContext({ requestedVersion: headers["a2a-version"] }))
      : 404;
  }, token);
}

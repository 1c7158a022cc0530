import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { readJsonBody } from "../../protocol/body.js";
import type { Model } from "../../protocol/model.js";
import { gatewayRoute } from "../../protocol/routes.js";
import { sendJson } from "../../protocol/send.js";
import { WireError } from "../../protocol/wire-error.js";
import { bears } from "../../support/token.js";

export interface Gateway {
  /** Why the last call failed, once. The agent hears only that it failed. */
  takeFailure(): unknown;
  close(): void;
}

/** Serves one agent's model calls on a socket. Closing it abandons the calls in flight. */
export async function openGateway(socket: string, token: string, model: Model): Promise<Gateway> {
  const closing = new AbortController();
  let failure: unknown = null;

  async function answer(request: IncomingMessage) {
    try {
      if (!bears(request.headers.authorization, token)) throw new WireError("unauthorized", "Wrong token.");
      const call = gatewayRoute.request.safeParse(await readJsonBody(request));
      if (!call.success) throw new WireError("invalid", "That is not a model request.");
      return await model.complete(call.data, closing.signal);
    } catch (error) {
      failure = error;
      throw error instanceof WireError ? error : new WireError("failed", "The model call failed.");
    }
  }
  // The agent keeps one connection for its life; closing it when idle would race a request.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    sendJson(response, answer(request)),
  );
  await once(server.listen(socket), "listening");
  return {
    takeFailure() {
      const taken = failure;
      failure = null;
      return taken;
    },
    close() {
      closing.abort();
      server.close().closeAllConnections();
    },
  };
}

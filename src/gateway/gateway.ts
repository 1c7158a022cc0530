import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { Completion, Model } from "../model/model.js";
import { parseJson, readBody } from "../protocol/body.js";
import { gatewayRoute } from "../protocol/routes.js";
import { WireError } from "../protocol/wire-error.js";
import { limits } from "../support/limits.js";
import { bears } from "../support/token.js";

export interface Gateway {
  /** Why the last call failed, once. The agent hears only that it failed. */
  takeFailure(): unknown;
  close(): void;
}

/** Serves one agent's model calls on a socket. Closing it abandons the calls in flight. */
export async function openGateway(socket: string, token: string, model: Model): Promise<Gateway> {
  const closing = new AbortController();
  let failure: unknown = null;

  async function answer(request: IncomingMessage): Promise<Completion> {
    if (!bears(request.headers.authorization, token)) throw new WireError("unauthorized", "Wrong token.");
    const call = gatewayRoute.request.safeParse(parseJson(await readBody(request, limits.requestBytes)));
    if (!call.success) throw new WireError("invalid", "That is not a model request.");
    return model.complete(call.data, closing.signal);
  }

  const server = createServer((request, response) => {
    answer(request).then(
      (completion) => response.end(JSON.stringify(completion)),
      (error: unknown) => {
        failure = error;
        const told = error instanceof WireError ? error : new WireError("failed", "The model call failed.");
        response.writeHead(told.status).end(JSON.stringify(told.body));
      },
    );
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(socket), "listening");
  return {
    takeFailure() {
      const taken = failure;
      failure = null;
      return taken;
    },
    close() {
      closing.abort();
      server.close();
      server.closeAllConnections();
    },
  };
}

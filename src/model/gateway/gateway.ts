import { once } from "node:events";
import type { Socket } from "node:net";
import { lineServer } from "../../protocol/lines.js";
import type { Model } from "../../protocol/model.js";
import { gatewayRoute } from "../../protocol/routes.js";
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

  const server = lineServer(async ({ authorization, body }) => {
    try {
      if (!bears(authorization, token)) throw new WireError("unauthorized", "Wrong token.");
      const call = gatewayRoute.request.safeParse(body);
      if (!call.success) throw new WireError("invalid", "That is not a model request.");
      return await model.complete(call.data, closing.signal);
    } catch (error) {
      failure = error;
      throw error instanceof WireError ? error : new WireError("failed", "The model call failed.");
    }
  });
  const connections = new Set<Socket>();
  server.on("connection", (connection) => {
    connections.add(connection.on("close", () => connections.delete(connection)));
  });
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
      for (const connection of connections) connection.destroy();
    },
  };
}

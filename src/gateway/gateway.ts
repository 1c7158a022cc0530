import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import type { Model, ModelRequest } from "../model/model.js";
import { type GatewayAnswer, gatewayCallSchema, readLines } from "../protocol/gateway-wire.js";
import { WireError } from "../protocol/wire-error.js";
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

  async function answer(authorization: string, request: ModelRequest): Promise<GatewayAnswer["result"]> {
    try {
      if (!bears(authorization, token)) throw new WireError("unauthorized", "Wrong token.");
      return await model.complete(request, closing.signal);
    } catch (error) {
      failure = error;
      return (error instanceof WireError ? error : new WireError("failed", "The model call failed.")).body;
    }
  }

  const connections = new Set<Socket>();
  const server = createServer((connection) => {
    connections.add(connection.on("close", () => connections.delete(connection)));
    readLines(connection, gatewayCallSchema, async ({ id, authorization, request }) => {
      connection.write(`${JSON.stringify({ id, result: await answer(authorization, request) })}\n`);
    });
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

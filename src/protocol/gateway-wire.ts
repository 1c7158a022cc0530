// The one call that a launched agent can make. Both ends are ours, so it is a line of JSON each way: an HTTP
// client would add a quarter to the cost of each agent's process.
import { connect, type Socket } from "node:net";
import * as z from "zod";
import { type Completion, completionSchema, type Model, modelRequestSchema } from "../model/model.js";
import { limits } from "../support/limits.js";
import { overLimit, parseJson } from "./body.js";
import { failureSchema } from "./wire.js";
import { WireError } from "./wire-error.js";

/** It names no model: the gateway pins that. */
export const gatewayCallSchema = z.object({
  id: z.int(),
  authorization: z.string(),
  request: modelRequestSchema,
});

const answerSchema = z.object({ id: z.int(), result: z.union([completionSchema, failureSchema]) });
export type GatewayAnswer = z.output<typeof answerSchema>;

/** Hands over each line. One that is too long, or off the schema, ends the connection. */
export function readLines<S extends z.ZodType>(
  socket: Socket,
  schema: S,
  take: (line: z.output<S>) => void,
): void {
  let pending = "";
  socket.setEncoding("utf8").on("data", (chunk: string) => {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        const line = schema.safeParse(parseJson(pending));
        if (!line.success) return void socket.destroy();
        take(line.data);
        pending = "";
      }
      pending += piece;
      if (pending.length > limits.requestBytes) return void socket.destroy();
    }
  });
  // `close` follows.
  socket.on("error", () => {});
}

/** The model behind a gateway. Calls end with the connection, and the next one opens another. */
export function gatewayModel(path: string, token: string): Model {
  const open = new Map<number, { resolve(completion: Completion): void; reject(error: Error): void }>();
  let socket: Socket | null = null;
  let calls = 0;

  function dial(): Socket {
    const dialled = connect(path).on("close", () => {
      socket = null;
      for (const { reject } of open.values()) reject(new WireError("failed", "The gateway hung up."));
      open.clear();
    });
    readLines(dialled, answerSchema, ({ id, result }) => {
      if ("error" in result) open.get(id)?.reject(new WireError(result.error.code, result.error.message));
      else open.get(id)?.resolve(result);
      open.delete(id);
    });
    return dialled;
  }

  return {
    complete: (request) =>
      new Promise((resolve, reject) => {
        const id = calls++;
        const line = JSON.stringify({ id, authorization: `Bearer ${token}`, request });
        if (Buffer.byteLength(line) > limits.requestBytes) throw overLimit(limits.requestBytes);
        open.set(id, { resolve, reject });
        socket ??= dial();
        socket.write(`${line}\n`);
      }),
  };
}

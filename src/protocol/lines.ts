// How a launched agent calls its gateway: a line of JSON each way, on a socket. Both ends are ours, and in a process
// that lives for a few dozen calls, an HTTP client would cost more than the agent's own work.

import { connect, createServer, type Server, type Socket } from "node:net";
import * as z from "zod";
import { parseJson } from "../support/json.js";
import { limits } from "../support/limits.js";
import { overLimit } from "./body.js";
import { type Route, resultOf } from "./routes.js";
import { failureSchema } from "./wire.js";
import { failureOf, WireError } from "./wire-error.js";

const callSchema = z.object({
  id: z.int(),
  authorization: z.string(),
  body: z.unknown().optional(),
});
export type LineCall = z.output<typeof callSchema>;

const answerSchema = z.union([
  z.object({ id: z.int(), result: z.looseObject({}) }),
  failureSchema.extend({ id: z.int() }),
]);

function lineOf(message: object): string {
  const line = JSON.stringify(message);
  if (Buffer.byteLength(line) > limits.requestBytes) throw overLimit(limits.requestBytes);
  return `${line}\n`;
}

/** Hands over each line. One that is too long, or off the schema, ends the connection. */
function readLines<S extends z.ZodType>(socket: Socket, schema: S, take: (line: z.output<S>) => void): void {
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
}

export function lineServer(answer: (call: LineCall) => Promise<object>): Server {
  return createServer((socket) => {
    // A caller that went away needs no answer.
    socket.on("error", () => {});
    readLines(socket, callSchema, async (call) => {
      const { id } = call;
      try {
        socket.write(lineOf({ id, result: await answer(call) }));
      } catch (error) {
        socket.write(lineOf({ id, ...failureOf(error).body }));
      }
    });
  });
}

/** Calls in flight end with their connection, and the next call opens another. */
export class LineClient {
  readonly #open = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
  #socket: Socket | null = null;
  #calls = 0;

  constructor(private readonly path: string) {}

  async call<Request extends z.ZodType, Response extends z.ZodType>(
    route: Route<Request, Response>,
    token: string,
    body: z.output<Request>,
    signal: AbortSignal,
  ): Promise<z.output<Response>> {
    signal.throwIfAborted();
    const id = this.#calls++;
    const line = lineOf({ id, authorization: `Bearer ${token}`, body });
    const abandon = () => this.#open.get(id)?.reject(signal.reason);
    signal.addEventListener("abort", abandon);
    try {
      const result = await new Promise((resolve, reject) => {
        this.#open.set(id, { resolve, reject });
        this.#socket ??= this.#dial();
        this.#socket.write(line);
      });
      return resultOf(route, result);
    } finally {
      this.#open.delete(id);
      signal.removeEventListener("abort", abandon);
    }
  }

  close(): void {
    this.#socket?.destroy();
  }

  #dial(): Socket {
    const socket = connect(this.path);
    let fault = new Error("the other end hung up");
    socket.on("error", (error) => {
      fault = error;
    });
    socket.on("close", () => {
      this.#socket = null;
      for (const { reject } of this.#open.values()) reject(fault);
    });
    readLines(socket, answerSchema, (answer) => {
      const call = this.#open.get(answer.id);
      if ("error" in answer) call?.reject(new WireError(answer.error.code, answer.error.message));
      else call?.resolve(answer.result);
    });
    return socket;
  }
}

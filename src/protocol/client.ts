import { Agent } from "node:http";
import type * as z from "zod";
import { HttpFault, send } from "../support/http.js";
import { limits } from "../support/limits.js";
import { overLimit, readJsonBody } from "./body.js";
import { type Route, resultOf } from "./routes.js";
import { failureSchema } from "./wire.js";
import { WireError } from "./wire-error.js";

/** Calls routes: a target's, or from a launched agent, its gateway's. */
export class WireClient {
  readonly #socket: { socketPath: string; servername: string; agent: Agent } | null;

  /** With `socketPath`, requests go there, on one connection that lasts until `close`. */
  constructor(
    readonly url: string,
    socketPath: string | null = null,
  ) {
    this.#socket =
      socketPath === null ? null : { socketPath, servername: "", agent: new Agent({ keepAlive: true }) };
  }

  close(): void {
    this.#socket?.agent.destroy();
  }

  async call<Request extends z.ZodType, Response extends z.ZodType>(
    route: Route<Request, Response>,
    token: string | null,
    body: z.output<Request>,
    signal: AbortSignal,
  ): Promise<z.output<Response>> {
    const headers = {
      "content-type": "application/json",
      ...(token ? { authorization: `Bearer ${token}` } : {}),
    };
    const text = JSON.stringify(body);
    if (text !== undefined && Buffer.byteLength(text) > limits.requestBytes) throw overLimit();
    const url = new URL(this.url.replace(/\/$/, "") + route.path);
    const response = await send(url, { method: route.method, headers, signal, ...this.#socket }, text);
    const value = await readJsonBody(response);
    if (response.statusCode !== 200) {
      const failure = failureSchema.safeParse(value);
      if (failure.success) throw new WireError(failure.data.error.code, failure.data.error.message);
      // A proxy's word that the agent is down or busy.
      if ([429, 502, 503, 504].includes(response.statusCode ?? 0))
        throw new HttpFault(response.statusCode ?? 0, "");
      const code = response.statusCode === 401 || response.statusCode === 403 ? "unauthorized" : "failed";
      throw new WireError(code, `${route.method} ${route.path} answered HTTP ${response.statusCode}.`);
    }
    return resultOf(route, value);
  }
}

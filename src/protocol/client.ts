import { Agent, type IncomingMessage, type RequestOptions, request } from "node:http";
import * as z from "zod";
import { limits } from "../support/limits.js";
import { parseJson, readBody } from "./body.js";
import type { Route } from "./routes.js";
import { failureSchema } from "./wire.js";
import { WireError } from "./wire-error.js";

export type Address = { kind: "socket"; path: string } | { kind: "url"; url: string };

/** Calls routes over node:http, which costs a fifth of the CPU of fetch and can use a socket. */
export class WireClient {
  readonly #agent = new Agent({ keepAlive: true });
  constructor(readonly address: Address) {}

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
    const response = await this.#send(
      route.path,
      { method: route.method, headers, signal },
      JSON.stringify(body),
    );
    const value = parseJson(await readBody(response, limits.requestBytes));
    if (response.statusCode !== 200) {
      const failure = failureSchema.safeParse(value);
      if (failure.success) throw new WireError(failure.data.error.code, failure.data.error.message);
      const code = response.statusCode === 401 || response.statusCode === 403 ? "unauthorized" : "failed";
      throw new WireError(code, `${route.method} ${route.path} answered HTTP ${response.statusCode}.`);
    }
    const result = route.response.safeParse(value);
    if (result.success) return result.data;
    throw new WireError("failed", `${route.path} answered off protocol: ${z.prettifyError(result.error)}`);
  }

  close(): void {
    this.#agent.destroy();
  }

  async #send(path: string, options: RequestOptions, body: string | undefined): Promise<IncomingMessage> {
    const { address } = this;
    const secure = address.kind === "url" && address.url.startsWith("https:");
    const send = secure ? (await import("node:https")).request : request;
    return new Promise((resolve, reject) => {
      const outgoing =
        address.kind === "socket"
          ? send({ ...options, agent: this.#agent, socketPath: address.path, path }, resolve)
          : send(address.url.replace(/\/$/, "") + path, options, resolve);
      outgoing.on("error", reject).end(body);
    });
  }
}

import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import { InputError, messageOf } from "../../support/errors.js";
import { httpFetch } from "../../support/http.js";

/** The service has given the work to another, or no longer wants it. */
export class Fenced extends Error {}

const refusalSchema = z.object({ error: z.object({ message: z.string() }) });
const retryMs = 250;

export class ServiceClient {
  constructor(
    private readonly url: string,
    private readonly token: string,
  ) {}

  /** Tries until `signal` aborts, so every route must bear repeating. An InputError means that this worker is set up wrongly. */
  async post<S extends z.ZodType>(
    route: string,
    body: object,
    schema: S,
    signal: AbortSignal,
  ): Promise<z.output<S>> {
    const text = JSON.stringify(body);
    for (;;) {
      const { status, answer } = await this.#send(route, text, signal);
      if (status === 200) return schema.parse(answer);
      const message = refusalSchema.safeParse(answer).data?.error.message ?? `It answered ${status}.`;
      if (status === 409) throw new Fenced(message);
      if (status === 413) throw new Error(message);
      if (status >= 300 && status < 500 && status !== 408 && status !== 429)
        throw new InputError(`${this.url} refuses this worker. ${message}`);
      await setTimeout(retryMs, undefined, { signal });
    }
  }

  /** Status 0 stands for no answer. */
  async #send(
    route: string,
    body: string,
    signal: AbortSignal,
  ): Promise<{ status: number; answer: unknown }> {
    try {
      const response = await httpFetch(`${this.url.replace(/\/+$/, "")}/worker/${route}`, {
        method: "POST",
        headers: { authorization: `Bearer ${this.token}`, "content-type": "application/json" },
        body,
        signal,
      });
      const answer: unknown = await (response.ok ? response.json() : response.json().catch(() => null));
      return { status: response.status, answer };
    } catch (error) {
      signal.throwIfAborted();
      return { status: 0, answer: messageOf(error) };
    }
  }
}

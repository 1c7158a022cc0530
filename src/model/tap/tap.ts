// The proxy between a user's agent and its model. While a call is under way it only keeps bytes: reading them waits.
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import * as zlib from "node:zlib";
import * as z from "zod";
import { messageOf } from "../../support/errors.js";
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";
import { bears } from "../../support/token.js";
import { forward, upstreamUrl } from "./forward.js";
import { answerOffline, sendError } from "./offline.js";
import { type HeldPort, holdPort } from "./port.js";
import { type Api, apiAt, type Prompt, readAnswer, readRequest } from "./prompt.js";

export interface TapSettings {
  port: number;
  /** With none, the tap answers by itself. */
  upstream: string | null;
  /** For an agent that we give no key: it shows `token`, and the upstream gets `headers` in its place. */
  credentials: { token: string; headers: Record<string, string> } | null;
}

/** One request to the model, read. */
export interface Exchange extends Prompt {
  answer: string;
  /** The provider holds part of the prompt, and the tap has never seen that part. */
  partial: boolean;
}

interface Body {
  chunks: Buffer[];
  encoding: string | undefined;
}

const decoders: Record<string, string> = {
  gzip: "gunzipSync",
  deflate: "inflateSync",
  br: "brotliDecompressSync",
  zstd: "zstdDecompressSync",
};

/** Empty if it cannot be read. Older versions of Node have no zstd. */
function textOf({ chunks, encoding = "identity" }: Body): string {
  const bytes = Buffer.concat(chunks);
  if (encoding === "identity") return bytes.toString();
  try {
    return String(Reflect.get(zlib, decoders[encoding] ?? "")(bytes, { maxOutputLength: limits.logBytes }));
  } catch {
    return "";
  }
}

const keyName = /auth|key|token|secret|cookie/i;

export class Tap {
  /** Asked for in place of the agent's own model. */
  model: string | null = null;
  /** Whatever has let a request in. They are held only to be masked. */
  readonly keys = new Set<string>();
  /** Paths that were asked for, and are of no API that the tap reads. */
  readonly otherPaths = new Set<string>();
  #calls: { api: Api; request: Body; answer: Body }[] | null = [];
  /** The turns that the provider keeps, by the id that a request goes on from. */
  readonly #kept = new Map<string, { turns: Prompt["messages"]; partial: boolean }>();
  #port: HeldPort | null = null;

  private constructor(private readonly settings: TapSettings) {}

  static async open(settings: TapSettings): Promise<Tap> {
    const tap = new Tap(settings);
    tap.#port = await holdPort(settings.port, (request, response) =>
      tap.#handle(request, response).catch((error: unknown) => {
        if (response.headersSent) response.destroy();
        else sendError(response, 502, `Selfsame's tap failed: ${messageOf(error)}`);
      }),
    );
    return tap;
  }

  get origin(): string {
    return this.#port?.origin ?? "";
  }

  /** The requests since it was last asked, in the order that they came. */
  take(): Exchange[] {
    return (this.#calls?.splice(0) ?? []).flatMap(({ api, request, answer }) => {
      const call = readRequest(parseJson(textOf(request)), api);
      if (!call) return [];
      const { text, id } = readAnswer(textOf(answer));
      const earlier = this.#kept.get(call.previous ?? call.conversation ?? "");
      const turns = [...(earlier?.turns ?? []), ...call.turns];
      const partial = earlier?.partial ?? (call.previous ?? call.conversation) !== null;
      const key = call.conversation ?? (id?.startsWith("resp") ? id : null);
      if (key) this.#kept.set(key, { turns: [...turns, { role: "assistant", text }], partial });
      const { model, tools, standing, storedPrompt } = call;
      return {
        model,
        tools,
        messages: [...standing, ...turns],
        answer: text,
        partial: partial || storedPrompt,
      };
    });
  }

  close(): void {
    this.#calls = null;
    this.#port?.release();
    this.#port = null;
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method } = request;
    const { upstream, credentials } = this.settings;
    // Only a browser sends an origin, and no web page has any business with the model.
    if (request.headers.origin !== undefined)
      return void sendError(response, 403, "The tap serves no web page.");
    const url = new URL(request.url ?? "/", "http://tap");
    const headers = this.#admit(request.headers, url);
    if (!headers)
      return void sendError(response, 401, "This tap serves only the agent that Selfsame started.");

    let body = await buffer(request);
    const answer: Body = { chunks: [], encoding: undefined };
    const textOfBody = () => textOf({ chunks: [body], encoding: headers["content-encoding"] });
    const api = apiAt(url.pathname);
    if (method === "POST" && api) {
      const json = this.model === null ? null : z.looseObject({}).safeParse(parseJson(textOfBody())).data;
      if (json) {
        body = Buffer.from(JSON.stringify({ ...json, model: this.model }));
        delete headers["content-encoding"];
      }
      this.#calls?.push({ api, request: { chunks: [body], encoding: headers["content-encoding"] }, answer });
    } else if (method === "POST") this.otherPaths.add(url.pathname);

    if (upstream === null)
      return void answer.chunks.push(Buffer.from(answerOffline(url.pathname, textOfBody(), response)));
    const outgoing = { method, headers: { ...headers, ...credentials?.headers }, body };
    await forward(upstreamUrl(upstream, url), outgoing, response, (incoming) => {
      answer.encoding = incoming.headers["content-encoding"];
      incoming.on("data", (chunk: Buffer) => answer.chunks.push(chunk));
    });
  }

  /** The headers to pass on, or null for a caller who lacks the token. */
  #admit(headers: IncomingHttpHeaders, { searchParams }: URL): IncomingHttpHeaders | null {
    const { credentials } = this.settings;
    const given = [...Object.entries({ ...headers, ...credentials?.headers }), ...searchParams];
    for (const [name, value] of given)
      if (keyName.test(name) && name !== "idempotency-key")
        this.keys.add(String(value).replace(/^\w+ +/, ""));
    if (!credentials) return { ...headers };
    const { authorization, "x-api-key": key, ...rest } = headers;
    return bears(key ? `Bearer ${key}` : authorization, credentials.token) ? rest : null;
  }
}

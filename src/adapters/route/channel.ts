import * as z from "zod";
import { codeOf } from "../../support/errors.js";
import { json } from "../../support/fields.js";
import { HttpFault, readText, send, TooLarge } from "../../support/http.js";
import { urlReach } from "../outside/address.js";
import { type Channel, textOf } from "../outside/channel.js";
import { CallFault, faultOf } from "../outside/fault.js";
import { fillBody } from "./body.js";
import { readHeaders, withoutTokens, withoutValues } from "./headers.js";
import { readReply } from "./reply.js";

export const routeReach = urlReach.extend({
  body: json,
  history: z.enum(["sent", "kept"]),
  reply: z.string().nullable(),
  /** Each header's variable. */
  headers: z.record(z.string(), z.string()),
});

const usualHeaders = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream, application/x-ndjson, text/plain",
  "accept-encoding": "identity",
};

/** A stream is read whole too: no part of it counts before its end, and the size limit then covers it. */
async function post(url: string, headers: Record<string, string>, payload: string, signal: AbortSignal) {
  const options = { method: "POST", headers: { ...usualHeaders, ...headers }, signal };
  const response = await send(new URL(url), options, payload);
  const body = await readText(response).catch((error: unknown) => {
    if (error instanceof TooLarge) throw new CallFault("failed", error.message);
    if (signal.aborted || codeOf(error) !== "ECONNRESET") throw error;
    throw new CallFault("unknown", "The reply broke off: the connection was dropped.");
  });
  // A body that ends with its connection looks whole when we hang up.
  signal.throwIfAborted();
  return { status: response.statusCode ?? 0, contentType: response.headers["content-type"] ?? "", body };
}

export function routeChannel(reach: z.output<typeof routeReach>, answered: () => boolean): Channel {
  const kept = reach.history === "kept";
  const headers = readHeaders(reach.headers, reach.key);
  const hide = (text: string) => withoutValues(text, headers);

  function refusal(status: number, body: string): CallFault {
    const { fate, message } = faultOf(new HttpFault(status, hide(body)));
    // A route that has never answered most likely wants other fields.
    const doubtful = !answered() && (fate === "rejected" || fate === "failed");
    const advice = ` Check that \`body\` has the fields that the route reads, as in --option 'body={"threadId": "{session}", "message": "{text}"}'.`;
    return new CallFault(fate, doubtful ? message + advice : message);
  }

  return {
    isolation: "external",
    instance: null,
    capabilities: kept ? [] : ["system-turn", "scripted-turns", "branch"],
    async send({ id, conversation, history, turns }, signal) {
      // A request with its history names a new session. Or a route that ignores that history would pass the preflight.
      const session = kept ? conversation : id;
      const messages = kept ? turns : [...history, ...turns];
      const filled = fillBody(reach.body, {
        session,
        messages,
        text: textOf(kept ? turns : turns.slice(-1)),
      });
      const response = await post(reach.url, headers, JSON.stringify(filled), signal);
      if (response.status < 200 || response.status > 299) throw refusal(response.status, response.body);
      const reply = readReply(response, reach.reply, hide);
      const text = withoutTokens(reply.text, Object.values(reach.headers));
      return { reply: { ...reply, text, contractVersion: null }, handle: { session, task: null } };
    },
    close: async () => {},
  };
}

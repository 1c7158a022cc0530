import * as z from "zod";
import { modelConfigSchema } from "../../model/config.js";
import { providers } from "../../model/providers.js";
import { ModelError } from "../../protocol/model-error.js";
import type { Capability } from "../../protocol/wire.js";
import { rootCause } from "../../support/errors.js";
import { json } from "../../support/fields.js";
import { HttpFault } from "../../support/http.js";
import { urlReach } from "../outside/address.js";
import type { Channel } from "../outside/channel.js";
import { CallFault, faultOf, notServed } from "../outside/fault.js";
import { readKey } from "../outside/secrets.js";

export const chatReach = urlReach.extend({
  model: z.string(),
  history: z.enum(["sent", "kept"]),
  sessionHeader: z.string().nullable(),
  tools: z.boolean(),
  extra: z.record(z.string(), json),
});

/** The endpoints that have turned away a request for not asking for a stream. */
const streamOnly = new Set<string>();

function wantsStream(error: unknown): boolean {
  const cause = rootCause(error);
  if (!(cause instanceof HttpFault)) return false;
  return (
    cause.status === 406 ||
    ([400, 415, 422, 501].includes(cause.status) && /(?<![a-z])(stream|sse\b)/i.test(cause.body))
  );
}

/** Either we send each conversation whole, or the agent keeps them. `given` is for an agent that we started. */
export async function chatChannel(
  reach: z.output<typeof chatReach>,
  timeout: number,
  given?: { key: string; headers: Record<string, string> },
): Promise<Channel> {
  const { chatModel } = await import("../../model/openai-chat.js");
  const { url, model, sessionHeader, extra } = reach;
  const kept = reach.history === "kept";
  const whole: Capability[] = kept ? [] : ["system-turn", "scripted-turns", "branch"];
  const key = given?.key ?? readKey(reach.key);
  return {
    isolation: "external",
    instance: null,
    capabilities: reach.tools ? [...whole, "tools"] : whole,
    async send({ id, conversation, history, turns, tools }, signal) {
      // Some servers join all requests that name no session, so one that carries its history names a new one.
      const session = kept ? conversation : id;
      const body = kept && !sessionHeader ? { ...extra, user: session } : { user: session, ...extra };
      // The caller's deadline comes first, and says what a timeout means.
      const config = modelConfigSchema.parse({
        provider: "openai",
        model,
        timeout: timeout + 1000,
        extra: body,
      });
      const headers = {
        accept: "application/json, text/event-stream",
        ...given?.headers,
        ...(sessionHeader && { [sessionHeader]: session }),
      };
      const agent = chatModel(config, {
        baseUrl: url,
        key,
        keyVariable: null,
        headers,
        quirks: providers.openai,
      });
      const request = { system: "", messages: kept ? turns : [...history, ...turns], tools };
      const ask = () => agent.complete(request, signal, streamOnly.has(url) ? () => {} : undefined);
      try {
        const completion = await ask().catch((error: unknown) => {
          if (streamOnly.has(url) || !wantsStream(error)) throw error;
          streamOnly.add(url);
          return ask();
        });
        return { reply: { ...completion, contractVersion: null }, handle: { session, task: null } };
      } catch (error) {
        if (error instanceof ModelError) throw new CallFault("failed", error.message);
        const { fate, message } = faultOf(error);
        if (!message.startsWith(notServed)) throw error;
        const advice = `The request went to ${url}/chat/completions. Give the agent's whole route, and check \`model\`.`;
        throw new CallFault(fate, `${message} ${advice}`);
      }
    },
    close: async () => {},
  };
}

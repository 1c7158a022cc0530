import { setTimeout } from "node:timers/promises";
import { type Message, type Part, SendMessageRequest, type Task, TaskState } from "@a2a-js/sdk";
import {
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import { A2AError } from "@a2a-js/sdk/errors";
import { complete, signalOf } from "../../model/completion.js";
import { messageOf } from "../../support/errors.js";
import { fetchOk } from "../../support/http.js";
import type { UrlReach } from "../outside/address.js";
import { type Channel, oneCall, textOf } from "../outside/channel.js";
import { CallFault, faultOf } from "../outside/fault.js";
import { readKey } from "../outside/secrets.js";

const pollMs = 250;
const unfinished = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];

/** A card may name any host, such as its container's own. Only the address that the user gave is called. */
function fetchAt({ url, key }: UrlReach, opening: AbortSignal): typeof fetch {
  const token = readKey(key);
  return async (input, init) => {
    const { pathname, search } = new URL(input instanceof Request ? input.url : input);
    const headers = Object.fromEntries(new Headers(init?.headers));
    return fetchOk(new URL(url).origin + pathname + search, {
      ...init,
      signal: init?.signal ?? opening,
      headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers,
    });
  };
}

/** Google's ADK marks its thoughts, and its own tool calls and their results, in metadata. */
function isWorking({ metadata }: Pick<Part, "metadata">): boolean {
  return Object.entries(metadata ?? {}).some(([name, value]) => {
    if (/^(\w+_)?(thought|thinking|reasoning)$/.test(name)) return value === true || value === "true";
    return (
      /^(\w+_)?type$/.test(name) &&
      /^(thought|thinking|reasoning|function_(call|response))$/.test(String(value))
    );
  });
}

function textIn(whole: Pick<Message, "parts" | "metadata"> | undefined): string {
  return (whole && !isWorking(whole) ? whole.parts : [])
    .filter((part) => !isWorking(part))
    .map(({ content }) => {
      if (content?.$case === "text") return content.value;
      return content?.$case === "data" ? JSON.stringify(content.value) : "";
    })
    .join("");
}

function readResult(result: Message | Task): Awaited<ReturnType<Channel["send"]>> {
  // ADK passes on here why its model stopped early.
  const early = [result.metadata, "status" in result ? result.status?.message?.metadata : undefined]
    .map((metadata): unknown => metadata?.adk_error_code)
    .find((code) => typeof code === "string");
  const answer = (
    outcome: "answered" | "refused",
    text: string,
    stop: string | null,
    task: string | null,
  ) => ({
    reply: {
      ...complete(early ? signalOf(early) : outcome, {
        text,
        calls: [],
        stop: early ?? stop,
        usage: oneCall,
      }),
      contractVersion: null,
    },
    handle: result.contextId ? { session: result.contextId, task } : null,
  });
  if ("messageId" in result) return answer("answered", textIn(result), null, null);
  const state = result.status?.state ?? TaskState.TASK_STATE_UNSPECIFIED;
  const stop = TaskState[state];
  const status = textIn(result.status?.message);
  const artifacts = result.artifacts.map(textIn).filter(Boolean);
  if (state === TaskState.TASK_STATE_COMPLETED)
    return answer("answered", artifacts.join("\n\n") || status, stop, null);
  // A finished task takes no more messages, but one that waits for input must be named in the next.
  if (state === TaskState.TASK_STATE_INPUT_REQUIRED)
    return answer("answered", status || (artifacts.at(-1) ?? ""), stop, result.id);
  if (state === TaskState.TASK_STATE_REJECTED) return answer("refused", status, stop, null);
  const fate = state === TaskState.TASK_STATE_AUTH_REQUIRED ? "miswired" : "failed";
  throw new CallFault(fate, `The task ended as ${stop}. ${status}`.trim());
}

/** An A2A agent, 1.0 or 0.3, over JSON-RPC or REST, found by its card. */
export async function a2aChannel(reach: UrlReach, opening: AbortSignal): Promise<Channel> {
  const options = { fetchImpl: fetchAt(reach, opening), legacyCompat: { enabled: true } };
  const cardResolver = new DefaultAgentCardResolver(options);
  const cardUrl = reach.url.endsWith(".json") ? reach.url : `${reach.url}/.well-known/agent-card.json`;
  // An agent under a path often has its card at the root.
  const card = await cardResolver.resolve(cardUrl, "").catch((error: unknown) => {
    const elsewhere = cardUrl !== reach.url && new URL(reach.url).pathname !== "/";
    if (!elsewhere || faultOf(error).fate !== "miswired") throw error;
    return cardResolver.resolve(reach.url, "/.well-known/agent-card.json");
  });
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  const client = await new ClientFactory({ transports, cardResolver }).createFromAgentCard(card);
  return {
    isolation: "external",
    instance: `${card.name} ${card.version}`,
    capabilities: [],
    async send({ id, turns, handle }, signal) {
      const message = {
        messageId: id,
        role: "ROLE_USER",
        parts: [{ text: textOf(turns) }],
        contextId: handle?.session ?? "",
        taskId: handle?.task ?? "",
      };
      let result = await client
        .sendMessage(SendMessageRequest.fromJSON({ message }), { signal })
        .catch((error: unknown) => {
          throw error instanceof A2AError ? new CallFault("failed", messageOf(error)) : error;
        });
      while ("status" in result && result.status && unfinished.includes(result.status.state)) {
        await setTimeout(pollMs, undefined, { signal });
        result = await client.getTask({ id: result.id, tenant: "" }, { signal }).catch((error: unknown) => {
          throw new CallFault("unknown", `The task could not be followed. ${messageOf(error)}`);
        });
      }
      const read = readResult(result);
      return { ...read, handle: read.handle ?? (handle && { ...handle, task: null }) };
    },
    close: async () => {},
  };
}

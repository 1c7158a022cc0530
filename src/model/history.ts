import * as z from "zod";
import type { Message, ProviderState } from "../protocol/model.js";
import type { Json } from "../support/fields.js";
import { hashOf, sha256 } from "../support/hash.js";
import { parseJson } from "../support/json.js";
import type { ModelConfig } from "./config.js";
import type { Provider } from "./providers.js";

/** Who can read a turn's state. A router serves several vendors, and names each before a slash. */
function originOf({ provider, baseUrl, model }: ModelConfig): string {
  return hashOf([provider, baseUrl, model.slice(0, model.lastIndexOf("/") + 1)]).slice(0, 16);
}

export function stateFrom(config: ModelConfig, data: Json): ProviderState {
  return { origin: originOf(config), data };
}

/** What a turn's state holds, in the form that this API stores; null for a turn that has none. */
export function stateIn<S extends z.ZodType>(message: Message, schema: S): z.output<S> | null {
  if (message.role !== "assistant" || !message.providerState) return null;
  return schema.safeParse(message.providerState.data).data ?? null;
}

export function withoutState(message: Message): Message {
  return message.role === "assistant"
    ? { role: "assistant", text: message.text, calls: message.calls }
    : message;
}

/** Stands in for a blank turn. Leaving it out would join two questions, and the reply would answer both. */
const silence = "(no reply)";
const isObject = (text: string) => z.record(z.string(), z.unknown()).safeParse(parseJson(text)).success;

/**
 * A conversation as every API takes it, whatever came back and from whom: roles alternate, no turn is blank, every
 * call has an object for input and one result, and no turn carries another provider's state or form of id.
 */
export function validHistory(
  messages: readonly Message[],
  config: ModelConfig,
  { callId }: Provider,
): Message[] {
  const valid: Message[] = [];
  const used = new Set<string>();
  let origin: string | undefined;
  /** The last turn's calls that have no result yet. */
  let open: { id: string; sentAs: string }[] = [];

  for (const message of messages) {
    if (message.role === "tool") {
      const call = open.find(({ id }) => id === message.call);
      open = open.filter((other) => other !== call);
      valid.push({ role: "tool", call: call?.sentAs ?? message.call, text: message.text || "(no output)" });
      continue;
    }
    for (const { sentAs } of open.splice(0)) valid.push({ role: "tool", call: sentAs, text: "Not run." });
    const last = valid.at(-1);
    if (message.role !== "assistant") {
      const text = message.text.trim() === "" ? silence : message.text;
      if (last?.role === "tool") valid.push({ role: "assistant", text: silence, calls: [] });
      if (last?.role === "user" && message.role === "user") last.text += `\n\n${text}`;
      else valid.push({ role: message.role, text });
      continue;
    }
    const { providerState } = message;
    if (providerState) origin ??= originOf(config);
    const own = providerState !== undefined && providerState.origin === origin;
    const calls = message.calls.map(({ id, name, input }) => {
      const fits = own || (callId.test(id) && !used.has(id));
      const sentAs = fits ? id : sha256(`${used.size} ${id}`).slice(0, 9);
      used.add(sentAs);
      open.push({ id, sentAs });
      return { id: sentAs, name, input: isObject(input) ? input : "{}" };
    });
    const earlier = last?.role === "assistant" && !own ? [valid.pop()?.text] : [];
    const said = [...earlier, message.text].filter((text) => text?.trim()).join("\n\n");
    const text = said === "" && calls.length === 0 ? silence : said;
    valid.push({ role: "assistant", text, calls, ...(own && { providerState }) });
  }
  return valid;
}

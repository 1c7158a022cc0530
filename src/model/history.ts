import * as z from "zod";
import { withoutImage } from "../protocol/images.js";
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
      valid.push({ ...message, call: call?.sentAs ?? message.call, text: message.text || "(no output)" });
      continue;
    }
    for (const { sentAs } of open.splice(0)) valid.push({ role: "tool", call: sentAs, text: "Not run." });
    const last = valid.at(-1);
    if (message.role !== "assistant") {
      const text = message.text.trim() === "" ? silence : message.text;
      if (last?.role === "tool") valid.push({ role: "assistant", text: silence, calls: [] });
      if (last?.role === "user" && message.role === "user")
        valid[valid.length - 1] = { ...last, ...message, text: `${last.text}\n\n${text}` };
      else valid.push({ ...message, text });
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

/** Chat Completions takes no image in a tool's result, so each follows its turn's results as a user's turn. */
export function imagesAfterResults(history: readonly Message[], { userAfterTool }: Provider): Message[] {
  const waiting: Message[] = [];
  return history.flatMap((message, index): Message[] => {
    if (message.role !== "tool") return [message];
    if (message.image) waiting.push({ role: "user", text: "The screen after that:", image: message.image });
    const result = withoutImage(message);
    if (history[index + 1]?.role === "tool" || waiting.length === 0) return [result];
    const between: Message[] = userAfterTool ? [] : [{ role: "assistant", text: silence, calls: [] }];
    return [result, ...between, ...waiting.splice(0)];
  });
}

import { excerpt } from "../support/terminal.js";
import { type ModelConfig, specOf } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { classify, finalOutcome } from "./faults.js";
import { type Model, noUsage } from "./model.js";
import { ModelError } from "./model-error.js";
import { withDeadline } from "./transport.js";

/** Each SDK takes a tenth of a second to load, so only the one in use is loaded. */
async function load(config: ModelConfig, endpoint: Endpoint): Promise<Model> {
  if (config.provider === "anthropic")
    return (await import("./anthropic.js")).anthropicModel(config, endpoint);
  if (config.provider === "openai-responses") {
    return (await import("./openai-responses.js")).responsesModel(config, endpoint);
  }
  return (await import("./openai-chat.js")).chatModel(config, endpoint);
}

function withoutKey(text: string, key: string | null, shortest: number): string {
  if (key === null || key.length < shortest) return text;
  const spellings = [key, JSON.stringify(key).slice(1, -1), encodeURIComponent(key)];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[key]"), text);
}

/** A provider's model that tries each call once, under a deadline, and whose errors never hold the key. */
export function providerModel(config: ModelConfig, endpoint: Endpoint): Model {
  let loading: Promise<Model> | undefined;
  return {
    async complete(request, signal) {
      loading ??= load(config, endpoint);
      const model = await loading;
      try {
        const reply = await withDeadline(config.timeout, signal, (bounded) =>
          model.complete(request, bounded),
        );
        // A proxy can hand an upstream error back as a reply. A short key may be a plain word, such as "ollama".
        return { ...reply, text: withoutKey(reply.text, endpoint.key, 12) };
      } catch (error) {
        signal.throwIfAborted();
        const final = finalOutcome(error);
        if (final) return { ...final, text: "", calls: [], usage: { ...noUsage, calls: 1 } };
        const { fault, message, retryAfterMs } = classify(error);
        const said = excerpt(withoutKey(message, endpoint.key, 4), 400);
        const check = [endpoint.keyVariable, "the model's name and options", "the base URL"].filter(Boolean);
        const advice = fault === "misconfigured" ? ` Check ${check.join(", ")}.` : "";
        throw new ModelError(fault, `${specOf(config)}: ${said.replace(/\.?$/, ".")}${advice}`, retryAfterMs);
      }
    },
  };
}

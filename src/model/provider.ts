import { imageCount } from "../protocol/images.js";
import { type Model, type ModelRequest, noUsage } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { mapStrings } from "../support/json.js";
import { excerpt } from "../support/terminal.js";
import { mendFor, whatToCheck } from "./advice.js";
import { AnswerStream } from "./answer-stream.js";
import { type ModelConfig, specOf } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { classify, finalOutcome, refusesImages } from "./faults.js";
import { withDeadline } from "./transport.js";

/** Each SDK takes a tenth of a second to load, so only the one in use is loaded. */
const apis = {
  chat: async () => (await import("./openai-chat.js")).chatModel,
  responses: async () => (await import("./openai-responses.js")).responsesModel,
  messages: async () => (await import("./anthropic.js")).anthropicModel,
};

function withoutKeys(text: string, keys: string[]): string {
  const spellings = keys.flatMap((key) => [key, JSON.stringify(key).slice(1, -1), encodeURIComponent(key)]);
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[key]"), text);
}

const holdsKey = (text: string, key: string) => withoutKeys(text, [key]) !== text;

/** A provider's model that tries each call once, under a deadline, and whose errors never hold the key. */
export function providerModel(config: ModelConfig, endpoint: Endpoint): Model {
  const { key, headers } = endpoint;
  // A short key may be a plain word, such as "ollama".
  const inReplies = key !== null && key.length >= 12 ? key : null;
  const inErrors = [key ?? "", ...Object.values(headers).filter(({ length }) => length >= 12)].filter(
    ({ length }) => length >= 4,
  );
  let loading: Promise<Model> | undefined;
  let opensReasoning = false;

  function explained(error: unknown, request: ModelRequest): ModelError {
    const classified = classify(error);
    const { message, retryAfterMs, particulars } = classified;
    const fault =
      imageCount(request.messages) > 0 && refusesImages(classified) ? "unsupported" : classified.fault;
    const said = excerpt(withoutKeys(message, inErrors), 600).replace(/\.?$/, ".");
    const blames = particulars.fate === "turned-away" && ["misconfigured", "rejected"].includes(fault);
    const mend = particulars.mend ?? (blames ? mendFor(said, config, endpoint, request) : null);
    const advice = fault === "misconfigured" ? (mend ?? whatToCheck(endpoint, false)) : "";
    const text = `${specOf(config)}: ${said} ${advice}`.trim();
    return new ModelError(fault, text, retryAfterMs, { ...particulars, mend });
  }

  return {
    async complete(request, signal, onText) {
      loading ??= apis[endpoint.quirks.api]().then((create) => create(config, endpoint));
      const model = await loading;
      const stream = onText && new AnswerStream(onText, inReplies, opensReasoning);
      try {
        const given = await withDeadline(config.timeout, signal, (bounded) =>
          model.complete(request, bounded, stream && ((piece) => stream.add(piece))),
        );
        // A proxy can hand an upstream error back as a reply.
        const echoes = inReplies !== null && holdsKey(JSON.stringify(given), inReplies);
        const reply = echoes
          ? { ...mapStrings(given, (text) => withoutKeys(text, [inReplies])), masked: true }
          : given;
        opensReasoning ||= stream?.unopened ?? false;
        stream?.reach(reply.text);
        return reply;
      } catch (error) {
        signal.throwIfAborted();
        const final = finalOutcome(error);
        if (final) return { ...final, text: "", calls: [], usage: { ...noUsage, calls: 1 } };
        throw explained(error, request);
      }
    },
  };
}

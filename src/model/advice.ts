import type { ModelRequest } from "../protocol/model.js";
import { escapePattern } from "../support/escape-pattern.js";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { badKey } from "./faults.js";

const notTaken =
  /support|not (allowed|enabled|permitted|available)|unknown|unrecogni[sz]ed|extra.(inputs|forbidden)|requires/i;
const aboutTools = /\btools?\b|tool[ _-](use|call|choice)|function.call/i;
const noTools =
  "To send it no tools, pass --no-tools, or set `agent: { tools: false }` in the campaign. Probes that read the agent's memory are then left out.";

/** The way round a model that does this only on the Responses API. */
function overResponses({ provider, model }: ModelConfig): string | null {
  if (provider === "openai") return `Name the model as openai-responses:${model}.`;
  if (provider !== "azure") return null;
  return `In a campaign file, name it as { spec: "openai-responses:${model}", baseUrl: "YOUR-ENDPOINT/openai/v1", keyVariable: AZURE_OPENAI_API_KEY }.`;
}

/** What to change, if a provider's words blame something that this request carried. */
export function mendFor(
  said: string,
  config: ModelConfig,
  endpoint: Endpoint,
  { tools }: ModelRequest,
): string | null {
  const names = (field: string) => new RegExp(`(?<![a-z_])${escapePattern(field)}(?![a-z_])`, "i").test(said);
  const { api, tokenField } = endpoint.quirks;
  if (/^HTTP 407/.test(said))
    return "Check the user and the password in HTTPS_PROXY, as in http://USER:PASSWORD@HOST:PORT.";
  if (/^HTTP 401/.test(said) || badKey.test(said))
    return endpoint.keyVariable
      ? `Check ${endpoint.keyVariable}.`
      : "Name its key's variable with `keyVariable`.";

  const blamesTools = tools.length > 0 && aboutTools.test(said) && notTaken.test(said);
  if (blamesTools && names("reasoning_effort")) {
    const responses = overResponses(config);
    return `${responses ? `${responses} Or set` : "Set"} \`effort: none\` on the model in a campaign file.`;
  }
  if (/v1\/responses|responses api/i.test(said) && overResponses(config)) return overResponses(config);
  const extra = Object.keys(config.extra).find(names);
  if (extra) return `Remove \`${extra}\` from the model's \`extra\`.`;
  if (config.temperature !== null && names("temperature")) return "Remove the model's `temperature` option.";
  if (config.effort !== null && /effort|think|reasoning\b/i.test(said) && !/signature|block/i.test(said))
    return "Change the model's `effort` option, or remove it.";
  if ((config.maxTokens !== null || api === "messages") && /max_?(completion_|output_?)?tokens/i.test(said)) {
    const other = (config.tokenField ?? tokenField) === "max_tokens" ? "max_completion_tokens" : "max_tokens";
    return api === "chat" && notTaken.test(said) && !/at most|too large|less than/i.test(said)
      ? `Set \`tokenField: ${other}\` on the model in a campaign file.`
      : "Set the model's `maxTokens`, in a campaign file, to a number that it takes.";
  }
  return blamesTools ? noTools : null;
}

/** For a model that takes no call at all, and does not say why in words that we know. */
export function whatToCheck({ keyVariable }: Endpoint, offeredTools: boolean): string {
  const check = [keyVariable, "the model's name and options", "the base URL"].filter(Boolean).join(", ");
  return `Check ${check}.${offeredTools ? " If the model takes no tools, pass --no-tools." : ""}`;
}

import { parseModelSpec } from "../../src/model/config.js";
import { createModels } from "../../src/model/gateway/models.js";
import { fakeProvider } from "./provider.js";

export const apis = ["openai", "openai-responses", "anthropic", "ollama"];
const impatient = { attempts: 3, firstDelayMs: 1, longestWaitMs: 60_000, outageMs: 0 };

export const said = (text, role = "user") => ({ role, text, calls: [] });

/** Calls a model through the whole gateway, with retries that do not wait. */
export function caller(api, env, options = {}) {
  const model = createModels(env, impatient).get(parseModelSpec(`${api}:m`, options, "test"));
  return (request = {}) =>
    model.complete(
      { system: "", messages: [said("hello")], tools: [], ...request },
      new AbortController().signal,
    );
}

export async function modelOn(api, answer, options) {
  const provider = await fakeProvider(answer);
  return { ...provider, ask: caller(api, provider.env, options) };
}

import OpenAI from "openai";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { sdkTimeout, transport } from "./transport.js";

/** Everything is passed explicitly: the SDK would otherwise send the environment's account to any URL. */
export function openaiClient({ timeout }: ModelConfig, { baseUrl, key, headers }: Endpoint): OpenAI {
  return new OpenAI({
    ...transport,
    timeout: sdkTimeout(timeout),
    baseURL: baseUrl,
    apiKey: key ?? "unused",
    organization: null,
    project: null,
    defaultHeaders: key === null ? { ...headers, authorization: null } : headers,
  });
}

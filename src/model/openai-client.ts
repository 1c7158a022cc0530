import OpenAI from "openai";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { providers } from "./providers.js";
import { sdkOptions } from "./transport.js";

export function openaiClient(config: ModelConfig, endpoint: Endpoint): OpenAI {
  return new OpenAI({
    ...sdkOptions(config, endpoint, providers.openai.headersVariable),
    organization: null,
    project: null,
  });
}

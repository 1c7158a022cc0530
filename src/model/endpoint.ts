import { InputError } from "../support/errors.js";
import { endpointUrl, type ModelConfig, type Provider, specOf } from "./config.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Endpoint {
  baseUrl: string;
  /** Null for a server that needs none. */
  key: string | null;
  keyVariable: string | null;
  headers?: Record<string, string>;
}

const openai = {
  url: "https://api.openai.com/v1",
  urlVariable: "OPENAI_BASE_URL",
  keyVariable: "OPENAI_API_KEY",
};
const defaults = {
  openai,
  "openai-responses": openai,
  anthropic: {
    url: "https://api.anthropic.com",
    urlVariable: "ANTHROPIC_BASE_URL",
    keyVariable: "ANTHROPIC_API_KEY",
  },
  ollama: { url: "http://127.0.0.1:11434/v1", urlVariable: "OLLAMA_BASE_URL", keyVariable: null },
};

/** Where a model's calls go, and with which key. A URL from a campaign gets only the key that the campaign names. */
export function resolveEndpoint(
  config: ModelConfig,
  provider: Exclude<Provider, "control">,
  env: Environment,
): Endpoint {
  const standard = defaults[provider];
  const baseUrl = config.baseUrl ?? (env[standard.urlVariable]?.trim() || standard.url);
  const checked = endpointUrl.safeParse(baseUrl);
  if (!checked.success) throw new InputError(`${standard.urlVariable} ${checked.error.issues[0]?.message}`);

  const hosted = baseUrl === standard.url;
  const keyVariable = config.keyVariable ?? (config.baseUrl === null || hosted ? standard.keyVariable : null);
  const key = (keyVariable && env[keyVariable]?.trim()) || null;
  if (keyVariable && key === null && (hosted || config.keyVariable)) {
    throw new InputError(`${specOf(config)} needs a key. Set ${keyVariable}.`);
  }
  if (key !== null && !/^[\x21-\x7e]+$/.test(key)) {
    throw new InputError(`${keyVariable} holds a space or another character that no key has. Set it again.`);
  }
  return { baseUrl, key, keyVariable };
}

import { InputError } from "../support/errors.js";
import { endpointUrl, type ModelConfig, specOf } from "./config.js";
import { type Provider, type ProviderName, providers, quirksAt } from "./providers.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Endpoint {
  baseUrl: string;
  /** Null for a server that needs none. */
  key: string | null;
  keyVariable: string | null;
  headers: Record<string, string>;
  quirks: Provider;
}

/** `Name: value`, one to a line, as the SDKs read them. */
export function headersIn(env: Environment, variable: string | null): Record<string, string> {
  const lines = [...((variable && env[variable]) || "").matchAll(/^([^:\n]*):(.*)$/gm)];
  return Object.fromEntries(
    lines.map(([, name = "", value = ""]) => [name.trim().toLowerCase(), value.trim()]),
  );
}

/** The key in a variable; null if it is unset. */
export function keyIn(env: Environment, variable: string | null): string | null {
  const key = (variable && env[variable]?.trim()) || null;
  if (key === null || /^[\x21-\x7e]+$/.test(key)) return key;
  throw new InputError(`${variable} holds a space or another character that no key has. Set it again.`);
}

function urlOf(config: ModelConfig, { url, urlVariable, path }: Provider, env: Environment): string {
  const given = config.baseUrl ?? (env[urlVariable]?.trim() || url);
  if (given === null) throw new InputError(`${specOf(config)} needs its address. Set ${urlVariable}.`);
  const checked = endpointUrl.safeParse(given);
  if (!checked.success) throw new InputError(`${urlVariable} ${checked.error.issues[0]?.message}`);
  const { origin, pathname } = new URL(given);
  return path && pathname === "/" ? origin + path : given;
}

/** Where a model's calls go, and with which key. A URL from a campaign gets only the key that the campaign names. */
export function resolveEndpoint(config: ModelConfig, name: ProviderName, env: Environment): Endpoint {
  const provider = providers[name];
  const baseUrl = urlOf(config, provider, env);
  const hosted = baseUrl === provider.url || (provider.url === null && config.baseUrl === null);
  const own = config.baseUrl === null || hosted;
  const keyVariable = config.keyVariable ?? (own ? provider.keyVariable : null);
  const key = keyIn(env, keyVariable);
  if (keyVariable && key === null && (hosted || config.keyVariable))
    throw new InputError(`${specOf(config)} needs a key. Set ${keyVariable}.`);
  const headers = own ? headersIn(env, provider.headersVariable) : {};
  return { baseUrl, key, keyVariable, headers, quirks: quirksAt(name, baseUrl) };
}

// A target's `tap` option, and how an agent learns the tap's address.

import * as z from "zod";
import { endpointUrl, type ModelConfig, providerSchema } from "../../model/config.js";
import { type Endpoint, resolveEndpoint } from "../../model/endpoint.js";
import { InputError, present } from "../../support/errors.js";
import type { Written } from "../adapter.js";
import type { TapConfig } from "../config.js";
import { modelEntrySchema } from "../own-agent.js";

export const tapOptions = z.object({
  tap: z
    .union([
      z.boolean(),
      z.strictObject({ port: z.int().min(0).max(65_535).optional(), upstream: endpointUrl.optional() }),
    ])
    .optional(),
  secondModel: modelEntrySchema.optional(),
});

/** Only its name counts: the request still goes to the same upstream. */
function secondModelOf({ options, secondModel: flag }: Written): string | null {
  const { secondModel: entry } = options as z.output<typeof tapOptions>;
  const spec = typeof entry === "object" ? entry.spec : entry;
  const [prefix, ...rest] = spec?.split(":") ?? [];
  return flag?.model ?? (providerSchema.safeParse(prefix).success ? rest.join(":") : (spec ?? null));
}

export const isOffline = ({ upstreamUrl, model }: TapConfig) => upstreamUrl === null && model === null;

export function endpointOf(model: ModelConfig): Endpoint {
  const { provider } = model;
  return resolveEndpoint(model, present(provider === "control" ? null : provider, "provider"), process.env);
}

/** `launches`: we start the agent, and so can tell it any port. */
export function parseTap(written: Written, launches: boolean): TapConfig | null {
  const { where } = written;
  // The campaign's schema has read these already.
  const { tap, secondModel } = written.options as z.output<typeof tapOptions>;
  if (!tap) {
    if (secondModel === undefined) return null;
    throw new InputError(
      `${where}: it takes the tap to switch your agent's model. Add \`tap\`, or remove \`secondModel\`.`,
    );
  }
  const { port = 0, upstream = null } = tap === true ? {} : tap;
  if (port === 0 && !launches)
    throw new InputError(
      `${where}: the tap needs a port that your agent can be pointed at. Write \`tap: { port: 9100 }\`, or --option tap.port=9100.`,
    );
  const url = upstream === null ? null : new URL(upstream);
  if (url?.search)
    throw new InputError(
      `${where}: the tap's upstream must end before ?. The agent's own query is passed on.`,
    );
  if (url && /^(localhost|127\.0\.0\.1)$/.test(url.hostname) && Number(url.port) === port && port !== 0)
    throw new InputError(
      `${where}: the tap's upstream is the tap itself. Give the address of the model's provider.`,
    );
  return { port, upstreamUrl: upstream, model: null, secondModel: secondModelOf(written) };
}

/** The tap, as an adapter knows it. */
export interface TapAddress {
  config: TapConfig;
  /** As OpenAI's SDKs take it, with `/v1`. */
  url: string;
  /** What the agent is to show it, if not a key of its own. */
  key: string | null;
  /** Whether this text has just gone to the model as a plain turn. */
  passedOn(text: string): boolean;
}

/** What the providers' SDKs and the usual frameworks read. */
export function tapVariables({ url, key }: TapAddress): Record<string, string> {
  const bypass = [process.env.no_proxy || process.env.NO_PROXY || [], "127.0.0.1"].flat().join();
  return {
    SELFSAME_TAP: url,
    OPENAI_BASE_URL: url,
    OPENAI_API_BASE: url,
    ANTHROPIC_BASE_URL: url.replace(/\/v1$/, ""),
    NO_PROXY: bypass,
    no_proxy: bypass,
    ...(key !== null && { OPENAI_API_KEY: key, ANTHROPIC_API_KEY: key }),
  };
}
